import { DEFAULT_MIGRATION_TABLE, type Migration, Migrator, sql } from "kysely";
import { HostError } from "../host-error.ts";
import * as matches from "./migrations/001-matches.ts";
import * as strangers from "./migrations/002-strangers.ts";
import * as bots from "./migrations/003-bots.ts";
import type { Database } from "./tables.ts";

/** In order. One that has landed is never edited: a change is a new one. */
const MIGRATIONS: Record<string, Migration> = {
  "001-matches": matches,
  "002-strangers": strangers,
  "003-bots": bots,
};

/** Only reads, so that a store which is refused is left as it was. */
export async function refuseNewer(db: Database): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return;
  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new HostError(
      `The store is from a newer release of Holdout (it has "${unknown.name}"), so it was left untouched: upgrade Holdout.`,
    );
  }
}

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
  }).migrateToLatest();
  if (error) throw error;
}
