// Uses the package as someone who has only its tarball would. It needs the npm registry, so `npm test` leaves it out.
import assert from "node:assert/strict";
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { chromium } from "playwright-core";
import manifest from "../../package.json" with { type: "json" };
import { type Client, connect, hive } from "../../sdk/index.ts";
import { writeGangList } from "../../shared/games/hive/list/write.ts";
import { IS_POSIX, pathsIn } from "../support/platform.ts";
import { startPostgres } from "../support/postgres.ts";
import { PROGRAMS } from "../support/programs.ts";
import { Installation, ROOT } from "./installation.ts";

const NEEDED = [
  /^(package\.json|README\.md|LICENSE|docs\/protocol\.md|examples\/bot\.js)$/,
  /^dist\/(server|sdk)\/([\w-]+\.mjs|licenses\.md)$/,
  /^dist\/pack\.schema\.json$/,
  /^dist\/types\/(sdk|shared)\/.+\.d\.ts$/,
  /^dist\/client\/.+\.(html|js|json|css|woff2?|svg|png|jpg|webmanifest|md)$/,
  /^dist\/client\/assets\/.+\.(js|css|svg)\.(gz|br)$/,
];
const COMMANDS = [
  "serve",
  "gang",
  "verify",
  "backup",
  "restore",
  "migrate",
  "players",
  "packs",
  "remove",
  "pack",
  "simulate",
  "help",
];

const installed = new Installation();
const holdout = (...words) => installed.run([...installed.command, ...words]);
const inFolder = (file) => join(installed.folder, file);

function needed(program) {
  return PROGRAMS[program].found ?? assert.fail(`Cannot run ${PROGRAMS[program].missing}.`);
}

function packedFiles() {
  return pathsIn(installed.package).filter(
    (file) => !file.startsWith("node_modules") && statSync(join(installed.package, file)).isFile(),
  );
}

