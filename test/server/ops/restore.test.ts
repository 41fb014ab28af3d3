import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { hashSeed } from "../../../shared/engine/dice.ts";
import { Party } from "../../chaos/party.ts";
import { unsupervised } from "../../chaos/supervisor.ts";
import { duelAt, firstIntent, nextMove } from "../../sdk/visits.ts";
import { seededRandom } from "../../support/dice.ts";
import { MATCHES } from "../../support/matches.ts";
import { buildProgram } from "../../support/process.ts";
import { PROGRAMS } from "../../support/programs.ts";
import { author, newAuthor, packNamed, startPackMatch } from "../../support/published-packs.ts";
import { runSql } from "../../support/run-sql.ts";
import { startTestServer } from "../../support/server.ts";
import { describeStores, envOf } from "../../support/stores.ts";
import { call } from "../../support/visitors.ts";

const program = await buildProgram();
afterAll(() => program.remove());

const newFolder = () => mkdtempSync(join(program.folder, "folder-"));
const postgresTool = (name, ...words) => execFileSync(join(dirname(PROGRAMS.postgres.found), name), words);

async function backUp(location) {
  const file = join(newFolder(), "backup");
  if (location.url) postgresTool("pg_dump", "--format=custom", `--file=${file}`, location.url);
  else expect((await program.run(["backup", file], envOf(location))).status).toBe(0);
  return file;
}

/** Puts a backup in an empty store without `holdout restore`. */
function load(file, { url, folder }) {
  if (url) postgresTool("pg_restore", "--no-owner", "--single-transaction", `--dbname=${url}`, file);
  else copyFileSync(file, join(folder, "holdout.sqlite"));
}

async function restore(file, location) {
  if (location.url) load(file, location);
  const { stdout, stderr } = await program.run(
    location.url ? ["restore"] : ["restore", file],
    envOf(location),
  );
  return stdout + stderr;
}

async function withServer(location, work, port) {
  const server = await startTestServer({ location, port });
  return work(server).finally(() => server.stop());
}

const seedsIn = (location) => runSql(location, "select code, seed, reseeds from matches order by code");

describeStores("a restore", (newLocation) => {
  /** A backup with a table at each stage. */
  async function backUpTables() {
    const location = await newLocation();
    return withServer(location, async (server) => {
      const open = () => Party.open(unsupervised(server), { game: "horror", ...MATCHES.horror.setUps[0] });
      const [unstarted, underWay, over] = [await open(), await open(), await open()];
      await over.start();
      await over.visitors[0].request("resign");
      await underWay.start();
      const random = seededRandom(1);
      while (underWay.view.version < 3) await underWay.move(random);
      return { file: await backUp(location), seeds: await seedsIn(location), unstarted, underWay, over };
    });
  }

  test("brings back packs, their matches and drafts", async () => {
    const [location, copy] = [await newLocation(), await newLocation()];
    const draft = "/me/drafts/abcdefghijkl";
    const { file, player, paths, answers } = await withServer(location, async ({ origin }) => {
      const ann = await newAuthor(origin, "Ann");
      const { id } = await ann.publish(packNamed("Cellar"));
      await ann.list(id);
      const code = await startPackMatch(origin, ann, id);
      await ann.ask("PUT", draft, { savedAt: 1, replaces: null, document: { pack: packNamed("影") } });
      const paths = ["/packs", `/packs/${id}/file`, `/tables/${code}/pack`, draft];
      const answers = await Promise.all(paths.map((path) => ann.ask("GET", path)));
      return { file: await backUp(location), player: ann.player, paths, answers };
    });
    const cellar = { name: "Cellar" };
    expect(answers).toMatchObject([
      { packs: [cellar] },
      cellar,
      cellar,
      { document: { pack: { name: "影" } } },
    ]);

    expect(await restore(file, copy)).toContain("1 under way");
    await withServer(copy, async ({ origin }) => {
      expect(await Promise.all(paths.map((path) => author(origin, player).ask("GET", path)))).toEqual(
        answers,
      );
    });
  });

  test("gives new seeds each time, whether the command or the server notices it", async () => {
    const { file, seeds, unstarted, underWay, over } = await backUpTables();
    const copies = [await newLocation(), await newLocation(), await newLocation()];
    for (const copy of copies.slice(0, 2)) {
      expect(await restore(file, copy)).toContain("new seeds for 1 unstarted table and 1 under way");
    }
    load(file, copies[2]);
    await withServer(copies[2], async () => {});

    const rowOf = (rows, party) => rows.find(({ code }) => code === party.code);
    const fresh = new Set(seeds.map(({ seed }) => seed));
    for (const copy of copies) {
      const rows = await seedsIn(copy);
      const { seed, reseeds } = rowOf(rows, underWay);
      expect(rowOf(rows, over)).toEqual(rowOf(seeds, over));
      expect([seed, JSON.parse(reseeds)]).toMatchObject([rowOf(seeds, underWay).seed, [{ from: 4 }]]);
      fresh.add(rowOf(rows, unstarted).seed).add(JSON.parse(reseeds)[0].seed);
      // An ordinary start is no restore.
      await withServer(copy, async () => {});
      expect(await seedsIn(copy)).toEqual(rows);
    }
    expect(fresh.size).toBe(seeds.length + 2 * copies.length);
  });

  test("can be repeated, shows no seed before the end, and leaves a replay that verifies", async () => {
    const { file, underWay } = await backUpTables();
    const [first, second] = [await newLocation(), await newLocation()];
    const rejoin = (server) => new Party(unsupervised(server), { ...underWay, game: "horror" });
    const random = seededRandom(2);
    await restore(file, first);
    const again = await withServer(first, async (server) => {
      const party = rejoin(server);
      await party.together();
      await party.move(random);
      return backUp(first);
    });
    await restore(again, second);

    await withServer(second, async (server) => {
      const party = rejoin(server);
      await party.together();
      const replay = async () =>
        JSON.stringify((await call(server.origin, "GET", `/tables/${party.code}/replay`)).body);
      const { seed, reseeds } = await server.store.matches.load(party.code);
      expect(party.view.reseeds).toEqual(
        [4, 5].map((from, index) => ({ from, seedHash: hashSeed(reseeds[index].seed) })),
      );
      const shown = Buffer.concat([...party.visitors[0].frames, Buffer.from(await replay())]);
      for (const secret of [seed, ...reseeds.map((each) => each.seed)]) {
        expect([shown.includes(hashSeed(secret)), shown.includes(secret)]).toEqual([true, false]);
      }

      await party.finish(random);
      expect(party.view.reseeds).toMatchObject(reseeds);
      const { status, stdout } = await program.run(["verify", "-"], {}, await replay());
      expect([status, stdout]).toEqual([0, expect.stringContaining("follow from 3 seeds")]);
      expect(stdout).toContain(`From the start: ${hashSeed(seed)}`);
      expect(stdout).toContain(`From action 5: ${hashSeed(reseeds[1].seed)}`);
    });
  });

  test("is refused while a server runs on the store", async () => {
    const location = await newLocation();
    await withServer(location, async (server) => {
      await Party.open(unsupervised(server), { game: "horror", lineups: [[]] });
      const before = await seedsIn(location);
      expect(await program.run(["restore"], envOf(location))).toEqual({
        status: 1,
        stdout: "",
        stderr: "A server is using this store, so no seed was changed: stop every node first.\n",
      });
      expect(await seedsIn(location)).toEqual(before);
    });
  });
});

