import type { Path } from "../../../util/paths.ts";
import { MAX_ENTRIES } from "../content/limits.ts";
import { type Cards, type Pack, packValidator } from "../content/pack.ts";
import { CARD_PARTS, type CardPart, referencesIn, referencesOfCard } from "../content/references.ts";
import { cardsFor } from "../content/used-cards.ts";
import { MIN_PARTY } from "../content/values.ts";
import { cardFaults } from "./cards.ts";
import { type Bases, wholeOf } from "./document.ts";
import { type Fault, type Faults, fault, inside } from "./fault.ts";
import { referenceFaults } from "./ids.ts";
import { mapFaults } from "./map.ts";
import { missionFaults } from "./mission.ts";
import { mergedRulesFaults, rulesOf, rulesPatchFaults } from "./rules.ts";
import { type ShapeFault, shapeFaults } from "./shape.ts";
import { MissionSizes } from "./size.ts";
import { winningFaults } from "./winning/verdict.ts";

export const MAX_FAULTS = 100;

/** Which entries of a pack have faults that the next check would trip over. */
class Damage {
  readonly #keys = new Set<string>();

  mark([part = "", id]: Path): void {
    const isEntry = id !== undefined && Object.hasOwn(MAX_ENTRIES, part);
    this.#keys.add(isEntry ? `${String(part)}.${String(id)}` : String(part));
  }

  *marking(faults: Faults): Faults {
    for (const each of faults) {
      this.mark(each.path);
      yield each;
    }
  }

  has(part: string, id?: string): boolean {
    return this.#keys.has(id === undefined ? part : `${part}.${id}`);
  }
}

/** Later checks compute with plans, and with the numbers of missions and rules, but with no other text or number. */
function isUnreadable({ kind, path }: ShapeFault): boolean {
  if (kind === "number") return !CARD_PARTS.some((part) => part === path[0]);
  return kind !== "text" || path.includes("plan");
}

/** In stages, each of which skips what an earlier one found unreadable, and so may rely on the rest. */
function* packFaults(whole: unknown): Faults {
  const pack = whole as Pack;
  const damage = new Damage();
  for (const each of [...shapeFaults(packValidator, whole), ...rulesPatchFaults(pack)]) {
    if (isUnreadable(each)) damage.mark(each.path);
    yield each;
  }
  if (["", ...Object.keys(MAX_ENTRIES)].some((part) => damage.has(part))) return;

  if (Object.values(pack.survivors).filter((card) => !card?.bystander).length < MIN_PARTY)
    yield fault(`A pack needs at least ${MIN_PARTY} survivors besides its bystanders`, "survivors");
  if (Object.keys(pack.missions).length === 0) yield fault("A pack needs a mission", "missions");
  for (const part of CARD_PARTS) {
    for (const id of Object.keys(pack[part]).filter((each) => !damage.has(part, each))) {
      yield* damage.marking(referenceFaults(pack, referencesOfCard(pack, part, id)));
      yield* damage.marking(inside([part, id], cardFaults(pack, part, id)));
    }
  }
  for (const part of ["rules", "difficulties"] as const) {
    if (!damage.has(part)) yield* damage.marking(referenceFaults(pack, referencesIn(pack[part], [part])));
  }
  const sizes = new MissionSizes();
  for (const id of Object.keys(pack.missions)) yield* faultsOfMission(pack, id, damage, sizes);
}

function* faultsOfMission(pack: Pack, id: string, damage: Damage, sizes: MissionSizes): Faults {
  const mission = pack.missions[id];
  if (!mission || damage.has("missions", id)) return;
  const at = ["missions", id];
  yield* damage.marking(referenceFaults(pack, referencesIn(mission, at), mission));
  if (damage.has("rules") || damage.has("difficulties")) return;
  const lacking = [...mergedRulesFaults(pack, id, mission)];
  yield* lacking;
  if (lacking.length > 0 || damage.has("missions", id)) return;
  if (referencesIn(mission.map).some((tile) => damage.has("tiles", tile.id))) return;

  const rules = rulesOf(pack, mission);
  const maxParty = Math.max(...rules.map((each) => each.maxParty));
  yield* damage.marking(inside([...at, "map"], mapFaults(pack, mission.map, maxParty)));
  yield* damage.marking(inside(at, missionFaults(pack, mission, rules)));
  const hasDamaged = (cards: Cards, part: CardPart) =>
    Object.keys(cards[part]).some((card) => damage.has(part, card));
  if (damage.has("missions", id) || hasDamaged(pack, "survivors")) return;

  const cards = cardsFor(pack, [mission, rules]);
  if (CARD_PARTS.some((part) => hasDamaged(cards, part))) return;
  const oversize = sizes.add(id, mission, cards);
  yield* oversize ? [oversize] : inside(at, winningFaults({ cards, mission, rules }));
}

/** The first fault at each place that the schema objects to, and every other fault once. */
function distinct(faults: Faults, most: number): Fault[] {
  const kept = new Map<string, Fault>();
  const misshapen = new Set<string>();
  for (const each of faults) {
    const { path, message } = each;
    const place = JSON.stringify(path);
    if (misshapen.has(place)) continue;
    if ("kind" in each) misshapen.add(place);
    kept.set(place + message, { path, message });
    if (kept.size >= most) break;
  }
  return [...kept.values()];
}

/** A document merged into the one of `bases` that it builds on, with the first `most` of its faults. */
export function examine(
  document: unknown,
  bases: Bases,
  most = MAX_FAULTS,
): { whole: unknown; faults: Fault[] } {
  const { whole, fatal } = wholeOf(document, bases);
  return { whole, faults: distinct(fatal ? [fatal] : packFaults(whole), most) };
}

/** All that stops a whole pack from being played, up to `MAX_FAULTS`. It takes anything, and never throws. */
export function faultsIn(draft: unknown): Fault[] {
  return examine(draft, {}).faults;
}
