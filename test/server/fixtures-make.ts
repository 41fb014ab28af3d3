/*
 * Adds the fixtures for a new layout of the store: npx tsx test/server/fixtures-make.ts NAME
 * Those of earlier layouts are never made again: that they still open is the point.
 */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { SNAPSHOT_EVERY } from "../../server/match/store/snapshots.ts";
import { PACKS } from "../../shared/games/horror/packs/catalogue.ts";
import { Party } from "../chaos/party.ts";
import { unsupervised } from "../chaos/supervisor.ts";
import { loseMission, newCampaign, startMission } from "../support/campaigns.ts";
import { FakeClock } from "../support/clock.ts";
import { seededRandom } from "../support/dice.ts";
import { MATCHES } from "../support/matches.ts";
import { startPostgres } from "../support/postgres.ts";
import { PROGRAMS } from "../support/programs.ts";
import { newAuthor, packNamed, startPackMatch } from "../support/published-packs.ts";
import { runSql } from "../support/run-sql.ts";
import { endMatch, VICTORY } from "../support/scripted-ending.ts";
import { startTestServer } from "../support/server.ts";
import { call } from "../support/visitors.ts";

/** `underWay` is how many actions a running match gets: for one of them, a snapshot and some more. */
const horror = { game: "horror", ...MATCHES.horror.setUps[1], underWay: SNAPSHOT_EVERY + 2 };
const hive = { game: "hive", ...MATCHES.hive.setUps[1], underWay: 8 };
const daily = { ...hive, options: { ...hive.options, pace: "daily", earlyDays: true, dayLimit: 10 } };

const STAGES = {
  seating: (party) => party.together(([host]) => host.sit(party.lineups[0])),
  async playing(party, random, { underWay }) {
    await party.start();
    const canUndo = () => party.view.undoSeat !== undefined;
    const playUntil = async (holds) => {
      while (!party.isOver && !holds()) await party.move(random);
    };
    await playUntil(canUndo);
    if (canUndo()) await party.ask(party.view.undoSeat);
    await playUntil(() => party.view.version >= underWay);
  },
  over: (party, random) => party.start().then(() => party.finish(random)),
};

/** A campaign between its missions, and one in its second. */
async function playCampaigns({ origin }) {
  const campaigns = [];
  for (const isPlaying of [false, true]) {
    const { code, members } = await newCampaign(origin);
    await loseMission(members);
    if (isPlaying) await startMission(members);
    const { state, match, chapters } = await members[0].read();
    campaigns.push({ code, players: members.map(({ player }) => player), known: { state, match, chapters } });
  }
  return campaigns;
}

/** A listed pack that has been played, a copy of it, and a withdrawn version whose table has yet to start. */
async function publishPacks(server) {
  const [ann, zoe] = [await newAuthor(server.origin, "Ann"), await newAuthor(server.origin, "Zoë")];
  const { id } = await ann.publish(packNamed("Cellar"));
  await ann.list(id);
  await endMatch(server, await startPackMatch(server.origin, ann, id), [VICTORY]);
  const copy = await zoe.publish({ ...(await zoe.download(id)), name: "Deeper" });
  const withdrawn = await zoe.publish(packNamed("Attic"));
  const { code } = await zoe.openTable(withdrawn.id);
  await zoe.withdraw(withdrawn.id);
  const { cover: _, ...original } = await ann.read(id);
  return { original, copy: { id: copy.id, credits: copy.credits }, table: { code, host: zoe.player } };
}

/** Fills a store, and gives what its players know of it. */
async function fill(location) {
  const clock = new FakeClock();
  const server = await startTestServer({ location, clock });
  const random = seededRandom(1);
  const tables = [];
  for (const [status, reach] of Object.entries(STAGES)) {
    for (const setUp of [horror, hive, ...(status === "playing" ? [daily] : [])]) {
      // A match that ends too soon is kept as well.
      do {
        const party = await Party.open(unsupervised(server), setUp);
        await reach(party, random, setUp);
        const { code, players, lineups } = party;
        tables.push({ game: setUp.game, code, players, lineups, known: await party.known() });
        await party.leave();
        console.log(`${setUp.game} ${code}: ${party.view.status}, ${party.view.version} actions`);
      } while (tables.at(-1).known.view.status !== status);
    }
  }
  const [{ token }] = tables[0].players;
  const body = { lineup: hive.lineups[0] };
  const saved = await call(server.origin, "PUT", "/me/lineups/hive/Zoë's Rats", { token, body });
  const draft = {
    savedAt: clock.now(),
    document: { version: 1, pack: { ...PACKS.classic, name: "Zoë's draft" } },
  };
  await call(server.origin, "PUT", "/me/drafts/000000000001", { token, body: { ...draft, replaces: null } });
  const campaigns = await playCampaigns(server);
  const packs = await publishPacks(server);
  await server.stop();
  return { now: clock.now(), gangs: { token, saved: saved.body }, tables, campaigns, packs, draft };
}

const fixtures = fileURLToPath(new URL(`../fixtures/stores/${process.argv[2] ?? ""}`, import.meta.url));
mkdirSync(fixtures);
const write = (name, text) => writeFileSync(join(fixtures, name), text);

const folder = mkdtempSync(join(tmpdir(), "holdout-data-"));
write("sqlite.json", JSON.stringify(await fill({ folder })));
await runSql({ folder }, `vacuum into '${join(fixtures, "holdout.sqlite").replaceAll("'", "''")}'`);
rmSync(folder, { recursive: true });

const postgres = await startPostgres(PROGRAMS.postgres.found);
try {
  write("postgres.json", JSON.stringify(await fill({ url: postgres.url })));
  const pgDump = join(dirname(PROGRAMS.postgres.found), "pg_dump");
  const dump = execFileSync(pgDump, ["--inserts", "--no-owner", postgres.url], {
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  // Lines for psql alone are left out, so that a driver can run it.
  write("postgres.sql", dump.replace(/^\\.*\n/gm, ""));
} finally {
  postgres.remove();
}
