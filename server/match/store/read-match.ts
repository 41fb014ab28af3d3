import { type Game, playing } from "../../../shared/engine/game.ts";
import { must } from "../../../shared/util/collections.ts";
import type { Database } from "../../store/schema.ts";
import { applyAction, type Match, type StoredAction, UNPLAYED } from "../model/match.ts";
import { type ActionRow, actionRows } from "./actions.ts";
import { loadPack } from "./packs.ts";
import { readContent, readSnapshot } from "./snapshots.ts";

/** Those of these matches that the store says are not claimed by `node`. */
export async function notOwnedBy(db: Database, node: string, codes: readonly string[]): Promise<string[]> {
  if (codes.length === 0) return [];
  const rows = await db
    .selectFrom("matches")
    .select(["code", "affairs"])
    .where("code", "in", codes)
    .execute();
  return rows
    .filter(({ affairs }) => (JSON.parse(affairs) as Match["metadata"]).node !== node)
    .map(({ code }) => code);
}

export function parseAction({ version, seat, intent_id, kind, events, rolls }: ActionRow): StoredAction {
  return {
    version,
    kind,
    events: JSON.parse(events),
    rolls,
    seat: seat ?? undefined,
    intentId: intent_id ?? undefined,
  };
}

/**
 * The revision is read first. If another process writes meanwhile, it is out of date, and a write that
 * builds on it is refused.
 */
export async function readMatch(
  db: Database,
  games: readonly Game[],
  code: string,
): Promise<Match | undefined> {
  const row = await db
    .selectFrom("matches")
    .leftJoin("snapshots", "snapshots.match", "matches.code")
    .selectAll("matches")
    .select(["version", "state"])
    .where("code", "=", code)
    .executeTakeFirst();
  if (!row) return undefined;
  const seats = await db.selectFrom("seats").selectAll().where("match", "=", code).orderBy("seat").execute();
  const deadlines = await db.selectFrom("deadlines").selectAll().where("match", "=", code).execute();

  const own = must(
    games.find(({ id }) => id === row.game),
    `game ${row.game}`,
  );
  const game = playing(own, row.pack === null ? undefined : await loadPack(db, row.pack));
  const unstarted: Match = {
    code,
    game,
    host: row.host,
    options: JSON.parse(row.options),
    settings: JSON.parse(row.settings),
    metadata: JSON.parse(row.affairs),
    seats: seats.map(({ player, name, salt, lineup, ready, reserve_spent, timeouts, wants_pause, bot }) => ({
      player,
      name,
      salt,
      lineup: lineup === null ? undefined : JSON.parse(lineup),
      ready: ready === 1,
      reserveSpent: reserve_spent,
      timeouts,
      wantsPause: wants_pause === 1,
      bot: bot ?? undefined,
    })),
    deadlines: Object.fromEntries(deadlines.map(({ kind, due }) => [kind, due])),
    seed: row.seed,
    reseeds: JSON.parse(row.reseeds),
    revision: row.revision,
    ...UNPLAYED,
  };
  if (row.content === null) return unstarted;

  const content = await readContent(db, row.content);
  if (row.status === "seating") return { ...unstarted, content };
  const played = row.state === null ? { table: game.emptyTable(content) } : readSnapshot(row.state, content);
  const from: Match = { ...unstarted, ...played, version: row.version ?? 0 };
  const since = await actionRows(db, code, from.version + 1);
  return since.reduce((match, action) => applyAction(match, parseAction(action)), from);
}
