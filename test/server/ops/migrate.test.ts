import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { connect } from "../../../server/store/connect.ts";
import { SQLITE_FILE } from "../../../server/store/sqlite.ts";
import { describeWith } from "../../support/needs.ts";
import { startPostgres } from "../../support/postgres.ts";
import { buildProgram } from "../../support/process.ts";
import { runSql } from "../../support/run-sql.ts";
import { query } from "../../support/stores.ts";
import { newPlayer } from "../../support/visitors.ts";
import { expectToPlayOn, KEPT_STORES, restore } from "../fixtures.ts";

/** Every row of every table, in no order. */
async function contentsOf(location) {
  const db = await connect(location);
  const contents = {};
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    contents[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  await db.destroy();
  return contents;
}

describeWith("postgres", "holdout migrate", (pgCtl) => {
  let program: Awaited<ReturnType<typeof buildProgram>>;
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    [program, postgres] = await Promise.all([buildProgram(), startPostgres(pgCtl)]);
  });
  afterAll(() => Promise.all([program.remove(), postgres.remove()]));

  let databases = 0;
  async function newPlaces(fixture?) {
    const name = `holdout_${++databases}`;
    await query(postgres.url, `create database ${name}`);
    const folder = mkdtempSync(join(program.folder, "data-"));
    const known = fixture && (await restore(fixture, { folder }));
    return { folder, url: new URL(name, postgres.url).href, known };
  }
  const migrate = ({ folder, url }) => program.run(["migrate"], { HOLDOUT_DATA: folder, DATABASE_URL: url });
  const refusal = (sentence) => ({ status: 1, stdout: "", stderr: expect.stringMatching(sentence) });
  const tablesAt = async (url) =>
    (await query(url, "select tablename from pg_tables where schemaname = 'public'")).rows;

  test("the oldest store is left as it was, and its matches play on in PostgreSQL", async () => {
    const { folder, url, known } = await newPlaces(KEPT_STORES[0]);
    const bytes = () => readFileSync(join(folder, SQLITE_FILE));
    const before = bytes();
    const { status, stdout, stderr } = await migrate({ folder, url });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toContain(` ${known.tables.length}  matches\n`);
    expect([bytes().equals(before), readdirSync(folder)]).toEqual([true, [SQLITE_FILE]]);

    expect(await contentsOf({ url })).toEqual(await contentsOf({ folder }));
    await expectToPlayOn({ url }, known);
  });

  test("every value arrives exactly, from a table of more than one batch too", async () => {
    const { folder, url, known } = await newPlaces(KEPT_STORES.at(-1));
    const [{ code, players }] = known.tables;
    await runSql(
      { folder },
      `insert into ratings (player, game, mu, sigma, shown, matches)
       values ('${players[0].id}', 'hive', 0.1 + 0.2, 25 / 3.0, 7, 1)`,
    );
    await runSql(
      { folder },
      `with recursive lines (n) as (select 1 union all select n + 1 from lines where n < 1001)
       insert into chat (match, line, channel, player, name, text, at)
       select '${code}', n, 'table', 'p', 'Zoë', '𝄞 \\ '' $1 ' || n, 1900000000000 from lines`,
    );
    expect((await migrate({ folder, url })).stdout).toContain(" 1001  chat\n");
    expect(await contentsOf({ url })).toEqual(await contentsOf({ folder }));
    expect(await migrate({ folder, url })).toEqual(refusal(/^The database at DATABASE_URL is not empty/));
  });

  test.each([
    [
      "update actions set rolls = 'many' where version = 3",
      /^Nothing was copied: in the table "actions", .*many/,
    ],
    ["create table notes (text)", /^Nothing was copied: in the table "notes", .*does not exist/],
    ["insert into kysely_migration values ('999-future', '2040-01-01')", /newer release.*999-future/],
    ["drop table kysely_migration", /is not a store of Holdout's/],
  ])("after `%s` it says why, and leaves the database empty", async (damage, sentence) => {
    const places = await newPlaces(KEPT_STORES.at(-1));
    await runSql({ folder: places.folder }, damage);
    expect(await migrate(places)).toEqual(refusal(sentence));
    expect(await tablesAt(places.url)).toEqual([]);
  });

  test("it waits for the server to stop, and then takes what a killed one left in its log", async () => {
    const places = await newPlaces();
    const server = await program.serve({ HOLDOUT_DATA: places.folder });
    const { id } = await newPlayer(server.origin, "Ann");
    expect(await migrate(places)).toEqual(refusal(/is in use.*stop the server first\.\n$/));
    await server.kill();
    expect((await migrate(places)).status).toBe(0);
    expect((await query(places.url, "select id from players")).rows).toEqual([{ id }]);
  });

  test("a missing or unreadable end gets one sentence, and no password", async () => {
    const { folder, url } = await newPlaces();
    expect(await migrate({ folder, url: "" })).toEqual(refusal(/^Set DATABASE_URL/));
    expect(await migrate({ folder, url })).toEqual(refusal(/^There is no store in /));
    writeFileSync(join(folder, SQLITE_FILE), "Not a database. ".repeat(100));
    expect(await migrate({ folder, url })).toEqual(refusal(/cannot be read: file is not a database\.\n$/));
    await restore(KEPT_STORES[0], { folder });
    expect(await migrate({ folder, url: `${url.replace("@", ":hunter2@")}_not` })).toEqual(
      refusal(/^The store at DATABASE_URL cannot be opened: database "\w+" does not exist\.\n$/),
    );
  });

  test("a store in another schema of the database is none of its business", async () => {
    const places = await newPlaces(KEPT_STORES[0]);
    await query(
      places.url,
      `create schema other;
       create table other.kysely_migration as select '999-future' as name;
       create table other.kysely_migration_lock (id text)`,
    );
    expect((await migrate(places)).status).toBe(0);
    expect((await contentsOf({ url: places.url })).matches).toHaveLength(places.known.tables.length);
  });
});
