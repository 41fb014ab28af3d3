import { matchPath } from "../../../shared/protocol/codes.ts";
import type { PushMessage } from "../../../shared/protocol/devices.ts";
import { isDaily } from "../../../shared/protocol/match.ts";
import { refusalForClosed } from "../../match/model/guards.ts";
import {
  type Change,
  humanPlayers,
  isAway,
  isHumanSeat,
  isInvited,
  isOffer,
  type Match,
  statusOf,
} from "../../match/model/match.ts";
import { DAY_MS, HOUR_MS, SECOND_MS } from "../../platform/time/spans.ts";

const YOUR_TURN = "It is your turn.";
const REMINDER = "You have unused actions, and the day ends within two hours.";

export interface Notice {
  readonly player: string;
  /** A `turn` asks the player to act. A `withdrawal` replaces one, and goes only to browsers that still show it. */
  readonly kind: "turn" | "news" | "withdrawal";
  readonly message: PushMessage;
  /** How long it is worth keeping for a device that is switched off. */
  readonly seconds: number;
  /** RFC 8030, 5.3. A phone that is saving its battery wakes only for `high`. */
  readonly urgency: "low" | "normal" | "high";
}

/** The present, on the two clocks that deadlines are kept in. */
interface Now {
  readonly calendar: number;
  readonly service: number;
}

type Draft = Pick<Notice, "player" | "kind"> & { readonly body: string };

/** Who should hear of a change, and what: one notice a player at most. */
export function noticesOf(
  change: Change,
  before: Match,
  isPresent: (player: string) => boolean,
  now: Now,
): Notice[] {
  const { match } = change;
  const ofRematch = rematchNoticesOf(change, before, now);
  if (!match.table) return ofRematch;
  const news = newsOf(change, before, isPresent);
  const withdrawals = withdrawalsOf(change, before).filter(
    ({ player }) => !news.some((each) => each.player === player),
  );

  const ofPlay = [...news, ...withdrawals].map(({ player, kind, body }) => ({
    player,
    kind,
    message: messageOf(match, match.code, kind, body),
    seconds: Math.max(0, Math.ceil(ttlOf(kind, match, now) / SECOND_MS)),
    urgency: urgencyOf(kind, match),
  }));
  return [...ofRematch, ...ofPlay];
}

function messageOf({ game }: Match, code: string, kind: Notice["kind"], body: string): PushMessage {
  return {
    title: `${game.title}, table ${code}`,
    body,
    tag: code,
    path: matchPath(code),
    ...(kind === "withdrawal" && { silent: true }),
  };
}

/** The offer of a daily rematch, and what becomes of it. They lead to the finished match, which outlasts the offer. */
function rematchNoticesOf(change: Change, before: Match, now: Now): Notice[] {
  const { match } = change;
  const { rematchOf } = match.metadata;
  if (rematchOf === undefined || before.table || !isDaily(match)) return [];
  return humanPlayers(before).flatMap((player) => {
    const draft = rematchDraftFor(player, change, before);
    if (!draft) return [];
    const { kind, body } = draft;
    const { lapse } = match.deadlines;
    return {
      player,
      kind,
      message: messageOf(match, rematchOf, kind, body),
      seconds: Math.ceil((kind === "turn" && lapse ? lapse - now.service : DAY_MS) / SECOND_MS),
      urgency: urgencyOf(kind, match),
    };
  });
}

function rematchDraftFor(
  player: string,
  { match, closed }: Change,
  before: Match,
): Omit<Draft, "player"> | undefined {
  if (!closed && isInvited(match, player)) {
    // The deadline is first set as the match is stored.
    if (before.deadlines.lapse !== undefined) return undefined;
    const asker = match.seats.find((seat) => seat.player === match.host);
    return { kind: "turn", body: `${asker?.name} offers a rematch.` };
  }
  if (isInvited(before, player))
    return {
      kind: "withdrawal",
      body: closed ? refusalForClosed(closed).message : "You have answered the offer.",
    };
  // A player who has just left the rematch needs no notice of that.
  if (!humanPlayers(match).includes(player)) return undefined;
  if (closed) return { kind: "news", body: refusalForClosed(closed).message };
  const isAgreed = isOffer(before) && !isOffer(match) && !match.table;
  return isAgreed
    ? { kind: "news", body: "The rematch is agreed. It starts when everyone is ready." }
    : undefined;
}

function newsOf(change: Change, before: Match, isPresent: (player: string) => boolean): Draft[] {
  const { match, action } = change;
  // A daily match is often open in a forgotten tab, so connected players are notified too.
  const notifiesConnected = isDaily(match);
  return match.seats.flatMap((held, seat) => {
    const { player } = held;
    const hasActed = seat === action?.seat && !isAway(held);
    if (hasActed || !isHumanSeat(held) || (!notifiesConnected && isPresent(player))) return [];
    const body = sentencesFor(seat, player, change, before).join(" ");
    return body ? [{ player, kind: awaitedPlayers(match).includes(player) ? "turn" : "news", body }] : [];
  });
}

function sentencesFor(
  seat: number,
  player: string,
  { match, action, fired }: Change,
  before: Match,
): string[] {
  const { game, table } = match;
  const isAwaited = awaitedPlayers(match).includes(player);
  if (fired === "reminder") return isAwaited ? [REMINDER] : [];
  if (!action || !table) return [];

  const news = game.alerts(action.events, table).flatMap((alert) => (alert.seat === seat ? alert.text : []));
  const result = game.result(table);
  if (result) return [...news, result.summary];
  // Other news replaces the notification that said so, and has to say it again.
  const tellTurn = isAwaited && (news.length > 0 || !awaitedPlayers(before).includes(player));
  return tellTurn ? [...news, YOUR_TURN] : news;
}

/** Browsers penalise a push that shows nothing, so a turn notice is taken back by replacing its text. */
function withdrawalsOf(change: Change, before: Match): Draft[] {
  const stillAwaited = awaitedPlayers(change.match);
  return awaitedPlayers(before)
    .filter((player) => !stillAwaited.includes(player))
    .map((player) => ({ player, kind: "withdrawal", body: whyTurnEnded(player, change) }));
}

function whyTurnEnded(player: string, { match, action }: Change): string {
  const result = match.table && match.game.result(match.table);
  if (result) return result.summary;
  const isOwnAction = action?.seat !== undefined && match.seats[action.seat]?.player === player;
  if (!isOwnAction) return "Your turn is over.";
  return action.kind === "timeout" ? "Your time ran out." : "You have made your move.";
}

/** For how many milliseconds a notice is worth delivering. */
function ttlOf(kind: Notice["kind"], match: Match, now: Now): number {
  const { turn, midnight } = match.deadlines;
  const restOfDay = midnight === undefined ? DAY_MS : midnight - now.calendar;
  if (kind === "turn") return Math.min(restOfDay, turn === undefined ? DAY_MS : turn - now.service);
  if (statusOf(match) === "over") return DAY_MS;
  return isDaily(match) ? restOfDay : HOUR_MS;
}

function urgencyOf(kind: Notice["kind"], match: Match): Notice["urgency"] {
  if (kind === "withdrawal") return "low";
  return kind === "turn" && !isDaily(match) ? "high" : "normal";
}

/** Nobody waits for a player whose seat a bot is playing. An interruption does not end a turn. */
function awaitedPlayers({ game, table, seats }: Match): string[] {
  if (!table || game.result(table)) return [];
  const toAct = [...game.seatsToAct(table), ...(game.turnOf(table)?.interrupts?.seats ?? [])];
  return seats.filter(({ bot }, seat) => !bot && toAct.includes(seat)).map(({ player }) => player);
}
