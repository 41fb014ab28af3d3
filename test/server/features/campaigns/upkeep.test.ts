import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { MIN_CAMPAIGN_DAYS } from "../../../../server/ops/retention.ts";
import { COUNTS, RATES } from "../../../../server/platform/limits/values.ts";
import { DAY_MS, HOUR_MS } from "../../../../server/platform/time/spans.ts";
import { times } from "../../../../shared/util/collections.ts";
import {
  campaigner,
  loseMission,
  newCampaign,
  resignMission,
  startMission,
} from "../../../support/campaigns.ts";
import { FakeClock } from "../../../support/clock.ts";
import { buildProgram } from "../../../support/process.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores, envOf } from "../../../support/stores.ts";
import { call, newPlayer } from "../../../support/visitors.ts";

let program: Awaited<ReturnType<typeof buildProgram>>;
beforeAll(async () => {
  program = await buildProgram();
});
afterAll(() => program.remove());

describeStores("the upkeep of campaigns", (newLocation) => {
  async function start(settings = {}) {
    const location = await newLocation();
    const server = await startTestServer({ location, ...settings });
    onTestFinished(() => server.stop());
    const rows = (table) => server.store.db.selectFrom(table).selectAll().execute();
    return { server, rows, holdout: (...words) => program.run(words, envOf(location)) };
  }

  test("one that is played lasts with its chapters, however briefly matches are kept", async () => {
    const clock = new FakeClock();
    const { server, rows } = await start({ clock, env: { HOLDOUT_KEEP_DAYS: "1" } });
    async function matchesAfter(days) {
      clock.skipTo(clock.now() + days * DAY_MS);
      await clock.advanceBy(HOUR_MS);
      return (await rows("matches")).length;
    }
    const { members } = await newCampaign(server.origin);
    await loseMission(members);
    const second = await startMission(members);
    expect(await matchesAfter(MIN_CAMPAIGN_DAYS - 1)).toBe(2);
    // Play in its match counts, though nobody opens the campaign's page.
    await resignMission(members, second);
    expect(await matchesAfter(MIN_CAMPAIGN_DAYS - 1)).toBe(2);

    expect(await matchesAfter(1)).toBe(0);
    for (const table of ["campaigns", "members", "contents"]) expect(await rows(table), table).toEqual([]);
  });

  test("a deleted profile leaves no trace, and the others play on", async () => {
    const { server, rows } = await start();
    const { code, members } = await newCampaign(server.origin, ["Ann", "Zoë Gone"]);
    const [ann, gone] = members;
    await call(server.origin, "POST", "/campaigns", { ...gone.player, body: { game: "horror" } });
    await loseMission(members);
    const match = await startMission(members);
    await call(server.origin, "DELETE", "/me", gone.player);

    expect((await rows("campaigns")).map((row) => row.code)).toEqual([code]);
    const tables = ["campaigns", "members", "matches", "seats", "contents", "actions"];
    const stored = JSON.stringify(await Promise.all(tables.map(rows)));
    for (const trace of [gone.player.id, gone.player.name]) expect(stored).not.toContain(trace);
    await resignMission([ann], match);
    expect(await ann.ready()).toMatchObject({
      members: [{ name: "Ann" }],
      progress: { played: 2, phase: "playing" },
    });
  });

  test("the operator finds a campaign's members, removes one, and removes it with its matches", async () => {
    const { server, rows, holdout } = await start();
    const { code, members } = await newCampaign(server.origin);
    const [ann, bo] = members;
    const link = `${server.origin}/n/${code}`;
    await loseMission(members);
    expect((await holdout("players", link)).stdout.match(/"\w+"/g).sort()).toEqual(['"Ann"', '"Bo"']);
    await holdout("remove", "player", bo.player.id);
    expect((await ann.read()).members).toMatchObject([{ name: "Ann" }]);

    await startMission([ann]);
    expect((await holdout("remove", "campaign", link)).stdout).toBe(
      `Removed campaign ${code}. Tables removed: 2.\n`,
    );
    expect([await rows("matches"), (await ann.read()).code]).toEqual([[], "unknown-table"]);
    expect((await holdout("remove", "campaign", code)).stderr).toBe(`There is no campaign ${code}.\n`);
  });

  test("a player has only so many, however fast they ask", async () => {
    const { server } = await start({ env: { HOLDOUT_LIMIT_SCALE: "1" } });
    const ann = await newPlayer(server.origin, "Ann");
    const found = () => call(server.origin, "POST", "/campaigns", { ...ann, body: { game: "horror" } });
    const answers = await Promise.all(times(COUNTS.campaignsPerPlayer + 3, found));
    const own = answers.filter(({ status }) => status === 201);
    expect(own).toHaveLength(COUNTS.campaignsPerPlayer);

    const guest = campaigner(server.origin, (await newCampaign(server.origin)).code, ann);
    expect((await guest.join()).message).toMatch(/^You are in 20 unfinished campaigns/);
    await campaigner(server.origin, own[0].body.code, ann).leave();
    expect((await guest.join()).members).toHaveLength(3);
  });
});

test("a start that a limit refuses is taken back, so that the member's page goes on working", async () => {
  const server = await startTestServer({ clock: new FakeClock(), env: { HOLDOUT_LIMIT_SCALE: "1" } });
  onTestFinished(() => server.stop());
  const [ann] = (await newCampaign(server.origin, ["Ann"])).members;
  await Promise.all(times(RATES.tables.most, () => server.services.limits.consume("tables", "127.0.0.1")));
  expect(await ann.ready()).toMatchObject({ code: "too-many" });
  expect(await ann.visit()).toMatchObject({ members: [{ isReady: false }], progress: { phase: "between" } });
});
