import { forbid, type Refusal, refuse } from "../../../engine/refusal.ts";
import type { Turn } from "../../../engine/turn.ts";
import { getOwn, must } from "../../../util/collections.ts";
import { isActing } from "../state/ap.ts";
import { nameOf } from "../state/ids.ts";
import type { HordeIntent, Intent } from "../state/intents.ts";
import { seatOf } from "../state/party.ts";
import type { Survivor, Table } from "../state/table.ts";
import { isHordesTurn, isHordeToMove } from "./horde/horde.ts";
import { firstLegalTurns } from "./survivors/tiles.ts";
import { exposedShape } from "./world/shapes.ts";

/** The survivors that the match waits for, in their order. */
export function actingOf(table: Table): Survivor[] {
  return isHordeToMove(table) ? [] : table.survivors.filter(({ id }) => isActing(table, id));
}

/** The seats whose survivors have more to do, even while the Horde is to move. */
function actingSeats(table: Table): number[] {
  return [...new Set(table.survivors.filter(({ id }) => isActing(table, id)).map(({ seat }) => seat))];
}

export function seatsToAct(table: Table): number[] {
  if (!isHordeToMove(table)) return actingSeats(table);
  return table.hordeSeat === undefined ? [] : [table.hordeSeat];
}

/** One survivor's turn or, by rule 46, the whole phase. Nobody draws a tile while another is to be laid. */
function survivorsTurn(table: Table): Turn | undefined {
  const { round, turn, drawn } = table;
  const seats = actingSeats(table);
  if (seats.length === 0) return undefined;
  if (turn) return { seats, key: `${round} ${turn.model}` };
  return { seats, key: `${round} survivors`, blocker: drawn && seatOf(table, drawn.model) };
}

/** All of the Horde's part of a round is one turn. Filling a room and revealing a Shape are their own (rules 39 and 56). */
function hordeTurnKey(table: Table): string {
  const { round, arrivals, tiles } = table;
  if (arrivals?.cause === "room") return `room ${tiles.length}`;
  return arrivals || isHordesTurn(table) ? `${round} horde` : `reveal ${exposedShape(table)?.id}`;
}

export function turnOf(table: Table): Turn | undefined {
  if (!isHordeToMove(table)) return survivorsTurn(table);
  if (table.hordeSeat === undefined) return undefined;
  const turn = { seats: [table.hordeSeat], key: hordeTurnKey(table) };
  const phase = table.turn ? undefined : survivorsTurn(table);
  return phase ? { ...turn, interrupts: phase } : turn;
}

export function timeout(table: Table, seat = seatsToAct(table)[0]): Intent | HordeIntent {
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
