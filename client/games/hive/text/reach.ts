import { unitName } from "../../../../shared/games/hive/describe.ts";
import { withFreshActions } from "../../../../shared/games/hive/rules/threats.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { districtName, type Placed, unitOf } from "../../../../shared/games/hive/state/units.ts";
import { formatList } from "../../../../shared/util/text.ts";
import { commandGroupsOf } from "../controls/commands.ts";

/** Where a unit could go and whom it could Attack with its next action, if nobody else acted first. */
export function reachSummary(
  table: Table,
  { id, team }: Placed,
): { readonly title: string; readonly text: string }[] {
  const next = withFreshActions(table);
  const groups =
    team === undefined ? [] : commandGroupsOf({ table: next, seat: team, unit: unitOf(next, id) });
  const aims = groups.map(({ aim }) => aim);
  const places = aims.flatMap(({ verb, at }) => (verb === "move" && at !== undefined ? at : []));
  const foes = aims
    .flatMap(({ verb, target }) => (verb === "attack" && target ? unitOf(table, target) : []))
    .filter((foe) => foe.team !== team);
  return [
    { title: "One Move to", text: formatList(places.map((at) => districtName(table, at))) || "Nowhere" },
    { title: "Can Attack", text: formatList(foes.map((foe) => unitName(table, foe.id))) || "No enemy" },
  ];
}
