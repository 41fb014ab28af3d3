import type { Channel, ChatLine, ChatReplies } from "../../../shared/protocol/chat.ts";
import { CHAT_PAGE } from "../../../shared/protocol/chat.ts";
import { isInDoubt } from "../../platform/store-error.ts";
import { hasRows } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";

function newestFirst(db: Database, match: string) {
  return (
    db
      .selectFrom("chat")
      .leftJoin("players", "players.id", "chat.player")
      .select(["line", "channel", "player", "text", "at"])
      // A speaker goes by their present name. The line's own is for a profile that has been deleted.
      .select(({ fn }) => fn.coalesce("players.name", "chat.name").as("name"))
      .where("match", "=", match)
      .orderBy("line", "desc")
  );
}

export function lastLine(db: Database, match: string): Promise<ChatLine | undefined> {
  return newestFirst(db, match).limit(1).executeTakeFirst();
}

/** Reads at most `count` entries of an index. */
export function hasSaid(db: Database, match: string, player: string, count: number): Promise<boolean> {
  const lines = db.selectFrom("chat").where((line) => line.and({ player, match }));
  return hasRows(lines.offset(count - 1));
}

export function hasRequest(db: Database, match: string, player: string, id: string): Promise<boolean> {
  return hasRows(db.selectFrom("chat").where((line) => line.and({ player, match, request_id: id })));
}

export async function addLine(
  db: Database,
  match: string,
  line: ChatLine,
  requestId?: string,
): Promise<void> {
  const insert = db.insertInto("chat").values({ match, ...line, request_id: requestId ?? null });
  try {
    await insert.execute();
  } catch (error) {
    // A line that was stored must be sent on, as a resend of it would be dropped.
    const last = isInDoubt(error) ? await lastLine(db, match) : undefined;
    if (last?.line !== line.line || last.player !== line.player) throw error;
  }
}

export async function pageOfLines(
  db: Database,
  match: string,
  channels: readonly Channel[],
  before: number | undefined,
): Promise<ChatReplies["chat"]> {
  const all = newestFirst(db, match).limit(CHAT_PAGE + 1);
  const earlier = before === undefined ? all : all.where("line", "<", before);
  // One index range for each channel: `channel in (...)` would filter or sort every line of the match.
  const pages = await Promise.all(
    channels.map((channel) => earlier.where("channel", "=", channel).execute()),
  );
  const rows = pages.flat().sort((a, b) => b.line - a.line);
  return { lines: rows.slice(0, CHAT_PAGE).reverse(), hasOlder: rows.length > CHAT_PAGE };
}
