import { LOG_PAGE } from "../../shared/protocol.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import type { RoomPayload, RoomReplies, RoomRequest } from "../../shared/requests.ts";
import { requireSeat } from "../match/guards.ts";
import type { Change, Match } from "../match/match.ts";
import { playIntent, undo } from "../match/playing.ts";
import { bringLineup, setOptions, setSettings, sit, stand, startMatch } from "../match/seating.ts";
import type { Store } from "../store/store.ts";

/** A request, when its turn has come. */
export interface Call {
  readonly match: Match;
  /** Undefined for someone who watches without a name. */
  readonly player: string | undefined;
  readonly store: Store;
  commit(change: Change): Promise<void>;
}

export type Handler<R extends RoomRequest> = (
  call: Call,
  payload: RoomPayload<R>,
) => Promise<R extends keyof RoomReplies ? RoomReplies[R] : unknown>;

export const HANDLERS: { [R in RoomRequest]: Handler<R> } = {
  async sit({ match, player, store, commit }, { salt }) {
    const named = player && (await store.players.byId(player));
    if (!named) throw new Refused(refuse("unknown-player", "Give a name before you sit down"));
    return commit(sit(match, named, salt));
  },
  stand: ({ match, player, commit }) => commit(stand(match, player)),
  lineup: ({ match, player, commit }, { lineup }) => commit(bringLineup(match, player, lineup)),
  options: ({ match, player, commit }, { options }) => commit(setOptions(match, player, options)),
  settings: ({ match, player, commit }, { settings }) => commit(setSettings(match, player, settings)),
  start: ({ match, player, commit }) => commit(startMatch(match, player)),

  intent: (call, sent) => once(call, sent, (seat) => playIntent(call.match, seat, sent)),
  undo: (call, sent) => once(call, sent, (seat) => undo(call.match, seat, sent)),

  log({ match, store }, { before }) {
    const end = Math.min(before, match.version + 1);
    return store.matches.actions(match.code, end - LOG_PAGE, end);
  },
};

/** Commits a seat's action, unless this very request has been played already. */
async function once(
  { match, player, store, commit }: Call,
  sent: { id: string; version: number },
  act: (seat: number) => Change,
): Promise<{ version: number }> {
  const seat = requireSeat(match, player);
  // Playing moves the version on, so only a request made against an older one can be a repeat.
  const made = sent.version < match.version && (await store.matches.versionMadeBy(match.code, seat, sent));
  if (made) return { version: made };
  const change = act(seat);
  await commit(change);
  return { version: change.match.version };
}