describe("the installed package", { timeout: 900_000 }, () => {
  before(() => installed.install());
  after(() => installed.remove());

  test("holds only what it needs", () => {
    const strays = packedFiles().filter((file) => !NEEDED.some((kind) => kind.test(file)));
    assert.deepEqual(strays, []);
  });

  test("depends on just what it imports", () => {
    const imported = packedFiles()
      .filter((file) => /\.(mjs|d\.ts)$/.test(file))
      .map((file) => readFileSync(join(installed.package, file), "utf8"))
      .flatMap((code) => [
        ...code.matchAll(/(?:^(?:import|export) (?:.* from )?|\bimport\()"((?:@[\w-]+\/)?\w[\w.:-]*)/gm),
      ])
      .map(([, name]) => name)
      .filter((name) => !isBuiltin(name));
    assert.deepEqual([...new Set(imported)].sort(), Object.keys(manifest.dependencies));
  });

  test("tells its version, and has help for every command", () => {
    assert.equal(holdout("--version"), `${manifest.version}\n`);
    assert.deepEqual(holdout("--help").match(/(?<=^ {2})[a-z]+/gm), COMMANDS);
    for (const command of [...COMMANDS.slice(0, -1), "remove player", "remove match"])
      assert.match(holdout(...command.split(" "), "--help"), new RegExp(`^Usage: holdout ${command} `));
    assert.throws(() => holdout("srve"), /unknown command 'srve'\n\(Did you mean serve\?\)/);
  });

  test("reads a gang list", () => {
    const list = writeGangList(hive.readyMade()[0].lineup);
    writeFileSync(inFolder("gang.txt"), list);
    assert.equal(holdout("gang", "gang.txt"), list);
  });

  test("exports and checks a pack, and ships its JSON Schema", () => {
    writeFileSync(inFolder("classic.json"), holdout("pack", "export", "classic"));
    assert.match(holdout("pack", "check", "classic.json"), /can be played/);
    assert.equal(
      readFileSync(join(installed.package, "dist/pack.schema.json"), "utf8"),
      holdout("pack", "schema"),
    );
  });

  test("simulates matches", () => {
    for (const game of ["horror", "hive"]) {
      const tally = JSON.parse(holdout("simulate", "--game", game, "--matches", "1", "--json"));
      assert.deepEqual([tally.finished, tally.refused], [1, 0]);
    }
  });

  test("exports the rules, with types that a strict project can compile", () => {
    cpSync(join(ROOT, "test/package/consumer.mts"), inFolder("consumer.mts"));
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    installed.run([process.execPath, tsc, "--strict", "--module", "nodenext", "consumer.mts"]);
    assert.equal(installed.run([process.execPath, "consumer.mjs"]), "true\n");
  });

  describe("with no command, serves", () => {
    let server: Awaited<ReturnType<Installation["start"]>>;
    let host: Client;
    let link: string;

    before(async () => {
      server = await installed.start(installed.command, { PORT: "0", HOLDOUT_BOT_PAUSE_MS: "0" });
      const [, origin] = /Local: +(\S+)/.exec(server.greeting);
      host = await connect(origin, { name: "Ann" });
      link = await host.openTable(hive, { teams: 2, dayLimit: 3 });
    });

    test("a match between the example bot and one of its own, whose replay verifies", async (context) => {
      const visit = await host.join(link);
      context.after(() => visit.leave());
      const movers = new Set();
      visit.on("action", ({ seat }) => movers.add(seat));
      await visit.request("addBot", {});
      cpSync(join(installed.package, "examples/bot.js"), inFolder("bot.mjs"));
      const bot = await installed.start([process.execPath, "bot.mjs", link]);
      await visit.request("start");

      const { status, stdout, stderr } = await bot.ended;
      assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
      assert.equal(stdout, `${bot.greeting}${(await visit.until(() => visit.result)).summary}\n`);
      assert.ok(movers.has(0) && movers.has(1));

      const replay = await host.call("GET", `/tables/${visit.view.code}/replay`);
      writeFileSync(inFolder("replay.json"), JSON.stringify(replay));
      assert.ok(holdout("verify", "replay.json").includes(visit.view.seedHash));
    });

    test("its client, which draws that match in a browser", async (context) => {
      const browser = await chromium.launch({
        executablePath: needed("chromium"),
        args: ["--no-proxy-server"],
      });
      context.after(() => browser.close());
      const page = await browser.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
      await page.goto(link);
      await page.locator(".viewport-canvas canvas").waitFor({ timeout: 120_000 });
      assert.deepEqual(faults, []);
    });

    test("its scripts compressed, and named in the page of that match", async () => {
      const [path] = /\/assets\/view-[^"]+\.js/.exec(await (await fetch(link)).text());
      for (const encoding of ["gzip", "br"]) {
        const response = await fetch(new URL(path, link), { headers: { "accept-encoding": encoding } });
        assert.equal(response.headers.get("content-encoding"), encoding);
        assert.equal(
          await response.text(),
          readFileSync(join(installed.package, "dist/client", path), "utf8"),
        );
      }
    });

    test("while the host backs up, finds a player, and removes a player and a match", async () => {
      assert.match(holdout("backup", "copy.sqlite"), /^Backed up .+ to copy\.sqlite\.\n$/);
      assert.ok(statSync(inFolder("copy.sqlite")).size > 0);
      const [id] = holdout("players", "Dicey").split(" ");
      assert.match(holdout("remove", "player", id), /^Removed "Dicey"/);
      assert.match(holdout("remove", "match", link), /^Removed table/);
      await assert.rejects(host.join(link), /Whoever runs the server removed the table/);
    });

    test("until it is told to stop, and has logged no fault", async () => {
      server.stop();
      const { status, stderr } = await server.ended;
      assert.equal(status, IS_POSIX ? 0 : null);
      assert.doesNotMatch(stderr, /"level":"(warn|error|fatal)"/);
    });
  });

  test("moves that store to PostgreSQL", async (context) => {
    const postgres = await startPostgres(needed("postgres"));
    context.after(() => postgres.remove());
    const env = { DATABASE_URL: postgres.url };
    installed.run([...installed.command, "migrate"], env);
    assert.match(installed.run([...installed.command, "players", "Ann"], env), /"Ann"\n$/);
  });
});
