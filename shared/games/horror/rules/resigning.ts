import { SERVER, type Spare } from "../../../engine/game.ts";
import { forbid, type Refusal } from "../../../engine/refusal.ts";
import { minBy } from "../../../util/collections.ts";
import { nameOf } from "../state/ids.ts";
import type { SeatIntent } from "../state/intents.ts";
import { isBystander, modelOf } from "../state/models.ts";
import { survivorsInside } from "../state/party.ts";
import type { Survivor, Table } from "../state/table.ts";
import type { Horror, HorrorPlay } from "../types.ts";
import { escapedOf, isAccomplished } from "./mission/objectives.ts";
import { areRivals, hordePlayer, isBusy, survivorSeats, teammates } from "./mission/seats.ts";
import { layAnyWay } from "./survivors/tiles.ts";
import { releaseModel } from "./world/harm.ts";

function playedBy(table: Table, seat: number): Survivor[] {
  return survivorsInside(table).filter((survivor) => survivor.seat === seat);
}

/** Rule 53: whether a seat has been promised a replacement. */
function isWaiting({ replacements }: Table, seat: number): boolean {
  return replacements.some((each) => each.seat === seat);
}

export function isOut(table: Table, seat: number): boolean {
  return seat !== hordePlayer(table) && !isWaiting(table, seat) && playedBy(table, seat).length === 0;
}

/** Rule 1: a player keeps at least one survivor, and any whose turn is under way. */
export function spares(table: Table, seat: number): Spare<Horror>[] {
  const own = playedBy(table, seat).filter(({ id }) => !isBystander(table, id));
  if (own.length < 2 || areRivals(table) || survivorSeats(table).length >= table.content.rules.maxParty)
    return [];
  return own
    .filter(({ id }) => !isBusy(table, id))
    .map(({ id }) => ({
      id,
      name: nameOf(table, id),
      giveTo: (to) => ({ type: "handOver", model: id, seat: to }),
    }));
}

export function checkSeatIntent(table: Table, seat: number, intent: SeatIntent): Refusal | undefined {
  if (intent.type === "handOver")
    return seat === SERVER ? undefined : forbid(1, "Only the server seats a latecomer");
  if (isOut(table, seat)) return forbid(1, "That player has no survivor on the board");
  const { heir } = intent;
  return heir !== undefined && !teammates(table, seat).includes(heir)
    ? forbid(1, "Survivors can only go to a teammate")
    : undefined;
}

/** Rule 1: the survivors of a player who leaves go to a teammate. With nobody left to play them, they give up. */
export function resolveSeatIntent(play: HorrorPlay, seat: number, intent: SeatIntent): void {
  if (intent.type === "handOver") {
    play.emit({ type: "takenOver", model: intent.model, seat: intent.seat });
    return;
  }
  const { table } = play;
  if (seat === table.hordeSeat) {
    play.emit({ type: "hordeResigned", seat });
    return;
  }
  if (isWaiting(table, seat)) play.emit({ type: "seatResigned", seat });
  if (areRivals(table) || playedBy(table, seat).length === 0) {
    for (const { id } of playedBy(table, seat)) abandon(play, id);
    return;
  }
  const heir = intent.heir ?? heirOf(table, seat);
  if (heir === undefined) {
    play.emit({ type: "matchEnded", winner: isAccomplished(table) ? "survivors" : "horde" });
    return;
  }
  for (const { id } of playedBy(table, seat))
    play.emit({ type: "takenOver", model: id, seat: heir, resigned: seat });
}

/** The teammate with the fewest survivors on the board, of those who have any, or else one who waits for one. */
function heirOf(table: Table, seat: number): number | undefined {
  const others = survivorsInside(table).filter((survivor) => survivor.seat !== seat);
  return (
    minBy(others, (teammate) => playedBy(table, teammate.seat).length)?.seat ??
    table.replacements.find((each) => each.seat !== seat)?.seat
  );
}

/** What `resolveSeatIntent` and `result` would make of this seat's resignation. */
export function describeResignation(table: Table, seat: number): string {
  if (seat === table.hordeSeat) return "You lose the match, even if the Horde wins. It plays on by itself.";
  if (areRivals(table)) {
    return escapedOf(table).some((survivor) => survivor.seat === seat)
      ? "You have a seat in the van, so you still win. Your survivors inside are lost."
      : "You lose the match, and your survivors are lost.";
  }
  if (heirOf(table, seat) === undefined) {
    return isAccomplished(table)
      ? "Enough survivors are out, so you still win. The match ends, and those inside are left behind."
      : "You lose the match, and it ends here.";
  }
  return isAccomplished(table)
    ? "Enough survivors are out, so you still win. A teammate takes over yours, and you cannot come back."
    : "You lose the match, even if the others win. A teammate takes over your survivors, and you cannot come back.";
}

/** Rule 45: a rival's survivor is lost with its player. A tile that it has drawn is laid first. */
function abandon(play: HorrorPlay, id: string): void {
  const survivor = modelOf(play.table, id);
  if (play.table.drawn?.model === id) layAnyWay(play);
  releaseModel(play, survivor);
  play.emit({ type: "abandoned", model: id });
}
