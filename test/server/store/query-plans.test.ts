import { createECDH } from "node:crypto";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { HERE_MS } from "../../../server/features/campaigns/attendance.ts";
import { matchesOfCampaign } from "../../../server/features/campaigns/store.ts";
import { previewOf } from "../../../server/features/lobby/store.ts";
import { clearTurnNotices } from "../../../server/features/push/store.ts";
import { deleteMatches } from "../../../server/match/store/removals.ts";
import { DAY_MS } from "../../../server/platform/time/spans.ts";
import { GALLERY_ORDERS } from "../../../shared/protocol/packs.ts";
import { TO_QUALIFY } from "../../../shared/protocol/ratings.ts";
import { campaigner, loseMission, newCampaign } from "../../support/campaigns.ts";
import { FakeClock } from "../../support/clock.ts";
import { gang } from "../../support/hive.ts";
import { author, packNamed, startPackMatch } from "../../support/published-packs.ts";
import { growingSteps, recordQueries } from "../../support/query-plans.ts";
import { endMatch, VICTORY } from "../../support/scripted-ending.ts";
import { startTestServer } from "../../support/server.ts";
import {
  copyCampaign,
  copyLastLine,
  copyMatch,
  copyPack,
  copyPlayer,
  longMatch,
  TURN,
} from "../../support/stock.ts";
import { describeStores } from "../../support/stores.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../support/visitors.ts";
import { Seeker } from "../features/queue/seeker.ts";
import { finishedMatch, newPlayers, queueMatch } from "../features/ratings/tables.ts";

const MANY = 1500;

/** Scans and sorts that are allowed: the query, the step of its plan, and what bounds it. */
const EXCEPTIONS = [
  // They stop at once: on a false condition, or at the first entry of an index.
  [/^delete from "\w+" where false$/, /^SCAN/],
  [/from "deadlines" .* limit/, /^SCAN deadlines USING INDEX/],
  // Once in a store's life: the tables that have a clock running.
  [/^select max\(coalesce/, /^SCAN deadlines USING INDEX deadlines_prompt/],
  // A row for each start of a node in eight days, and for each removal in two hours.
  [/from "(heartbeats|removals)"/, /./],
  // One page of a history, and one player's unfinished seats, both with a limit.
  [/limit \? offset \?\) as "page"/, /^SCAN page$/],
  [/"ended_at" is null limit \?\) as "seats"/, /^SCAN seats$|TEMP B-TREE/],
  // One player's latest matches, with a limit, for the missions that they have beaten.
  [/limit (\?|\$\d+)\) as "recent"/, /^SCAN recent$|TEMP B-TREE FOR DISTINCT|^(?!Seq Scan|SCAN)/],
  // One player's saved lineups and devices, which are limited in number.
  [/from "(lineups|credentials)" where \(?"player" =/, /TEMP B-TREE/],
  // The result itself is sorted, and all of it is wanted: the matches that a crash left unrated, the
  // lobby's tables, and the tables of a player who is being deleted.
  [/"ratings_applied" = \?\) order by/, /TEMP B-TREE/],
  [/where "matches"."listed" = \? and "status" in/, /TEMP B-TREE/],
  [/where "host" = \? union/, /TEMP B-TREE/],
  // A rank counts the index entries ahead of it. Only players who have qualified have one, so no guest adds any.
  [/count\(\*\) as "count" from "ratings"/, /ratings/],
];

