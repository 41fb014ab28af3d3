import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect, sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openServerStore, openStore } from "../../../server/match/store/match-store.ts";
import { log } from "../../../server/platform/log.ts";
import { migrate, migrationsIn } from "../../../server/store/migrate.ts";
import { SQLITE_FILE } from "../../../server/store/sqlite.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { IS_POSIX } from "../../support/platform.ts";
import { buildProgram } from "../../support/process.ts";
import { startTestServer } from "../../support/server.ts";
import { call } from "../../support/visitors.ts";

const SOON = { timeout: 15_000 };

let program: Awaited<ReturnType<typeof buildProgram>>;
beforeAll(async () => {
  program = await buildProgram();
});
afterAll(() => program.remove());

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "holdout-data-"));
  chmodSync(folder, 0o755);
  onTestFinished(() => {
    chmodSync(folder, 0o755);
    rmSync(folder, { recursive: true });
  });
  return folder;
}

async function newStore() {
  const folder = newFolder();
  await (await openStore({ folder }, GAMES)).close();
  return { folder, file: join(folder, SQLITE_FILE) };
}

test("an earlier release's store is upgraded only once its server has stopped", async () => {
  const env = { HOLDOUT_DATA: newFolder() };
  const database = new Sqlite(join(env.HOLDOUT_DATA, SQLITE_FILE));
  database.pragma("journal_mode = wal");
  const old = new Kysely({ dialect: new SqliteDialect({ database }) });
  await migrate(old, { to: "006-matchings" });

  for (const command of [["serve"], ["players", "zoe"]]) {
    expect(await program.run(command, env)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/was not upgraded: stop the old server first\.\n$/),
    });
  }
  expect(await migrationsIn(old)).toHaveLength(6);
  await old.destroy();

  const server = await program.serve(env);
  await call(server.origin, "POST", "/players", { body: { name: "Zoe" } });
  expect((await program.run(["players", "zoe"], env)).stdout).toContain("Zoe");
  await server.kill("SIGTERM");
});

test("a second server on one folder refuses, the commands work, and a kill frees the folder", async () => {
  const env = { HOLDOUT_DATA: newFolder() };
  const first = await program.serve(env);
  await call(first.origin, "POST", "/players", { body: { name: "Zoe" } });

  expect(await program.run(["serve"], env)).toEqual({
    status: 1,
    stdout: "",
    stderr: `Another Holdout server is using the store in ${env.HOLDOUT_DATA}: stop it, or give this one its own HOLDOUT_DATA.\n`,
  });
  expect((await program.run(["players", "zoe"], env)).stdout).toContain("Zoe");
  expect((await fetch(`${first.origin}/readyz`)).status).toBe(200);

  await first.kill("SIGKILL");
  await (await program.serve(env)).kill();
});

test("a store that cannot grow makes the server unready until it can", async () => {
  const errors = vi.spyOn(log, "error").mockImplementation(() => {});
  const server = await startTestServer();
  onTestFinished(() => server.stop());
  const readiness = async () => (await fetch(`${server.origin}/readyz`)).status;
  const signUp = async () =>
    (await call(server.origin, "POST", "/players", { body: { name: "Zoe" } })).status;

  // SQLite raises this to the present size.
  await sql`pragma max_page_count = 1`.execute(server.store.db);
  await expect.poll(signUp, { ...SOON, interval: 0 }).toBe(503);
  await expect.poll(readiness, SOON).toBe(503);
  // A small write would still fit, and must not pass for a recovery.
  expect(await server.services.store.health.check()).toBe(false);

  await sql`pragma max_page_count = 100000`.execute(server.store.db);
  await expect.poll(readiness, SOON).toBe(200);
  expect(errors).toHaveBeenCalledOnce();
});

test("commits are flushed through the drive's cache on macOS too", async () => {
  const store = await openStore({ folder: newFolder() }, GAMES);
  onTestFinished(() => store.close());
  expect((await sql`pragma fullfsync`.execute(store.db)).rows).toEqual([{ fullfsync: 1 }]);
});

test.each([
  [
    "is no database",
    (file) => writeFileSync(file, "Not a database. ".repeat(100)),
    "opened: file is not a database",
  ],
  [
    "has lost a table",
    (file) => new Sqlite(file).exec("drop table removals").close(),
    "used: no such table: removals",
  ],
])("a store that %s gets one sentence at start-up", async (_, damage, why) => {
  const { folder, file } = await newStore();
  damage(file);
  expect(await program.run(["serve"], { HOLDOUT_DATA: folder })).toMatchObject({
    status: 1,
    stderr: `The store in ${folder} (HOLDOUT_DATA) cannot be ${why}.\n`,
  });
});

/** Root may write anything, so it becomes another user, once it has loaded code that only root may be able to read. */
const OPEN_AS_USER = `
  import { exitOnOperatorError } from "./server/platform/errors.ts";
  import { openServerStore, openStore } from "./server/match/store/match-store.ts";
  const [, scratch, folder] = process.argv;
  await (await openStore({ folder: scratch }, [])).close();
  if (process.getuid() === 0) process.setuid("nobody");
  await openServerStore({ folder }, [], { isClustered: false }).catch(exitOnOperatorError);`;

describe.runIf(IS_POSIX)("file modes", () => {
  async function modesWhileServing(folder) {
    const store = await openServerStore({ folder }, GAMES, { isClustered: false });
    onTestFinished(() => store.close());
    return Object.fromEntries(
      readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mode & 0o777]),
    );
  }
  const PRIVATE = {
    "holdout.lock": 0o600,
    "holdout.sqlite": 0o600,
    "holdout.sqlite-shm": 0o600,
    "holdout.sqlite-wal": 0o600,
  };

  test("a new store is private in a folder that is not", async () => {
    expect(await modesWhileServing(newFolder())).toEqual(PRIVATE);
  });

  test("an earlier release's store becomes private, with the files that a crash left", async () => {
    const folder = newFolder();
    const file = join(folder, SQLITE_FILE);
    cpSync(join("test/fixtures/stores/006", SQLITE_FILE), file);
    chmodSync(file, 0o644);
    const crash = `
      require("better-sqlite3")(process.argv[1]).exec("pragma journal_mode = wal; insert into settings values ('a', 'b')");
      process.kill(process.pid, "SIGKILL");`;
    spawnSync(process.execPath, ["--eval", crash, file]);
    expect(statSync(`${file}-wal`).mode & 0o777).toBe(0o644);
    expect(await modesWhileServing(folder)).toEqual(PRIVATE);
  });

  test.each([
    ["file", 0o777, 0o444],
    ["folder", 0o555, 0o666],
  ])("a read-only %s gets one sentence at start-up", async (_, folderMode, fileMode) => {
    const { folder, file } = await newStore();
    chmodSync(file, fileMode);
    chmodSync(folder, folderMode);
    const words = ["--import=tsx", "--input-type=module", "--eval", OPEN_AS_USER, newFolder(), folder];
    const { status, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
    expect(stderr).toMatch(/^The store in .+ cannot be opened: EACCES.+ must be writable by .+\.\n$/);
    expect(status).toBe(1);
  });
});
