import { LOG_PAGE } from "../../shared/protocol.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import type { RoomPayload, RoomReplies, RoomRequest } from "../../shared/requests.ts";
import { requireSeat } from "../match/guards.ts";
import type { Change, Match } from "../match/match.ts";
import { playIntent } from "../match/playing.ts";
import { bringLineup, setOptions, sit, stand, startMatch } from "../match/seating.ts";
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
    const named = player && (await store.player(player));
    if (!named) throw new Refused(refuse("unknown-player", "Give a name before you sit down"));
    return commit(sit(match, named, salt));
  },
  stand: ({ match, player, commit }) => commit(stand(match, player)),
  lineup: ({ match, player, commit }, { lineup }) => commit(bringLineup(match, player, lineup)),
  options: ({ match, player, commit }, { options }) => commit(setOptions(match, player, options)),
  start: ({ match, player, commit }) => commit(startMatch(match, player)),

  async intent({ match, player, store, commit }, sent) {
    const seat = requireSeat(match, player);
    // Playing an intent moves the version on, so only one made against an older version can be a repeat.
    if (sent.version < match.version) {
      const since = await store.actions(match.code, sent.version + 1, match.version + 1);
      const played = since.find((action) => action.seat === seat && action.intentId === sent.id);
      if (played) return { version: played.version };
    }
    const change = playIntent(match, seat, sent);
    await commit(change);
    return { version: change.match.version };
  },

  async log({ match, store }, { before }) {
    const end = Math.min(before, match.version + 1);
    const actions = await store.actions(match.code, end - LOG_PAGE, end);
    return actions.map(({ version, events }) => ({ version, events }));
  },
};
