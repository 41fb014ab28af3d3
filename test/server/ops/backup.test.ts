import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Party } from "../../chaos/party.ts";
import { Supervisor } from "../../chaos/supervisor.ts";
import { seededRandom } from "../../support/dice.ts";
import { MATCHES } from "../../support/matches.ts";
import { IS_POSIX } from "../../support/platform.ts";
import { buildProgram } from "../../support/process.ts";
import { runSql } from "../../support/run-sql.ts";

let program: Awaited<ReturnType<typeof buildProgram>>;
beforeAll(async () => {
  program = await buildProgram();
  await (await program.serve()).kill("SIGTERM");
});
afterAll(() => program.remove());

const newFolder = () => mkdtempSync(join(program.folder, "folder-"));
const openHorror = (supervisor) => Party.open(supervisor, { game: "horror", ...MATCHES.horror.setUps[0] });

/** Backs up the store in `HOLDOUT_DATA`, and gives a folder to which the copy has been restored. */
async function backUpAndRestore(HOLDOUT_DATA) {
  const folder = newFolder();
  const file = "Tom's copy.sqlite";
  expect(await program.run(["backup", file], { HOLDOUT_DATA, INIT_CWD: folder })).toEqual({
    status: 0,
    stdout: `Backed up ${join(HOLDOUT_DATA, "holdout.sqlite")} to ${file}.\n`,
    stderr: "",
  });
  expect(readdirSync(folder)).toEqual([file]);
  if (IS_POSIX) expect(statSync(join(folder, file)).mode & 0o777).toBe(0o600);
  renameSync(join(folder, file), join(folder, "holdout.sqlite"));
  expect(await runSql({ folder }, "pragma integrity_check")).toEqual([{ integrity_check: "ok" }]);
  return folder;
}

test("a backup taken during play holds all that came before it, and plays on", async () => {
  const HOLDOUT_DATA = newFolder();
  const supervisor = new Supervisor(program, { HOLDOUT_DATA });
  const random = seededRandom(1);
  const party = await openHorror(supervisor);
  await party.start();
  while (party.view.version < 10) await party.move(random);

  let folder: string | undefined;
  const playing = async () => {
    while (!folder && !party.isOver) await party.move(random);
  };
  await Promise.all([playing(), backUpAndRestore(HOLDOUT_DATA).then((made) => (folder = made))]);

  const restored = new Party(new Supervisor(program, { HOLDOUT_DATA: folder }), { ...party, game: "horror" });
  const log = await restored.log();
  expect(log.length).toBeGreaterThanOrEqual(10);
  expect(log).toEqual((await party.log()).slice(0, log.length));
  await restored.finish(random);
});

test("a backup after a crash holds what was still in the write-ahead log", async () => {
  const HOLDOUT_DATA = newFolder();
  const supervisor = new Supervisor(program, { HOLDOUT_DATA });
  const { code } = await openHorror(supervisor);
  await (await supervisor.server).kill();
  const folder = await backUpAndRestore(HOLDOUT_DATA);
  expect(await runSql({ folder }, "select code from matches")).toEqual([{ code }]);
});

test.each([
  ["a file that exists", "old", {}, /^old exists already: name a new file\.\n$/],
  ["a folder", "damaged", {}, /^damaged exists already/],
  ["a missing folder", "nowhere/copy", {}, / to nowhere\/copy: there is no such folder\.\n$/],
  ["SQLite's own name", "holdout.sqlite-wal", {}, /^SQLite would take/],
  ["no store", "copy", { HOLDOUT_DATA: "nowhere" }, /^There is no store in .*nowhere: set HOLDOUT_DATA/],
  ["a damaged store", "copy", { HOLDOUT_DATA: "damaged" }, /^Cannot back up .*: file is not a database\.\n$/],
  ["PostgreSQL", "copy", { DATABASE_URL: "postgres:///unused" }, /back it up with pg_dump\.\n$/],
])("%s gets one sentence, and nothing is written", async (_, file, env, sentence) => {
  const folder = newFolder();
  writeFileSync(join(folder, "old"), "kept");
  mkdirSync(join(folder, "damaged"));
  writeFileSync(join(folder, "damaged/holdout.sqlite"), "This is no database.");
  const store = env.HOLDOUT_DATA && { HOLDOUT_DATA: join(folder, env.HOLDOUT_DATA) };

  expect(await program.run(["backup", file], { ...env, ...store, INIT_CWD: folder })).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(sentence),
  });
  expect(readdirSync(folder)).toEqual(["damaged", "old"]);
  expect(readFileSync(join(folder, "old"), "utf8")).toBe("kept");
});
