import type { Turn } from "../../../engine/game.ts";
import { forbid, type Refusal, refuse } from "../../../engine/refusal.ts";
import { getOwn, must } from "../../../util/collections.ts";
import type { HordeIntent, Intent } from "../state/intents.ts";
import { isActing, nameOf, seatOf } from "../state/models.ts";
import type { Survivor, Table } from "../state/table.ts";
import { isHordesTurn, isHordeToMove } from "./horde/horde.ts";
import { firstLegalTurns } from "./survivors/tiles.ts";
import { exposedShape } from "./world/shapes.ts";

/** The survivors that the match waits for, in their order. */
export function actingOf(table: Table): Survivor[] {
  return isHordeToMove(table) ? [] : table.survivors.filter(({ id }) => isActing(table, id));
}

export function seatsToAct(table: Table): number[] {
  if (table.hordeSeat !== undefined && isHordeToMove(table)) return [table.hordeSeat];
  return [...new Set(actingOf(table).map(({ seat }) => seat))];
}

/**
 * What one clock times: a survivor's turn, the survivors' whole phase (rule 46), or all of the Horde's part of a
 * round. Filling a room and choosing a Shape's card are turns of their own (rules 39 and 56).
 */
function turnKey(table: Table): string {
  const { round, turn, arrivals, tiles } = table;
  if (!isHordeToMove(table)) return `${round} ${turn?.model ?? "survivors"}`;
  if (arrivals?.cause === "room") return `room ${tiles.length}`;
  return arrivals || isHordesTurn(table) ? `${round} horde` : `reveal ${exposedShape(table)?.id}`;
}

export function turnOf(table: Table): Turn | undefined {
  const [seat] = seatsToAct(table);
  return seat === undefined ? undefined : { seat, key: turnKey(table) };
}

export function timeout(table: Table, seat = turnOf(table)?.seat): Intent | HordeIntent {
  if (isHordeToMove(table)) return { type: "playRest" };
  const { id: model } = must(
    actingOf(table).find((survivor) => survivor.seat === seat),
    "survivor to act",
  );
  return table.drawn?.model === model
    ? { type: "layTile", model, turns: firstLegalTurns(table) }
    : { type: "endTurn", model };
}

/** Rule 46: being done can be taken back until the last survivor is. */
export function checkResume(table: Table, seat: number, id: string): Refusal | undefined {
  if (seatOf(table, id) !== seat) return refuse("not-your-model", "That survivor is not yours to play", 1);
  const activity = getOwn(table.phase, id);
  if (!activity) return refuse("not-your-turn", "The survivors are not acting together just now", 46);
  return activity.isDone ? undefined : forbid(46, `${nameOf(table, id)} is not done`);
}
