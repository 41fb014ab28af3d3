import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe } from "vitest";
import { describeWith } from "./needs.ts";
import { startPostgres } from "./postgres.ts";

/** The settings that point a server at a store. */
export function envOf({ url, folder }) {
  return { DATABASE_URL: url ?? "", HOLDOUT_DATA: folder ?? "" };
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** One suite, run on SQLite and on PostgreSQL. `await newLocation()` gives an empty store. */
export function describeStores(name, suite) {
  describe(`${name}, on SQLite`, () => {
    const folders = [];
    afterAll(() => {
      for (const folder of folders) rmSync(folder, { recursive: true });
    });
    suite(async () => {
      folders.push(mkdtempSync(join(tmpdir(), "holdout-data-")));
      return { folder: folders.at(-1) };
    });
  });

  describeWith("postgres", `${name}, on PostgreSQL`, (pgCtl) => {
    let server: Awaited<ReturnType<typeof startPostgres>>;
    beforeAll(async () => {
      server = await startPostgres(pgCtl);
    });
    afterAll(() => server.remove());
    suite(async () => {
      const database = `holdout_${randomBytes(6).toString("hex")}`;
      await query(server.url, `create database ${database}`);
      return { url: new URL(database, server.url).href };
    });
  });
}
