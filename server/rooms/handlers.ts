import { Refused, refuse } from "../../shared/engine/refusal.ts";
import { parse } from "../../shared/engine/validation.ts";
import { LOG_PAGE } from "../../shared/protocol/match.ts";
import { must } from "../../shared/util/collections.ts";
import { drop, giveSeat, giveSpare, hurry, resign, setPause } from "../match/model/absence.ts";
import { addBot, orderBot, standIn, takeSeatBack } from "../match/model/bots.ts";
import { requireTimeToComeBack } from "../match/model/clocks.ts";
import { requirePlaying, requireSeat, requireUnresignedSeat } from "../match/model/guards.ts";
import { kick, setOptions, setSettings } from "../match/model/host-actions.ts";
import { type Change, seatOf } from "../match/model/match.ts";
import { playIntent, undo } from "../match/model/playing.ts";
import { bringLineup, setReady, sit, stand } from "../match/model/seating.ts";
import { startMatch } from "../match/model/starting.ts";
import { requireRoomForSeat, withBotShare } from "../match/runtime/quotas.ts";
import { REMATCH_HANDLERS } from "./rematch.ts";
import type { RequestContext, RequestHandlers } from "./requests.ts";

/** Each handler asks the model for a change, and commits it. A feature may bring handlers of its own, as chat does. */
export const MATCH_HANDLERS = {
  async sit({ match, player, services, commit }, { salt, ready }) {
    const named = player && (await services.players.byId(player));
    if (!named) throw new Refused(refuse("unknown-player", "Give a name before you sit down"));
    if (seatOf(match, player) === undefined) await requireRoomForSeat(services, named.id);
    return commit(sit(match, named, salt, ready));
  },
  stand: ({ match, player, commit }) => commit(stand(match, player)),
  lineup: ({ match, player, commit }, { lineup }) => commit(bringLineup(match, player, lineup)),
  ready: ({ match, player, commit }, { ready }) => commit(setReady(match, player, ready)),

  options: ({ match, player, commit }, { options }) => commit(setOptions(match, player, options)),
  settings: ({ match, player, commit }, { settings }) => commit(setSettings(match, player, settings)),
  kick: ({ match, player, presence, commit }, sent) =>
    commit(kick(match, player, sent.player, presence.has(sent.player))),
  addBot: ({ match, player, address, commit }, { level }) =>
    commit(withBotShare(addBot(match, player, level), address)),
  start: ({ match, player, presence, commit }) => commit(startMatch(match, player, (id) => presence.has(id))),

  intent: (context, sent) => commitOnce(context, sent, (seat) => playIntent(context.match, seat, sent)),
  undo: (context, sent) => commitOnce(context, sent, (seat) => undo(context.match, seat, sent)),

  resign: ({ match, player, commit }) => commit(resign(match, player)),
  pause: ({ match, player, commit }, { on }) => commit(setPause(match, player, on)),
  hurry: ({ match, player, services, commit }) => commit(hurry(match, player, services.serviceTime.now())),
  drop: ({ match, player, commit }, { seat, heir }) => commit(drop(match, player, seat, heir)),
  standIn: ({ match, player, address, presence, commit }, { seat }) =>
    commit(
      withBotShare(standIn(match, player, seat, presence.has(match.seats[seat]?.player ?? "")), address),
    ),
  takeSeatBack: ({ match, player, commit }) => commit(takeSeatBack(match, player)),
  orderBot: ({ match, player, commit }, { seat, ...orders }) => commit(orderBot(match, player, seat, orders)),
  // The rules do not check it, as it may follow a move that is still on its way.
  async plan({ match, player, services, send }, sent) {
    const seat = requireUnresignedSeat(match, player);
    const teammates = match.game
      .teammates(requirePlaying(match), seat)
      .map((each) => match.seats[each]?.player);
    const intent = sent.intent === undefined ? undefined : parse(match.game.intent, sent.intent);
    await services.limits.throttle("plan", must(player, "seated player"));
    send("planned", { seat, intent }, (visitor) => teammates.includes(visitor.player));
  },
  async volunteer({ player, presence, services }, { on }) {
    if (on && player) await requireRoomForSeat(services, player);
    presence.setVolunteer(player, on);
  },
  giveSeat: ({ match, player, presence, commit }, sent) =>
    commit(giveSeat(match, player, sent.seat, presence.requireVolunteer(match, sent.player))),
  giveSpare: ({ match, player, presence, commit }, sent) =>
    commit(giveSpare(match, player, sent.spare, presence.requireVolunteer(match, sent.player))),

  log({ match, services }, { before }) {
    const end = Math.min(before, match.version + 1);
    return services.store.matches.actions(match.code, end - LOG_PAGE, end);
  },

  ...REMATCH_HANDLERS,
} satisfies Partial<RequestHandlers>;

/** Commits a seat's action, unless the request is a resend of one that is already stored. */
async function commitOnce(
  { match, player, services, commit }: RequestContext,
  sent: { id: string; version: number },
  act: (seat: number) => Change,
): Promise<{ version: number }> {
  const seat = requireSeat(match, player);
  // Each action increments the version, so only a request made against an older one can be a resend.
  const stored =
    sent.version < match.version && (await services.store.matches.versionMadeBy(match.code, seat, sent));
  if (stored) return { version: stored };
  const change = act(seat);
  requireTimeToComeBack(match, change.match, seat, services.serviceTime.now());
  await commit(change);
  return { version: change.match.version };
}
