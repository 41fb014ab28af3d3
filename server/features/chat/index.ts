import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import type { ChatLine } from "../../../shared/protocol/chat.ts";
import {
  type ChatAccess,
  channelOf,
  channelsReadBy,
  chatAccessOf,
} from "../../../shared/protocol/chat-access.ts";
import { must } from "../../../shared/util/collections.ts";
import { recordPing } from "../../match/model/bots.ts";
import { requireSeat, requireTable } from "../../match/model/guards.ts";
import { disambiguateNames } from "../../match/model/look-alikes.ts";
import { type Match, statusOf } from "../../match/model/match.ts";
import { PLAY_LIMITS } from "../../platform/limits/values.ts";
import type { RequestHandler } from "../../rooms/requests.ts";
import { addLine, hasRequest, hasSaid, lastLine, pageOfLines } from "./store.ts";

const CLOSED = refuse("not-seated", "This match is closed to spectators, so its chat is for its players");

function accessOf(match: Match, player: string | undefined): ChatAccess {
  return chatAccessOf({ ...match, status: statusOf(match) }, player);
}

function asSent(line: ChatLine, names: ReadonlyMap<string, string>): ChatLine {
  const channel = line.channel === "players" ? "table" : line.channel;
  return { ...line, channel, name: must(names.get(line.player), "name of a speaker") };
}

export const CHAT_HANDLERS: { [R in "say" | "chat" | "ping"]: RequestHandler<R> } = {
  async say({ match, player, services, presence, send }, { text, id }) {
    const { db } = services.store;
    // Read it again, as the name may have changed, or been deleted, since the connection was made.
    const speaker = player && (await services.players.byId(player));
    if (!speaker) throw new Refused(refuse("unknown-player", "Give a name before you chat"));
    const channel = channelOf(accessOf(match, player));
    if (!channel) throw new Refused(CLOSED);
    if (id !== undefined && (await hasRequest(db, match.code, speaker.id, id))) return;
    const at = services.clock.now();
    const last = await lastLine(db, match.code);
    await services.limits.throttle("say", speaker.id);
    const most = PLAY_LIMITS.chatLinesOfPlayer;
    if (last && last.line >= most && (await hasSaid(db, match.code, speaker.id, most)))
      throw new Refused(
        refuse("too-many", `You have written ${most} lines at this table, which is the most`),
      );

    const said = { line: (last?.line ?? 0) + 1, channel, player: speaker.id, name: speaker.name, text, at };
    await addLine(db, match.code, said, id);
    presence.addSpeakers([said]);
    send("said", asSent(said, presence.names(match)), (reader) =>
      channelsReadBy(accessOf(match, reader.player)).includes(channel),
    );
  },

  async chat({ match, player, services, presence }, { before }) {
    const channels = channelsReadBy(accessOf(match, player));
    if (channels.length === 0) return { lines: [], hasOlder: false };
    const { lines, hasOlder } = await pageOfLines(services.store.db, match.code, channels, before);
    presence.addSpeakers(lines);
    const names = presence.names(match);
    return { lines: lines.map((line) => asSent(line, names)), hasOlder };
  },

  async ping({ match, player: sender, services, send, commit }, point) {
    requireTable(match);
    const seat = requireSeat(match, sender);
    const { player, name } = must(disambiguateNames(match.seats)[seat], "seat of a player");
    await services.limits.throttle("ping", player);
    const change = recordPing(match, seat, point);
    if (change) await commit(change);
    send("pinged", { ...point, player, name });
  },
};
