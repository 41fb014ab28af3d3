import { DEFAULT_MIGRATION_TABLE, type Migration, Migrator, PostgresIntrospector, sql } from "kysely";
import { OperatorError } from "../platform/errors.ts";
import * as matches from "./migrations/001-matches.ts";
import * as strangers from "./migrations/002-strangers.ts";
import * as bots from "./migrations/003-bots.ts";
import * as hosting from "./migrations/004-hosting.ts";
import * as deadlines from "./migrations/005-deadlines.ts";
import * as matchings from "./migrations/006-matchings.ts";
import * as heartbeats from "./migrations/007-heartbeats.ts";
import * as results from "./migrations/008-results.ts";
import * as secrets from "./migrations/009-secrets.ts";
import * as earnedRatings from "./migrations/010-earned-ratings.ts";
import * as devices from "./migrations/011-devices.ts";
import * as turnNotices from "./migrations/012-turn-notices.ts";
import * as closures from "./migrations/013-closures.ts";
import * as chatIds from "./migrations/014-chat-ids.ts";
import * as gameShapes from "./migrations/015-game-shapes.ts";
import * as matchShapes from "./migrations/016-match-shapes.ts";
import * as horrorPacks from "./migrations/017-horror-packs.ts";
import * as seatClocks from "./migrations/018-seat-clocks.ts";
import * as campaigns from "./migrations/019-campaigns.ts";
import * as figures from "./migrations/020-figures.ts";
import * as packs from "./migrations/021-packs.ts";
import * as drafts from "./migrations/022-drafts.ts";
import type { Database } from "./schema.ts";

/** In order. One that has landed is never edited: a change is a new one. */
const MIGRATIONS: Record<string, Migration> = {
  "001-matches": matches,
  "002-strangers": strangers,
  "003-bots": bots,
  "004-hosting": hosting,
  "005-deadlines": deadlines,
  "006-matchings": matchings,
  "007-heartbeats": heartbeats,
  "008-results": results,
  "009-secrets": secrets,
  "010-earned-ratings": earnedRatings,
  "011-devices": devices,
  "012-turn-notices": turnNotices,
  "013-closures": closures,
  "014-chat-ids": chatIds,
  "015-game-shapes": gameShapes,
  "016-match-shapes": matchShapes,
  "017-horror-packs": horrorPacks,
  "018-seat-clocks": seatClocks,
  "019-campaigns": campaigns,
  "020-figures": figures,
  "021-packs": packs,
  "022-drafts": drafts,
};

/** A PostgreSQL database may hold other schemas, with stores or other programs of their own. */
async function schemaOf(db: Database): Promise<string | undefined> {
  if (!(db.introspection instanceof PostgresIntrospector)) return undefined;
  const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(db);
  return rows[0]?.name ?? undefined;
}

export async function tablesIn(db: Database): Promise<string[]> {
  const ours = await schemaOf(db);
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  return tables.filter(({ schema, isView }) => schema === ours && !isView).map(({ name }) => name);
}

/** Those that a store has had, in order. */
export async function migrationsIn(db: Database): Promise<string[]> {
  if (!(await tablesIn(db)).includes(DEFAULT_MIGRATION_TABLE)) return [];
  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)} order by name`.execute(db);
  return rows.map(({ name }) => name);
}

/** Whether an earlier release made the store, and it has yet to be migrated. */
export async function isOutdated(db: Database): Promise<boolean> {
  const applied = (await migrationsIn(db)).length;
  return applied > 0 && applied < Object.keys(MIGRATIONS).length;
}

/** Only reads, so that a store which is refused is left as it was. */
export async function refuseNewer(db: Database): Promise<void> {
  const unknown = (await migrationsIn(db)).find((name) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new OperatorError(
      `The store is from a newer release of Holdout (it has "${unknown}"), so it was left untouched: upgrade Holdout.`,
    );
  }
}

interface Steps {
  /** The last migration to run. Without it, all are. */
  readonly to?: string;
  /** Whether the caller has begun one, and will end it. */
  readonly inTransaction?: boolean;
}

export async function migrate(db: Database, { to, inTransaction }: Steps = {}): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableSchema: await schemaOf(db),
    disableTransactions: inTransaction,
  });
  const { error } = await (to ? migrator.migrateTo(to) : migrator.migrateToLatest());
  if (error) throw error;
}
