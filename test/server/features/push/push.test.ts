import { createPublicKey, verify } from "node:crypto";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { MAX_SUBSCRIPTIONS } from "../../../../server/features/push/index.ts";
import { loadKeys, saveSubscription, subscriptionsOf } from "../../../../server/features/push/store.ts";
import { log } from "../../../../server/platform/log.ts";
import { FakeClock } from "../../../support/clock.ts";
import { attack, gang, move, PASS } from "../../../support/hive.ts";
import { startPushService } from "../../../support/push-service.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer, startMatch, Visitor } from "../../../support/visitors.ts";

const CONTACT = "mailto:host@example.org";
const TURN = "It is your turn.";
const GANGS = ["Rats", "Cogs"].map((name) => gang(name, ["leader", "heavy sniper", "ganger"]));
const at = (time) => Date.parse(`2030-01-${time}:00Z`);

const [service, unlisted] = await Promise.all([startPushService(), startPushService()]);
afterAll(() => Promise.all([service.stop(), unlisted.stop()]));

describeStores("Web Push", (newLocation) => {
  let location: object;
  let clock: FakeClock;
  let server: Awaited<ReturnType<typeof startTestServer>>;

  async function start() {
    const env = { HOLDOUT_PUSH_HOSTS: service.origin, HOLDOUT_PUSH_CONTACT: CONTACT };
    server = await startTestServer({ location, clock, env });
  }

  beforeEach(async () => {
    location = await newLocation();
    clock = new FakeClock(at("01T12:00"));
    await start();
  });
  afterEach(async () => {
    await server.stop();
    vi.restoreAllMocks();
  });

  const ask = (method, { token }, body) => call(server.origin, method, "/push/subscription", { token, body });
  const publicKey = async () => Buffer.from((await call(server.origin, "GET", "/push/key")).body.key);
  const endpointsOf = async ({ id }) =>
    (await subscriptionsOf(server.store, id)).map((held) => held.endpoint);

  async function subscribe(player) {
    const device = service.newDevice();
    expect((await ask("PUT", player, device.subscription)).status).toBe(200);
    return device;
  }

  /** Two sides on Day 1, in the order drawn, each with a device. The first's unit can attack the second's. */
  async function match(pace, more, settings) {
    const options = { pace, truce: false, quake: false, ...more };
    const { code, players } = await startMatch(server.origin, "hive", GANGS, options, settings);
    const sides = players[0].table.order.map((seat) => players[seat]);
    const [first, second] = sides;
    const unitsOf = (side) => side.table.units.filter(({ team }) => team === players.indexOf(side));
    [first.unit, second.unit] = [unitsOf(first)[1], unitsOf(second)[0]];
    for (const [side, intent] of [
      [first, { type: "deploy", at: 1 }],
      [second, { type: "deploy", at: 3 }],
      [first, move(unitsOf(first)[0].id, 0)],
      [second, move(second.unit.id, 2)],
    ]) {
      const { version } = await side.play(intent);
      await Promise.all(players.map((player) => player.reach(version)));
    }
    for (const side of sides) side.device = await subscribe(side.player);
    return [...sides, code];
  }

  async function leave(side, other) {
    await side.leave();
    await other.until(() => other.view.seats.some(({ online }) => !online));
  }

  const snipe = (side, other) => side.play(attack(side.unit.id, other.unit.id, "sniper"));
  const heard = async ({ device }) => (await device.next()).body;

  test("an absent player hears of an attack and their turn at once, on every device, signed", async () => {
    const [first, second, code] = await match("live");
    const phone = await subscribe(second.player);
    await leave(second, first);
    await snipe(first, second);

    const attackers = first.table.teams[first.unit.team].name;
    const body = `Attacked by ${attackers}: ${second.unit.name} lost 1 Hit. ${TURN}`;
    const message = { title: `Hinterhive, table ${code}`, body, tag: code, path: `/t/${code}` };
    expect(await second.device.next()).toMatchObject(message);
    const { headers, ...onPhone } = await phone.next();
    expect(onPhone).toEqual(message);
    expect(headers).toMatchObject({ urgency: "high", "content-encoding": "aes128gcm" });
    expect(signedClaims(headers.authorization, await publicKey())).toMatchObject({
      aud: service.origin,
      sub: CONTACT,
    });
  });

  test("a turn is news on its own", async () => {
    const [first, second] = await match("live");
    await leave(second, first);
    await first.play(move(first.unit.id, 0));
    expect(await heard(second)).toBe(TURN);
  });

  test("a turn notice lives until the turn runs out, and is then withdrawn under the same topic", async () => {
    const [first, second, code] = await match(
      "live",
      {},
      { clock: "turn", turnSeconds: 90, reserveSeconds: 0 },
    );
    const phone = await subscribe(second.player);
    await leave(second, first);
    await first.play(move(first.unit.id, 0));
    const { headers } = await second.device.next();
    expect(headers).toMatchObject({ ttl: "90", topic: expect.stringMatching(/^[\w-]{32}$/) });
    // The service can neither read the code nor tell that two browsers follow one match.
    expect(JSON.stringify(headers) + Buffer.from(headers.topic, "base64url")).not.toContain(code);
    expect((await phone.next()).headers.topic).not.toBe(headers.topic);

    await clock.advanceTo(clock.now() + 90_000);
    expect(await second.device.next()).toMatchObject({
      body: "Your time ran out.",
      silent: true,
      headers: { topic: headers.topic, urgency: "low", authorization: headers.authorization },
    });
  });

  test("a move withdraws the notice only where it has not been seen, even after a restart", async () => {
    const [first, second, code] = await match("daily");
    const phone = await subscribe(second.player);
    await snipe(first, second);
    await Promise.all([second.device.next(), phone.next()]);
    const body = { endpoint: second.device.subscription.endpoint, code };
    expect((await call(server.origin, "POST", "/push/seen", { body })).status).toBe(200);
    await Promise.all([first.leave(), second.leave()]);
    await server.stop();
    await start();

    const back = await Visitor.join(server.origin, code, second.player);
    await back.play(PASS);
    expect(await phone.next()).toMatchObject({ body: "You have made your move.", silent: true });
    await clock.advanceTo(at("02T00:00"));
    expect(await heard(second)).toBe(`Day 2 has begun. ${TURN}`);
  });

  // Notices come in order, so the next one heard shows that there was none before it.
  test("nobody hears of a live match that they have open, and the end is news", async () => {
    const [first, second] = await match("live");
    const { version } = await snipe(first, second);
    await second.reach(version);
    await leave(second, first);
    await first.play({ type: "resign" });
    expect(await heard(second)).toMatch(/^Victory to/);
  });

  test("the daily pace: attacks, a reminder for those not done, and the new day", async () => {
    const [first, second] = await match("daily");
    await snipe(first, second);
    await first.play(PASS);
    expect(await heard(second)).toMatch(/^Attacked by/);
    await Promise.all([first.leave(), second.leave()]);

    await clock.advanceTo(at("01T22:00"));
    expect(await second.device.next()).toMatchObject({
      body: "You have unused actions, and the day ends within two hours.",
      headers: { ttl: "7200", urgency: "normal" },
    });
    await clock.advanceTo(at("02T00:00"));
    for (const side of [first, second]) expect(await heard(side)).toBe(`Day 2 has begun. ${TURN}`);
  });

  test("a player does not hear of the new day that their own action brings", async () => {
    const [first, second] = await match("daily", { earlyDays: true });
    await first.play(PASS);
    await second.play(PASS);
    expect(await first.device.next()).toMatchObject({
      body: `Day 2 has begun. ${TURN}`,
      headers: { ttl: String(12 * 3600) },
    });
    await first.play({ type: "resign" });
    expect(await heard(second)).toMatch(/^Victory to/);
  });

  test("keys and subscriptions outlast a restart", async () => {
    const [first, second] = await match("daily");
    const key = await publicKey();
    await Promise.all([first.leave(), second.leave()]);
    await server.stop();
    await start();
    expect(await publicKey()).toEqual(key);
    await clock.advanceTo(at("01T22:00"));
    expect(await heard(first)).toMatch(/unused actions/);
  });

  test("two first starts at once agree on the keys", async () => {
    await server.store.db.deleteFrom("settings").where("name", "=", "push-keys").execute();
    const [one, other] = await Promise.all([loadKeys(server.store), loadKeys(server.store)]);
    expect(one).toEqual(other);
  });

  test("expired subscriptions are dropped, failing ones kept, and no other host is sent to", async () => {
    const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
    const [first, second] = await match("daily");
    const [target, stale] = [unlisted.newDevice(), unlisted.newDevice()];
    const { endpoint, keys } = stale.subscription;
    await saveSubscription(server.store, { endpoint, player: second.player.id, ...keys });
    const kept = [endpoint, second.device.subscription.endpoint];
    for (const status of [404, 410, 500, 307]) {
      const device = await subscribe(second.player);
      device.answer = (response) =>
        response.writeHead(status, { location: target.subscription.endpoint }).end();
      if (status === 500 || status === 307) kept.push(device.subscription.endpoint);
    }

    await snipe(first, second);
    await first.play({ type: "resign" });
    // The second goes out only when every device has answered the first.
    await heard(second);
    await heard(second);
    expect((await endpointsOf(second.player)).sort()).toEqual(kept.sort());
    expect([target.unread, stale.unread]).toEqual([[], []]);
    const host = new URL(service.origin).host;
    expect(warn).toHaveBeenCalledWith(`A notification to ${host} was not sent: it answered 500`);
  });

  test("a push service that never answers holds up no match", async () => {
    const [first, second] = await match("daily");
    const hanging = new Promise((resolve) => Object.assign(second.device, { answer: resolve }));
    await snipe(first, second);
    const response = await hanging;
    await first.play({ type: "resign" });
    await second.until(() => second.view.status === "over");
    expect(response.closed).toBe(false);
  });

  test("a subscription that cannot be used is refused, naming the cause", async () => {
    const player = await newPlayer(server.origin, "Ada");
    const { endpoint, keys } = service.newDevice().subscription;
    for (const [body, cause] of [
      [unlisted.newDevice().subscription, "HOLDOUT_PUSH_HOSTS"],
      [{ endpoint: "nowhere", keys }, "endpoint"],
      [{ endpoint }, "keys"],
      [{ endpoint, keys: { ...keys, auth: "abcd" } }, "keys.auth"],
      [{ endpoint, keys: { ...keys, p256dh: `B${"A".repeat(86)}` } }, "P-256"],
    ]) {
      const refusal = { status: 400, body: { message: expect.stringContaining(cause) } };
      expect(await ask("PUT", player, body)).toMatchObject(refusal);
    }
    expect((await ask("PUT", {}, { endpoint, keys })).status).toBe(401);
    expect(await endpointsOf(player)).toEqual([]);
  });

  test("a browser belongs to the last player who used it, and only they can switch it off", async () => {
    const [ada, bo] = await Promise.all(["Ada", "Bo"].map((name) => newPlayer(server.origin, name)));
    const { subscription } = await subscribe(ada);
    await ask("PUT", bo, subscription);
    await ask("DELETE", ada, subscription);
    expect([await endpointsOf(ada), await endpointsOf(bo)]).toEqual([[], [subscription.endpoint]]);
    await ask("DELETE", bo, subscription);
    expect(await endpointsOf(bo)).toEqual([]);
  });

  test("a player at the limit can renew a subscription, but not add one", async () => {
    const player = await newPlayer(server.origin, "Ada");
    const devices = await Promise.all(Array.from({ length: MAX_SUBSCRIPTIONS }, () => subscribe(player)));
    expect((await ask("PUT", player, devices[0].subscription)).status).toBe(200);
    expect((await ask("PUT", player, service.newDevice().subscription)).body.code).toBe("too-many");
  });
});

function signedClaims(authorization, point) {
  const [, head, claims, signature] = /^vapid t=(.+)\.(.+)\.(.+), k=/.exec(authorization);
  const [x, y] = [1, 33].map((from) => point.toString("base64url", from, from + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signer = { key, dsaEncoding: "ieee-p1363" };
  expect(
    verify("sha256", Buffer.from(`${head}.${claims}`), signer, Buffer.from(signature, "base64url")),
  ).toBe(true);
  return JSON.parse(Buffer.from(claims, "base64url"));
}
