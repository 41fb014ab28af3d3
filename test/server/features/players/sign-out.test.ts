import { createECDH } from "node:crypto";
import { Client } from "@colyseus/sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hashSecret } from "../../../../server/features/players/auth.ts";
import { revokeDevices } from "../../../../server/features/players/device-store.ts";
import { saveSubscription, subscriptionsOf } from "../../../../server/features/push/store.ts";
import { MINUTE_MS } from "../../../../server/platform/time/spans.ts";
import { DEVICE_USE_MINUTES, MAX_DEVICES } from "../../../../shared/protocol/devices.ts";
import { FakeClock } from "../../../support/clock.ts";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";
import { newPlayers, queueMatch } from "../ratings/tables.ts";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";

const idOf = ({ token }) => hashSecret(token);
const closing = (room) => new Promise((resolve) => room.onLeave(resolve));

describeStores("a player's devices", (newLocation) => {
  const clock = new FakeClock();
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    server = await startTestServer({ location: await newLocation(), clock });
  });
  afterAll(() => server.stop());

  const ask = (method, path, device?, body?, headers?) =>
    call(server.origin, method, path, { token: device?.token, body, headers });
  const list = async (device) => (await ask("GET", "/me/devices", device)).body;
  const signOut = (by, device) => ask("DELETE", `/me/devices/${idOf(device)}`, by);
  const redeem = (pass, headers?) => ask("POST", "/passes/redeem", undefined, pass, headers);
  const issue = async (kind, device) => (await ask("POST", `/me/${kind}`, device)).body;

  async function twoDevices() {
    const laptop = await newPlayer(server.origin, "Ada");
    return [laptop, (await redeem(await issue("link", laptop), { "user-agent": IPHONE })).body];
  }

  test("are listed with a label and their last use, which is not written on every request", async () => {
    const [laptop, phone] = await twoDevices();
    const addedAt = clock.now();
    await clock.advanceBy(DEVICE_USE_MINUTES * MINUTE_MS - 1);
    await ask("GET", "/me", phone);
    expect(await list(laptop)).toEqual([
      { id: idOf(laptop), label: null, addedAt, usedAt: addedAt, current: true },
      { id: idOf(phone), label: "Safari on iOS", addedAt, usedAt: addedAt, current: false },
    ]);
    await clock.advanceBy(1);
    await ask("GET", "/me", phone);
    await expect
      .poll(async () => (await list(laptop))[1])
      .toMatchObject({ label: "Safari on iOS", usedAt: clock.now() });
  });

  test("one is signed out by its player only, and twice is the same as once", async () => {
    const [laptop, phone] = await twoDevices();
    await signOut(await newPlayer(server.origin, "Eve"), phone);
    expect((await ask("GET", "/me", phone)).status).toBe(200);
    expect((await ask("DELETE", "/me/devices/%00", laptop)).status).toBe(400);

    const answers = await Promise.all([signOut(laptop, phone), signOut(laptop, phone)]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    expect(await ask("GET", "/me", phone)).toEqual({
      status: 401,
      body: { code: "unknown-player", message: "This device has been signed out." },
    });
    expect(await list(laptop)).toHaveLength(1);
  });

  test("its sockets are told and closed, at a table and in a queue, and the other device's stay", async () => {
    const [laptop, phone] = await twoDevices();
    const code = await newTable(server.origin, laptop, "hive");
    const [stays, goes] = await Promise.all(
      [laptop, phone].map((one) => Visitor.join(server.origin, code, one)),
    );
    const { body: reservation } = await ask("POST", "/queues/duel/join", phone);
    const queue = await new Client(server.origin).consumeSeatReservation(reservation);
    const statuses = [];
    await new Promise((resolve) => queue.onMessage("status", (status) => resolve(statuses.push(status))));
    const closed = Promise.all([goes.room, queue].map(closing));

    await signOut(laptop, phone);
    await closed;
    expect(goes.turnedAway.message).toBe("This device has been signed out.");
    expect(statuses.at(-1)).toEqual({ phase: "refused", refusal: goes.turnedAway });
    await stays.sit();
  });

  test("a connection that it had reserved is closed as soon as it is made", async () => {
    const [laptop, phone] = await twoDevices();
    const { body } = await ask(
      "POST",
      `/tables/${await newTable(server.origin, laptop, "hive")}/join`,
      phone,
    );
    await signOut(laptop, phone);
    const { room } = new Visitor(await new Client(server.origin).consumeSeatReservation(body), phone);
    await expect.poll(() => room.connection.isOpen).toBe(false);
  });

  test("a sign-out by another node reaches this one through the store", async () => {
    const player = await newPlayer(server.origin, "Ada");
    const visitor = await Visitor.join(server.origin, await newTable(server.origin, player, "hive"), player);
    await revokeDevices(server.store.db, player.id, "signed-out", clock.now());
    await closing(visitor.room);
    expect(visitor.turnedAway.code).toBe("unknown-player");
  });

  test("its link ends with it, but not another device's link or the recovery code", async () => {
    const [laptop, phone] = await twoDevices();
    const [link, recovery] = [await issue("link", phone), await issue("recovery", phone)];
    await signOut(laptop, phone);
    expect((await redeem(link)).status).toBe(401);
    const { body: tablet } = await redeem(recovery);
    const others = await issue("link", laptop);
    await signOut(tablet, tablet);
    expect((await redeem(others)).status).toBe(200);
  });

  test("its notifications stop, as do those that an old token may have asked for", async () => {
    const [laptop, phone] = await twoDevices();
    const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };
    const at = (name) => `https://push.invalid/${name}`;
    const endpoints = async () =>
      (await subscriptionsOf(server.store, laptop.id)).map(({ endpoint }) => endpoint).sort();
    await ask("PUT", "/push/subscription", laptop, { endpoint: at("laptop"), keys });
    await ask("PUT", "/push/subscription", phone, { endpoint: at("phone"), keys });
    await saveSubscription(server.store, { endpoint: at("old"), player: laptop.id, device: null, ...keys });
    const old = { token: "from an earlier release" };
    await server.store.db
      .insertInto("credentials")
      .values({ hash: idOf(old), player: laptop.id, kind: "token" })
      .execute();

    await signOut(laptop, phone);
    expect(await endpoints()).toEqual([at("laptop"), at("old")]);
    await signOut(laptop, old);
    expect(await endpoints()).toEqual([at("laptop")]);
  });

  test("one past the limit signs out the least recently used, and tells it why", async () => {
    const [laptop, phone] = await twoDevices();
    await clock.advanceBy(DEVICE_USE_MINUTES * MINUTE_MS);
    const recovery = await issue("recovery", laptop);
    for (let count = 2; count < MAX_DEVICES; count++) await redeem(recovery);
    expect(await list(laptop)).toHaveLength(MAX_DEVICES);
    await redeem(recovery);
    expect(await list(laptop)).toHaveLength(MAX_DEVICES);
    expect((await ask("GET", "/me", phone)).body.message).toContain(`can have ${MAX_DEVICES} devices`);
  });

  test("a deletion tells every device, and keeps only their tokens' hashes and the reason", async () => {
    const [laptop, phone] = await twoDevices();
    const code = await newTable(server.origin, await newPlayer(server.origin, "Ben"), "hive");
    const visitor = await Visitor.join(server.origin, code, phone);
    await Promise.all([closing(visitor.room), ask("DELETE", "/me", laptop)]);
    expect(visitor.turnedAway.message).toMatch(/^Your profile has been deleted/);
    expect((await ask("GET", "/me", laptop)).body).toEqual(visitor.turnedAway);
    const kept = server.store.db.selectFrom("revoked_tokens").selectAll().where("hash", "=", idOf(phone));
    expect(await kept.execute()).toEqual([{ hash: idOf(phone), reason: "deleted" }]);
  });

  test("a recovery code is advised once there is something to lose, until there is a code", async () => {
    const advised = async (player) => (await ask("GET", "/me/recovery/advice", player)).body.advised;
    const duel = async (options?) =>
      (await startMatch(server.origin, "hive", [gang("Rats"), gang("Cogs")], options)).players[0];

    const live = await duel();
    expect(await advised(live.player)).toBe(false);
    await live.request("resign");
    expect(await advised(live.player)).toBe(true);
    expect(await advised((await duel({ pace: "daily" })).player)).toBe(true);

    const queued = await newPlayers(server, "Cy", "Dee");
    await (await queueMatch(server, queued, { played: false })).seats[0].request("resign");
    expect(await Promise.all(queued.map(advised))).toEqual([false, false]);

    const builder = await newPlayer(server.origin, "Ada");
    await ask("PUT", "/me/lineups/hive/Mine", builder, { lineup: gang("Rats") });
    expect(await advised(builder)).toBe(true);
    await issue("recovery", builder);
    expect(await advised(builder)).toBe(false);
  });
});
