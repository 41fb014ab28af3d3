import type { Mission } from "../../../../../shared/games/horror/content/mission.ts";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import type { Part } from "../../../../../shared/games/horror/content/references.ts";
import { certainTiles } from "../../../../../shared/games/horror/validation/map.ts";
import { getOwn } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { distinctNames, nameOf, wordsOf } from "../draft/names.ts";

/** The field that holds a reference, and the pack around it. */
export interface Referrer {
  readonly pack: Pack;
  readonly path: Path;
}

function missionAt({ pack, path: [top, id] }: Referrer): Mission | undefined {
  return top === "missions" ? getOwn(pack.missions, String(id)) : undefined;
}

/** A card belongs to no mission, so it may name the objectives of any. An objective cannot name itself. */
function objectivesAt(from: Referrer): Mission["objectives"] {
  const [, , list, own] = from.path;
  const objectives = missionAt(from)?.objectives.filter((_, index) => list !== "objectives" || index !== own);
  return objectives ?? Object.values(from.pack.missions).flatMap((mission) => mission.objectives);
}

export function referenceName(from: Referrer, part: Part, id: string): string {
  if (part !== "objectives") return nameOf(from.pack, part, id);
  return objectivesAt(from).find((objective) => objective.id === id)?.text || wordsOf(id);
}

/** Where the card or the objective is edited, if it exists. */
export function referencePath(from: Referrer, part: Part, id: string): Path | undefined {
  if (part !== "objectives") return Object.hasOwn(from.pack[part], id) ? [part, id] : undefined;
  const index = missionAt(from)?.objectives.findIndex((objective) => objective.id === id) ?? -1;
  return index < 0 ? undefined : [...from.path.slice(0, 2), "objectives", index];
}

export interface Candidates {
  /** Those that suit the field, the likeliest first. */
  readonly likely: readonly string[];
  readonly others: readonly string[];
}

/** Every id that a field could name. */
export function candidatesFor(from: Referrer, part: Part): Candidates {
  if (part === "objectives")
    return { likely: [...new Set(objectivesAt(from).map(({ id }) => id))], others: [] };
  const { pack } = from;
  const all = Object.keys(pack[part]);
  const likely = new Set(likelyIds(from, part) ?? all);
  const byName = (a: string, b: string) => nameOf(pack, part, a).localeCompare(nameOf(pack, part, b));
  return { likely: [...likely], others: all.filter((id) => !likely.has(id)).sort(byName) };
}

/** A mission's rooms are likeliest from the last laid, as nobody has to look for the first. */
function likelyIds(from: Referrer, part: Part): string[] | undefined {
  const { survivors, tiles } = from.pack;
  if (part === "survivors") return Object.keys(survivors).filter((id) => survivors[id]?.bystander);
  const mission = missionAt(from);
  if (part !== "tiles" || !mission) return undefined;
  return certainTiles(mission.map)
    .filter((id) => Object.hasOwn(tiles, id))
    .reverse();
}

/** Each id once, in the order of its first copy, with how many there are. */
export function countsOf(ids: readonly string[]): [string, number][] {
  return [...new Set(ids)].map((id) => [id, ids.filter((each) => each === id).length]);
}

export function menuNames(from: Referrer, part: Part): (id: string) => string {
  const { likely, others } = candidatesFor(from, part);
  return distinctNames([...likely, ...others], (id) => referenceName(from, part, id));
}
