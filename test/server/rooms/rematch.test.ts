import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import { previewOf } from "../../../server/features/lobby/store.ts";
import { checkNotInMatch, leaveOtherMatches } from "../../../server/features/queue/eligibility.ts";
import { changeMetadata } from "../../../server/match/model/match.ts";
import { deleteMatches } from "../../../server/match/store/removals.ts";
import { DAY_MS, MINUTE_MS } from "../../../server/platform/time/spans.ts";
import { FakeClock } from "../../support/clock.ts";
import { gang } from "../../support/hive.ts";
import { startPushService } from "../../support/push-service.ts";
import { startTestServer } from "../../support/server.ts";
import { describeStores } from "../../support/stores.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../support/visitors.ts";
import { Seeker } from "../features/queue/seeker.ts";

const service = await startPushService();
afterAll(() => service.stop());

describeStores("a rematch", (newLocation) => {
  let setup: object;
  let clock: FakeClock;
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeEach(async () => {
    clock = new FakeClock();
    setup = { clock, location: await newLocation(), env: { HOLDOUT_PUSH_HOSTS: service.origin } };
    server = await startTestServer(setup);
  });
  afterEach(() => server.stop());

  async function finished({ teams = 2, pace = "live" } = {}) {
    const gangs = ["Rats", "Cogs", "Moths"].slice(0, teams).map((name) => gang(name));
    const { code, players } = await startMatch(server.origin, "hive", gangs, { pace }, { listed: true });
    for (const loser of players.slice(1)) await loser.request("resign");
    return [code, ...players];
  }
  const join = (code, { player }) => Visitor.join(server.origin, code, player);
  const get = async (path, who?) =>
    (await call(server.origin, "GET", path, { token: who?.player.token })).body;
  const status = (who, wanted) => who.until(() => who.view.offer?.status === wanted);
  const refusals = (who) => who.view.seats.map((seat) => seat.rematchRefusal);
  const whyClosed = async (code) => (await call(server.origin, "POST", `/tables/${code}/join`)).body.closed;
  async function offer(asker) {
    const { code } = await asker.request("rematch");
    const there = await join(code, asker);
    await there.sit();
    return [code, there];
  }

  test("is in no list until it is agreed, and keeps nobody from the queue", async () => {
    const [over, ann, bo] = await finished();
    const [code] = await offer(ann);
    await status(bo, "open");
    expect(bo.view).toMatchObject({ rematch: code, offer: { by: 0, invited: [1], out: [] } });
    expect((await get("/lobby")).open.total).toBe(0);
    expect(await previewOf(server.store.db, code)).toBeUndefined();
    expect(await get("/me/matches", ann)).toMatchObject([{ code: over, rematchAwaits: "others" }]);
    expect(await get("/me/matches", bo)).toMatchObject([{ code: over, rematchAwaits: "you" }]);
    const fill = await Seeker.open(server.origin, `/tables/${code}/fill`, ann.player);
    expect((await fill.reach("refused")).refusal.message).toBe("The rematch has yet to be accepted.");
    expect(await checkNotInMatch(server.services, ann.player.id)).toBeUndefined();

    for (const who of [bo, bo, ann]) expect(await who.request("rematch")).toEqual({ code });
    await status(ann, "agreed");
    expect((await get("/me/matches", bo)).map((match) => match.code)).toEqual([code, over]);
    expect((await get("/lobby")).open.total).toBe(1);
  });

  test("starts no live clock for someone who has left, and takes a new lineup", async () => {
    const [, ann, bo] = await finished();
    const [code, annThere] = await offer(ann);
    const boThere = await join(code, bo);
    await boThere.request("sit", { salt: "b".repeat(16), ready: false });
    await annThere.leave();
    await boThere.until(() => !boThere.view.seats[0].online);
    await boThere.request("lineup", { lineup: gang("Wasps") });
    expect(boThere.view.status).toBe("seating");

    await join(code, ann);
    await boThere.reach(1);
    expect(boThere.view.table.teams.map(({ name }) => name)).toEqual(["Rats", "Wasps"]);
    await status(bo, "started");
    expect((await bo.refusal("declineRematch")).code).toBe("already-started");
  });

  test("that was declined says so after a restart, and only the other player may ask again", async () => {
    const [over, ann, bo] = await finished();
    const [code, there] = await offer(ann);
    await bo.request("declineRematch");
    await bo.request("declineRematch");
    await there.until(() => there.turnedAway);
    expect(there.turnedAway).toMatchObject({ code: "unknown-table", closed: "declined" });

    await server.stop();
    server = await startTestServer(setup);
    expect(await whyClosed(code)).toBe("declined");
    expect(await get("/me/matches", ann)).toMatchObject([{ code: over, rematch: code }]);
    const { body } = await call(server.origin, "POST", `/tables/${code}/join`);
    expect(JSON.stringify(body)).not.toContain(over);
    const annBack = await join(over, ann);
    await status(annBack, "declined");
    expect(annBack.view.rematch).toBeUndefined();
    expect((await annBack.refusal("rematch")).message).toMatch(/was declined/);
    expect(refusals(annBack)).toEqual([expect.stringMatching(/was declined/), undefined]);
    const next = await (await join(over, bo)).request("rematch");
    expect(await annBack.request("rematch")).toEqual(next);
  });

  test("can be withdrawn, and offered three times", async () => {
    const [, ann, bo] = await finished();
    for (let offers = 0; offers < 3; offers++) {
      await ann.request("rematch");
      await status(bo, "open");
      await ann.request("declineRematch");
      await status(bo, "withdrawn");
    }
    const { code, message } = await ann.refusal("rematch");
    expect(code).toBe("too-many");
    expect(refusals(bo)).toEqual([message, undefined]);
    await bo.request("rematch");
    await status(ann, "open");
    expect(refusals(ann)).toEqual([undefined, undefined]);
  });

  test("lapses when it is ignored, and sooner when its asker has left", async () => {
    const [, ann, bo] = await finished();
    await offer(ann);
    await clock.advanceBy(4 * MINUTE_MS);
    expect(bo.view.offer.status).toBe("open");
    await clock.advanceBy(MINUTE_MS);
    await status(bo, "lapsed");

    await ann.request("rematch");
    await clock.advanceBy(MINUTE_MS);
    await status(bo, "abandoned");
  });

  test("goes on without one of three who declines", async () => {
    const [, ann, bo, cy] = await finished({ teams: 3 });
    const [code, there] = await offer(ann);
    await (await join(code, bo)).sit();
    expect((await there.refusal("start")).message).toBe("Waiting for Player 2 to accept.");
    await cy.request("declineRematch");
    await there.reach(1);
    expect(there.view.seats).toHaveLength(2);
    await status(cy, "started");
    expect(cy.view.offer.out).toEqual([2]);
  });

  test("is off when a player is matched elsewhere or deletes their profile, who is not asked again", async () => {
    const [, ann, bo] = await finished();
    await offer(ann);
    await leaveOtherMatches(server.services, bo.player.id);
    await status(ann, "queued");
    const [code] = await offer(ann);
    await call(server.origin, "DELETE", "/me", { token: bo.player.token });
    expect(await whyClosed(code)).toBe("player-deleted");
    expect((await ann.refusal("rematch")).message).toMatch(/Nobody else/);
    await ann.until(() => /Nobody else/.test(refusals(ann)[0]));
  });

  test("reaches an absent daily opponent, and starts without its asker", async () => {
    const gangs = [gang("Rats"), gang("Cogs")];
    const { code: over, players } = await startMatch(
      server.origin,
      "hive",
      gangs,
      { pace: "daily" },
      { listed: true },
    );
    const [ann, bo] = players;
    const [annDevice, boDevice] = [service.newDevice(), service.newDevice()];
    const subscribe = ({ player }, { subscription }) =>
      call(server.origin, "PUT", "/push/subscription", { token: player.token, body: subscription });
    // Notices go in the background, so one of the victory could reach a device that subscribed just after it.
    await subscribe(ann, annDevice);
    await bo.request("resign");
    while (!(await annDevice.next()).body.includes("Victory"));
    await subscribe(bo, boDevice);
    await bo.leave();
    await offer(ann);
    expect(await boDevice.next()).toMatchObject({ body: "Player 0 offers a rematch.", path: `/t/${over}` });
    await clock.advanceBy(3 * DAY_MS);
    for (const device of [annDevice, boDevice]) expect((await device.next()).body).toMatch(/lapsed/);

    const [code, there] = await offer(ann);
    await there.leave();
    await clock.advanceBy(2 * DAY_MS);
    const boThere = await join(code, bo);
    await boThere.sit();
    expect(boThere.view.status).toBe("playing");
  });

  test("that was stored before there were offers still opens and starts", async () => {
    const [over, ann, bo] = await finished();
    const { code } = await ann.request("rematch");
    const { matches } = server.services;
    await matches.change(over, (match) => ({ match: changeMetadata(match, { offeredBy: undefined }) }));
    await matches.change(code, (match) => ({
      match: changeMetadata(match, { invited: undefined, rematchOf: undefined }),
    }));
    expect(await bo.request("rematch")).toEqual({ code });
    const there = await Promise.all([ann, bo].map((who) => join(code, who)));
    for (const each of there) await each.sit();
    expect(there[1].view.status).toBe("playing");
  });

  test("any table that closes gives its reason, and none once that is forgotten", async () => {
    const player = await newPlayer(server.origin, "Ann");
    const [unused, removed] = [
      await newTable(server.origin, player, "hive"),
      await newTable(server.origin, player, "hive"),
    ];
    const there = await join(removed, { player });
    await deleteMatches(server.store.db, [removed], "removed", clock.now());
    await server.services.matches.invalidate(removed);
    await there.until(() => there.turnedAway);
    expect(there.turnedAway.closed).toBe("removed");
    await clock.advanceBy(7 * DAY_MS);
    expect(await whyClosed(unused)).toBe("unused");
    await clock.advanceBy(24 * DAY_MS);
    await expect.poll(() => whyClosed(removed)).toBeUndefined();
  });
});
