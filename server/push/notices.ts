import type { PushMessage } from "../../shared/push.ts";
import { tablePath } from "../../shared/table-code.ts";
import { belongsToPerson, type Change, isAway, isDaily, type Match } from "../match/match.ts";

const HOUR_SECONDS = 3600;
const YOUR_TURN = "It is your turn.";
const REMINDER = "You have unused actions, and the day ends within two hours.";

export interface Notice {
  readonly player: string;
  readonly message: PushMessage;
  /** How long it is worth keeping for a device that is switched off. */
  readonly seconds: number;
}

/** Who should hear of a change, and what: one notice a player at most. */
export function noticesOf(change: Change, before: Match, isPresent: (player: string) => boolean): Notice[] {
  const { code, game, seats, table } = change.match;
  if (!table) return [];
  // A match of weeks is often open in a forgotten tab, so there being connected proves nothing.
  const tellsThePresent = isDaily(change.match);
  const heading = { title: `${game.title}, table ${code}`, tag: code, path: tablePath(code) };
  const seconds = (change.fell === "reminder" ? 2 : 24) * HOUR_SECONDS;

  return seats.flatMap((held, seat) => {
    const { player } = held;
    const hasActed = seat === change.action?.seat && !isAway(held);
    if (hasActed || !belongsToPerson(held) || (!tellsThePresent && isPresent(player))) return [];
    const body = newsFor(seat, change, before).join(" ");
    return body ? [{ player, message: { ...heading, body }, seconds }] : [];
  });
}

function newsFor(seat: number, { match, action, fell }: Change, before: Match): string[] {
  const { game, table } = match;
  if (fell === "reminder") return isAwaited(match, seat) ? [REMINDER] : [];
  if (!action || !table) return [];

  const news = game.alerts(action.events, table).flatMap((alert) => (alert.seat === seat ? alert.text : []));
  const result = game.result(table);
  if (result) return [...news, result.summary];
  // Other news replaces the notification that said so, and has to say it again.
  const tellTurn = isAwaited(match, seat) && (news.length > 0 || !isAwaited(before, seat));
  return tellTurn ? [...news, YOUR_TURN] : news;
}

/** Nobody waits for a player whose seat a bot is playing. */
function isAwaited({ game, table, seats }: Match, seat: number): boolean {
  return table !== undefined && !seats[seat]?.bot && game.seatsToAct(table).includes(seat);
}