test("visits play on through a restore, and a move made for the lost actions is not played", async () => {
  const [before, after] = [{ folder: newFolder() }, { folder: newFolder() }];
  const server = await program.serve(envOf(before));
  const { visits } = await duelAt(server.origin);
  const file = await backUp(before);
  for (let version = 2; version <= 4; version++) {
    const move = await nextMove(visits);
    await move.play(move.intent);
    await Promise.all(visits.map((visit) => visit.until((view) => view.version === version)));
  }
  const lost = await nextMove(visits);
  await server.kill();
  await restore(file, after);
  const restored = await program.serve({ ...envOf(after), PORT: String(server.port) });
  onTestFinished(() => restored.kill());

  expect(await lost.play(lost.intent)).toBe(false);
  await Promise.all(
    visits.map(async (visit) => {
      for await (const move of visit.moves()) await move.play(firstIntent(move));
    }),
  );
  for (const { view } of visits) expect(view).toMatchObject({ status: "over", reseeds: [{ from: 2 }] });
});

test.each([
  ["a missing file", ["nothing"], {}, /^There is no file nothing\.\n$/],
  ["a folder", ["used"], {}, /^There is no file used\.\n$/],
  ["a file that is no database", ["notes"], {}, /^Cannot restore notes to .*: file is not a database\.\n$/],
  ["another program's database", ["foreign"], {}, /^foreign is not a backup of Holdout's\.\n$/],
  ["a newer release's backup", ["newer"], {}, /^The store is from a newer release/],
  [
    "a folder with a store's log",
    ["newer"],
    { HOLDOUT_DATA: "used" },
    /holdout\.sqlite-wal exists already: stop/,
  ],
  [
    "a file for PostgreSQL",
    ["newer"],
    { DATABASE_URL: "postgres:///unused" },
    /load the dump with pg_restore/,
  ],
  ["no file and no store", [], {}, /^There is no store in /],
])("%s gets one sentence, and no store is made", async (_, words, env, sentence) => {
  const folder = newFolder();
  writeFileSync(join(folder, "notes"), "This is no database.");
  mkdirSync(join(folder, "used"));
  writeFileSync(join(folder, "used/holdout.sqlite-wal"), "kept");
  new Sqlite(join(folder, "foreign")).exec("create table settings (name, value)").close();
  new Sqlite(join(folder, "newer"))
    .exec("create table kysely_migration as select '999-later' as name")
    .close();

  const HOLDOUT_DATA = join(folder, env.HOLDOUT_DATA ?? "data");
  expect(await program.run(["restore", ...words], { ...env, HOLDOUT_DATA, INIT_CWD: folder })).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(sentence),
  });
  expect(existsSync(join(HOLDOUT_DATA, "holdout.sqlite"))).toBe(false);
  expect(readFileSync(join(folder, "used/holdout.sqlite-wal"), "utf8")).toBe("kept");
});