/** Ann has many finished matches and many rivals, and one match has many actions and spectators' lines. */
async function stock(server) {
  const { db } = server.store;
  const [ann, bo, rival] = await newPlayers(server, "Ann", "Bo", "Rival");
  const rated = await finishedMatch(server, [rival, ann]);
  await call(server.origin, "GET", `/tables/${rated}/ratings`);
  await db.updateTable("matches").set({ host: ann.id }).where("code", "=", rated).execute();
  await copyMatch(db, rated, MANY);
  await copyMatch(db, await finishedMatch(server, [rival, ann], { rated: false, listed: false }), MANY);
  await db.updateTable("ratings").set({ ranked: 1, days: TO_QUALIFY.days }).execute();
  await copyPlayer(db, rival.id, MANY);
  const publisher = author(server.origin, rival);
  const { id: pack } = await publisher.publish(packNamed("Cellar"));
  await publisher.list(pack);
  await copyPack(db, pack, MANY);

  const campaign = await newCampaign(server.origin);
  const chapter = await loseMission(campaign.members);
  await campaigner(server.origin, campaign.code, ann).join();
  await db.updateTable("members").set({ ended_at: 1 }).execute();
  await copyCampaign(db, campaign.code, MANY);
  // Chapters that are old enough to be deleted, were it not for their campaigns.
  await db.updateTable("matches").set({ created_at: 0 }).where("code", "=", chapter).execute();
  await copyMatch(db, chapter, MANY, { campaign: "campaign || n" });

  const long = await longMatch(server.origin, db, MANY);
  await server.services.matches.invalidate(long.code);
  const spectator = await Visitor.join(server.origin, long.code, bo);
  await spectator.request("say", { text: "Hello" });
  await spectator.leave();
  await copyLastLine(db, long.code, MANY);
  return { ann, bo, long, pack };
}

/** Uses every feature that has a query, from a start of the server to the deletion of old matches. */
async function session(server, clock, { ann, bo, long, pack }) {
  const { origin } = server;
  async function ask(player, method, path, body) {
    const answer = await call(origin, method, path, { token: player?.token, body });
    expect(answer.status, `${method} ${path}`).toBeLessThan(300);
    return answer.body;
  }

  const player = await Visitor.join(origin, long.code, long.players[0]);
  const turning = player.wish(TURN);
  for (const version of [turning.version, 0]) await player.request("intent", { ...turning, version });
  await player.request("say", { text: "Hello" });
  await player.request("chat", {});
  await player.request("chat", { before: MANY });
  await player.request("log", { before: MANY });
  await player.leave();
  await ask(bo, "GET", `/tables/${long.code}/replay`);

  const listed = await newTable(origin, ann, "hive", {}, { listed: true });
  const host = await Visitor.join(origin, listed, ann);
  await host.sit(gang("Rats"));
  await previewOf(server.store.db, listed);
  await ask(ann, "GET", "/lobby");
  await host.leave();
  await startMatch(origin, "hive", [gang("Rats"), gang("Cogs")], { pace: "daily" });
  await ask(ann, "POST", "/queues/duel/bots", {});
  await (await Seeker.open(origin, "/queues/duel/join", ann, {})).cancel();

  const cy = await newPlayer(origin, "Cy");
  const aborted = await queueMatch(server, [ann, cy], { played: false });
  await aborted.seats[0].request("resign");
  await aborted.seats[1].request("rematch");
  await (await Visitor.join(origin, aborted.code)).leave();
  await ask(ann, "GET", "/me/matches");
  await aborted.seats[0].request("declineRematch");
  const rated = await finishedMatch(server, [ann, bo, cy]);
  await ask(ann, "GET", `/tables/${rated}/ratings`);
  const history = `/players/${ann.id}/matches`;
  for (const reader of [ann, bo]) {
    const { endedAt, code } = (await ask(reader, "GET", `${history}?page=1`)).matches.at(-1);
    await ask(reader, "GET", `${history}?after=${endedAt - MANY + 100}-${code}`);
  }
  for (const path of ["", "/matches", "/missions", "/recovery", "/recovery/advice", "/lineups/hive"])
    await ask(ann, "GET", `/me${path}`);
  for (const path of ["/leaderboards", `/players/${ann.id}`, "/queues"]) await ask(ann, "GET", path);

  const { code: campaign, members } = await newCampaign(origin);
  await ask(members[0].player, "GET", `/tables/${await loseMission(members)}/campaign`);
  clock.skipTo(clock.now() + HERE_MS);
  await members[0].visit();
  await campaigner(origin, campaign, cy).join();
  await ask(ann, "GET", "/me/campaigns");
  await matchesOfCampaign(server.store.db, campaign);
  for (const member of members) await member.leave();

  const copier = author(origin, cy);
  const file = await copier.download(pack);
  const [copy, newer] = [await copier.publish(file), await copier.publish({ ...file, name: "Newer" })];
  await ask(cy, "PUT", `/packs/${copy.id}/listing`, { listed: true });
  await ask(cy, "PUT", `/packs/${newer.id}/listing`, { listed: true, replaces: copy.id });
  await endMatch(server, await startPackMatch(origin, copier, newer.id), [VICTORY]);
  await ask(cy, "DELETE", `/packs/${copy.id}`);
  await ask(cy, "GET", "/me/packs");
  for (const order of GALLERY_ORDERS) {
    const { next } = await ask(cy, "GET", `/packs?order=${order}`);
    await ask(cy, "GET", `/packs?order=${order}&after=${next}`);
  }

  await ask(cy, "PATCH", "/me", { name: "Cyd" });
  await ask(cy, "PUT", "/me/lineups/hive/Rats", { lineup: gang("Rats") });
  await ask(cy, "DELETE", "/me/lineups/hive/Rats");
  await ask(cy, "PUT", "/me/drafts/000000000001", { savedAt: 1, replaces: null, document: {} });
  await ask(cy, "GET", "/me/drafts/000000000001");
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };
  await ask(cy, "PUT", "/push/subscription", { endpoint: "https://push.invalid/1", keys });
  await clearTurnNotices(server.store, rated, ["https://push.invalid/1"]);
  await ask(cy, "DELETE", "/push/subscription", { endpoint: "https://push.invalid/1" });
  await ask(cy, "POST", "/me/recovery");
  await ask(undefined, "POST", "/passes/redeem", await ask(cy, "POST", "/me/link"));
  const other = (await ask(cy, "GET", "/me/devices")).find(({ current }) => !current);
  await ask(cy, "DELETE", `/me/devices/${other.id}`);
  await ask(cy, "DELETE", "/me");

  await deleteMatches(server.store.db, [rated], "old", clock.now());
  await clock.advanceBy(DAY_MS);
}

