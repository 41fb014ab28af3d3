import { isDaily } from "../../../shared/protocol/match.ts";
import { Conflict } from "../../store/group-commit.ts";
import { upsert } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";
import {
  type Change,
  isListed,
  isOffer,
  isOnlyAnAction,
  type Match,
  outcomeOf,
  statusOf,
} from "../model/match.ts";
import { countPlay } from "./packs.ts";
import { writeAborts } from "./queue-records.ts";
import { writeClosures } from "./removals.ts";
import { deleteUnusedContent, writeContent } from "./snapshots.ts";

/** Whether a change needs more than its action's row. */
export function isRevised(match: Match, before: Match): boolean {
  // In a cluster every write counts, so that a room which has been replaced cannot add even an action.
  return match.metadata.node !== undefined || !isOnlyAnAction(match, before);
}

/** Writes what differs from `before`, or everything for a new match, except the action. */
export async function writeMatch(
  db: Database,
  { match, closed }: Change,
  before: Match | undefined,
  now: number,
): Promise<void> {
  if (closed && before) {
    await deleteMatch(db, before);
    if (closed !== "unknown") await writeClosures(db, [match.code], closed, now);
    return;
  }
  if (!before) await insertMatch(db, match, now);
  else if (match.revision !== before.revision) await reviseMatch(db, match, before);
  if (match.seats !== before?.seats) await writeSeats(db, match);
  if (statusOf(match) === "over" && (!before || statusOf(before) !== "over")) {
    await writeResults(db, match, now);
    await countPlay(db, match);
  }
  if (match.metadata.leavers && !before?.metadata.leavers) await writeAborts(db, match, now);
  if (match.deadlines !== before?.deadlines) await writeDeadlines(db, match);
}

function flag(value: boolean): 0 | 1 {
  return value ? 1 : 0;
}

function columnsOf(match: Match) {
  const { game, host, options, settings, metadata, revision } = match;
  return {
    host,
    options: JSON.stringify(options),
    settings: JSON.stringify(settings),
    affairs: JSON.stringify(metadata),
    listed: flag(isListed(match)),
    daily: flag(isDaily(match)),
    rated: flag(metadata.rated),
    capacity: game.maxSeats(options),
    offered_after: (isOffer(match) && metadata.rematchOf) || null,
    status: statusOf(match),
    revision,
  };
}

async function insertMatch(db: Database, match: Match, now: number): Promise<void> {
  const { code, game, seed, metadata } = match;
  const own = match.table?.content ?? match.content;
  const content = own && (await writeContent(db, own));
  await db
    .insertInto("matches")
    .values({
      code,
      game: game.id,
      seed,
      content,
      campaign: metadata.campaign,
      pack: metadata.pack,
      created_at: now,
      ...columnsOf(match),
    })
    .execute();
}

async function reviseMatch(db: Database, match: Match, before: Match): Promise<void> {
  const content = match.table && !before.table ? await writeContent(db, match.table.content) : undefined;
  const { numUpdatedRows } = await db
    .updateTable("matches")
    .set({ ...columnsOf(match), content })
    .where("code", "=", match.code)
    .where("revision", "=", before.revision)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Conflict(`Match ${match.code} is past revision ${before.revision}`);
}

async function deleteMatch(db: Database, { code, revision }: Match): Promise<void> {
  const gone = await db
    .deleteFrom("matches")
    .where((match) => match.and({ code, revision }))
    .returning("content")
    .execute();
  if (gone.length === 0) throw new Conflict(`Match ${code} is past revision ${revision}`);
  await deleteUnusedContent(db, gone);
}

/** Updates rows in place, so that a finished match keeps its results when a player is deleted. */
async function writeSeats(db: Database, { code: match, seats }: Match): Promise<void> {
  await db.deleteFrom("seats").where("match", "=", match).where("seat", ">=", seats.length).execute();
  const rows = seats.map(
    ({ player, name, salt, lineup, ready, reserveSpent, timeouts, wantsPause, bot }, seat) => ({
      match,
      seat,
      player,
      name,
      salt,
      lineup: lineup === undefined ? null : JSON.stringify(lineup),
      ready: flag(ready),
      reserve_spent: reserveSpent,
      timeouts,
      wants_pause: flag(wantsPause),
      bot: bot ?? null,
    }),
  );
  await upsert(db, "seats", ["match", "seat"], rows);
}

/** Records a finished match on its seats. Without `endedAt`, the stored time is kept. */
export async function writeResults(db: Database, match: Match, endedAt?: number): Promise<void> {
  for (const seat of match.seats.keys()) {
    await db
      .updateTable("seats")
      .set({ outcome: outcomeOf(match, seat), ended_at: endedAt, listed: flag(match.settings.listed) })
      .where((row) => row.and({ match: match.code, seat }))
      .execute();
  }
}

async function writeDeadlines(db: Database, { code: match, deadlines }: Match): Promise<void> {
  await db.deleteFrom("deadlines").where("match", "=", match).execute();
  const rows = Object.entries(deadlines).map(([kind, due]) => ({ match, kind, due }));
  if (rows.length > 0) await db.insertInto("deadlines").values(rows).execute();
}
