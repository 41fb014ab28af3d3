import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import {
  type ChatAccess,
  type ChatLine,
  channelOf,
  channelsReadBy,
  chatAccessOf,
} from "../../../shared/protocol/chat.ts";
import { must } from "../../../shared/util/collections.ts";
import { memo } from "../../../shared/util/immutable.ts";
import { recordPing } from "../../match/model/briefing.ts";
import { requireSeat, requireTable } from "../../match/model/guards.ts";
import { disambiguateNames } from "../../match/model/look-alikes.ts";
import { type Match, statusOf } from "../../match/model/match.ts";
import { Allowance } from "../../platform/limits/counter.ts";
import { PLAY_LIMITS } from "../../platform/limits/values.ts";
import type { RequestHandler } from "../../rooms/requests.ts";
import type { Services } from "../../services.ts";
import { addLine, hasRequest, hasSaid, lastLine, pageOfLines } from "./store.ts";

export const CHAT_RATES = {
  say: { most: 6, spanMs: 10_000 },
  ping: { most: 4, spanMs: 5_000 },
};

const allowancesOf = memo((_: Services) => ({
  say: new Allowance(CHAT_RATES.say),
  ping: new Allowance(CHAT_RATES.ping),
}));

function spend(services: Services, what: keyof typeof CHAT_RATES, player: string): void {
  if (!allowancesOf(services)[what].take(player, services.clock.monotonic()))
    throw new Refused(refuse("too-many", "That is too fast. Wait a few seconds and try again"));
}

const CLOSED = refuse("not-seated", "This match is closed to spectators, so its chat is for its players");

function standingOf(match: Match, player: string | undefined): ChatAccess {
  return chatAccessOf({ ...match, status: statusOf(match) }, player);
}

function asSent(line: ChatLine, names: ReadonlyMap<string, string>): ChatLine {
  const channel = line.channel === "players" ? "table" : line.channel;
  return { ...line, channel, name: must(names.get(line.player), "name of a speaker") };
}

export const CHAT_HANDLERS: { [R in "say" | "chat" | "ping"]: RequestHandler<R> } = {
  async say({ match, player, services, presence, send: tell }, { text, id }) {
    const { db } = services.store;
    // Read afresh, as the name may have changed, or been deleted, since the connection was made.
    const speaker = player && (await services.players.byId(player));
    if (!speaker) throw new Refused(refuse("unknown-player", "Give a name before you chat"));
    const channel = channelOf(standingOf(match, player));
    if (!channel) throw new Refused(CLOSED);
    if (id !== undefined && (await hasRequest(db, match.code, speaker.id, id))) return;
    const at = services.clock.now();
    const last = await lastLine(db, match.code);
    spend(services, "say", speaker.id);
    const most = PLAY_LIMITS.chatLinesOfPlayer;
    if (last && last.line >= most && (await hasSaid(db, match.code, speaker.id, most)))
      throw new Refused(
        refuse("too-many", `You have written ${most} lines at this table, which is the most`),
      );

    const said = { line: (last?.line ?? 0) + 1, channel, player: speaker.id, name: speaker.name, text, at };
    await addLine(db, match.code, said, id);
    presence.addSpeakers([said]);
    tell("said", asSent(said, presence.names(match)), (reader) =>
      channelsReadBy(standingOf(match, reader.player)).includes(channel),
    );
  },

  async chat({ match, player, services, presence }, { before }) {
    const channels = channelsReadBy(standingOf(match, player));
    if (channels.length === 0) return { lines: [], hasOlder: false };
    const { lines, hasOlder } = await pageOfLines(services.store.db, match.code, channels, before);
    presence.addSpeakers(lines);
    const names = presence.names(match);
    return { lines: lines.map((line) => asSent(line, names)), hasOlder };
  },

  async ping({ match, player: sender, services, send: tell, commit }, point) {
    requireTable(match);
    const seat = requireSeat(match, sender);
    const { player, name } = must(disambiguateNames(match.seats)[seat], "seat of a player");
    spend(services, "ping", player);
    const noted = recordPing(match, seat, point);
    if (noted) await commit(noted);
    tell("pinged", { ...point, player, name });
  },
};