describeStores("the queries of a session", (newLocation) => {
  test("neither scan nor sort what grows with the store", async () => {
    const location = await newLocation();
    const clock = new FakeClock();
    const first = await startTestServer({ location, clock });
    const stocked = await stock(first)
      .then(async (stocked) => {
        // As after an upgrade, when the first start has to work out the service time.
        await first.services.serviceTime.stop();
        await first.store.db.deleteFrom("heartbeats").execute();
        return stocked;
      })
      .finally(() => first.stop());

    let server: Awaited<ReturnType<typeof startTestServer>>;
    const queries = await recordQueries(async () => {
      server = await startTestServer({ location, clock, env: { HOLDOUT_KEEP_DAYS: "30" } });
      onTestFinished(() => server.stop());
      await session(server, clock, stocked);
    });
    const { db } = server.store;
    // PostgreSQL gathers statistics by itself in time, and SQLite does not.
    if (location.url) await sql`analyze`.execute(db);

    const ours = queries.filter(({ sql }) => !/kysely_migration|sqlite_master|pg_catalog|pragma_/.test(sql));
    const steps = await growingSteps(db, location, ours);
    const isAllowed = ({ sql, step }) =>
      EXCEPTIONS.some(([query, allowed]) => query.test(sql) && allowed.test(step));
    expect(steps.filter((step) => !isAllowed(step))).toEqual([]);

    const tables = (await db.introspection.getTables()).map(({ name }) => name);
    expect(tables.filter((table) => !ours.some(({ sql }) => sql.includes(`"${table}"`)))).toEqual([]);
  }, 120_000);

  test("would be caught if they scanned or sorted", async () => {
    const location = await newLocation();
    const server = await startTestServer({ location });
    onTestFinished(() => server.stop());
    const { db } = server.store;
    await copyPlayer(db, (await newPlayer(server.origin, "Ann")).id, MANY);
    const ids = db.selectFrom("players").select("id").limit(1);
    for (const query of [ids.where("name", "=", "Bo"), ids.where("id", ">", "").orderBy("name")])
      expect(await growingSteps(db, location, [query.compile()])).not.toEqual([]);
  });
});
