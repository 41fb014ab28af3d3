import type { Turn } from "../../../engine/game.ts";
import { must, sum } from "../../../util/collections.ts";
import type { Intent } from "../intents.ts";
import type { Table } from "../table.ts";
import { unitsOf } from "../units.ts";
import { deployChoices } from "./deploying.ts";

/** A team may have one turn after another, but not with the same actions left. */
export function turnOf(table: Table): Turn | undefined {
  const { turn: seat, day } = table;
  if (seat === undefined) return undefined;
  return {
    seat,
    key: `${day} ${sum(unitsOf(table, seat).map(({ actions }) => actions))} ${table.ordered.length}`,
  };
}

/** Rule 18 has no way to skip one turn, so a team whose time runs out passes. */
export function timeout(table: Table): Intent {
  if (table.day > 0) return { type: "pass" };
  return { type: "deploy", at: must(deployChoices(table, must(table.turn, "turn"))[0], "place to deploy") };
}
