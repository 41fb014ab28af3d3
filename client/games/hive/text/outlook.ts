import { unitName } from "../../../../shared/games/hive/describe.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import {
  districtName,
  isCharacter,
  type Placed,
  unitOf,
  unitsAt,
} from "../../../../shared/games/hive/state/units.ts";
import { formatList } from "../../../../shared/util/text.ts";
import { reachOf, threatsTo } from "../play/reach.ts";

/** What a sighted player reads off the ring about one unit. */
export function outlookOf(table: Table, unit: Placed): { readonly title: string; readonly text: string }[] {
  const aims = reachOf(table, unit).map(({ aim }) => aim);
  const places = aims.flatMap(({ verb, at }) => (verb === "move" && at !== undefined ? at : []));
  const foes = aims
    .flatMap(({ verb, target }) => (verb === "attack" && target ? unitOf(table, target) : []))
    .filter(({ team }) => team !== unit.team);
  const monsters = unitsAt(table, unit.at).filter((other) => !isCharacter(other));
  const threats = [
    ...threatsTo(table, unit).map(
      ({ by, hits }) => `${unitName(table, by.id)} (${hits < unit.hits ? `for ${hits}` : "kills"})`,
    ),
    ...monsters.map(() => "the Monster"),
    ...(table.quake && table.quake.safe !== unit.at ? ["the quake"] : []),
  ];
  return [
    { title: "One Move to", text: formatList(places.map((at) => districtName(table, at))) || "Nowhere" },
    { title: "Can Attack", text: formatList(foes.map(({ id }) => unitName(table, id))) || "No enemy" },
    { title: "Threats", text: formatList(threats) || "None" },
  ];
}
