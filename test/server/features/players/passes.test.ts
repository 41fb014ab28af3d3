import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { formatRecoveryCode } from "../../../../shared/protocol/devices.ts";
import { times } from "../../../../shared/util/collections.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer } from "../../../support/visitors.ts";

const TEN_MINUTES = 600_000;

describeStores("links and recovery codes", (newLocation) => {
  const clock = new FakeClock();
  let location: object;
  let server: Awaited<ReturnType<typeof startTestServer>>;
  let ada: Awaited<ReturnType<typeof newPlayer>>;

  beforeAll(async () => {
    location = await newLocation();
    server = await startTestServer({ location, clock });
  });
  afterAll(() => server.stop());
  beforeEach(async () => {
    ada = await newPlayer(server.origin, "Ada");
  });

  const ask = (method, path, options) => call(server.origin, method, path, options);
  const issue = async (kind, { token } = ada) => (await ask("POST", `/me/${kind}`, { token })).body;
  const owner = (body) => ask("POST", "/passes/owner", { body });
  const redeem = (body) => ask("POST", "/passes/redeem", { body });
  const whoHolds = async (token) => (await ask("GET", "/me", { token })).body.id;
  const admitted = async (passes) =>
    (await Promise.all(passes.map(redeem))).map(({ status }) => status).sort();

  test("a link gives a second device a token of its own, once", async () => {
    const link = await issue("link");
    expect((await owner(link)).body).toEqual({ id: ada.id, name: "Ada" });

    const { token } = (await redeem(link)).body;
    expect(token).not.toBe(ada.token);
    expect([await whoHolds(token), await whoHolds(ada.token)]).toEqual([ada.id, ada.id]);
    expect(await redeem(link)).toMatchObject({
      status: 401,
      body: { message: expect.stringContaining("has been used") },
    });
    expect((await owner(link)).status).toBe(401);
  });

  test("of many uses of a link at once, one gets in", async () => {
    for (let round = 0; round < 3; round++) {
      const link = await issue("link");
      expect(await admitted(times(6, () => link))).toEqual([200, 401, 401, 401, 401, 401]);
    }
  });

  test("a link lasts ten minutes, and the token that it gave does not end with it", async () => {
    const timely = await issue("link");
    await clock.advanceBy(TEN_MINUTES - 1);
    const { token } = (await redeem(timely)).body;

    const late = await issue("link");
    await clock.advanceBy(TEN_MINUTES);
    expect([(await owner(late)).status, (await redeem(late)).status]).toEqual([401, 401]);
    expect(await whoHolds(token)).toBe(ada.id);
  });

  test("a recovery code works however it is typed, again, years later and after a restart", async () => {
    const exists = async () => (await ask("GET", "/me/recovery", ada)).body.exists;
    await issue("link");
    expect(await exists()).toBe(false);
    const { kind, secret } = await issue("recovery");
    expect(await exists()).toBe(true);

    await server.stop();
    await clock.advanceTo("2040-01-01T00:00Z");
    server = await startTestServer({ location, clock });
    for (const typed of [secret, ` ${formatRecoveryCode(secret).toLowerCase()} `]) {
      expect(await whoHolds((await redeem({ kind, secret: typed })).body.token)).toBe(ada.id);
    }
  });

  test.each([
    ["link", "recovery"],
    ["recovery", "link"],
  ])("a new %s replaces the player's old one and nothing else", async (kind, otherKind) => {
    const untouched = [await issue(otherKind), await issue(kind, await newPlayer(server.origin, "Ben"))];
    const old = await issue(kind);
    const fresh = await Promise.all(times(4, () => issue(kind)));

    expect(await admitted([old])).toEqual([401]);
    expect(await admitted(fresh)).toEqual([200, 401, 401, 401]);
    expect(await admitted(untouched)).toEqual([200, 200]);
  });

  test("no secret is stored, and none works as another kind", async () => {
    const [link, code] = [await issue("link"), await issue("recovery")];
    const stored = JSON.stringify(await server.store.db.selectFrom("credentials").selectAll().execute());
    expect(stored).toContain(ada.id);
    for (const secret of [link.secret, code.secret, ada.token]) expect(stored).not.toContain(secret);

    expect([await whoHolds(link.secret), await whoHolds(code.secret)]).toEqual([undefined, undefined]);
    expect(await admitted([code.secret, ada.token].map((secret) => ({ kind: "link", secret })))).toEqual([
      401, 401,
    ]);
  });

  test.each([
    [{ kind: "recovery", secret: "BCDF" }, 400, "has 20 letters and digits"],
    [{ kind: "recovery", secret: "https://holdout.test/t/H7Q9MHP8" }, 400, "not a device link"],
    [{ kind: "recovery", secret: "B".repeat(20) }, 401, "Nobody here has that recovery code"],
    [{ kind: "link", secret: "" }, 401, "cut short"],
    [{ kind: "token", secret: "x" }, 400, '"kind"'],
    [{ kind: "link" }, 400, '"secret"'],
  ])("%j is refused, with the cause", async (pass, status, cause) => {
    expect(await redeem(pass)).toMatchObject({ status, body: { message: expect.stringContaining(cause) } });
  });

  test("only a player can make a pass", async () => {
    for (const path of ["/me/link", "/me/recovery"]) expect((await ask("POST", path)).status).toBe(401);
  });
});
