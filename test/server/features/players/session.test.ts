import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SESSION_HEADER } from "../../../../shared/protocol/devices.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer } from "../../../support/visitors.ts";

const FROM_PAGE = { [SESSION_HEADER]: "1" };
const bearer = ({ token }) => ({ ...FROM_PAGE, authorization: `Bearer ${token}` });

async function session({ origin }, headers) {
  const response = await fetch(`${origin}/api/session`, { method: "POST", headers });
  const set = response.headers.get("set-cookie");
  return { status: response.status, body: await response.json(), set, cookie: set?.split(";")[0] };
}

describe("the session cookie", () => {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    server = await startTestServer({ env: { HOLDOUT_TRUST_PROXY: "loopback" } });
  });
  afterAll(() => server.stop());

  async function signedIn(name) {
    const player = await newPlayer(server.origin, name);
    return { player, ...(await session(server, bearer(player))) };
  }

  test("is set for a token, gives that token back, and is renewed", async () => {
    const { player, set, cookie } = await signedIn("Ada");
    expect(set).toMatch(
      /^holdout-[\w-]+=[\w-]+; Max-Age=34560000; Path=\/; Expires=[^;]+; HttpOnly; SameSite=Lax$/,
    );
    expect(await session(server, { ...FROM_PAGE, cookie: `other=%; ${cookie}` })).toMatchObject({
      body: { identity: player },
      cookie,
    });
  });

  test("over HTTPS is Secure, and one that a subdomain could have planted is ignored", async () => {
    const { player, cookie } = await signedIn("Ada");
    const https = { ...FROM_PAGE, "x-forwarded-proto": "https" };
    expect((await session(server, { ...https, ...bearer(player) })).set).toMatch(/^__Host-.*; Secure/);
    expect((await session(server, { ...https, cookie })).body).toEqual({});
  });

  test("gives way to a bearer token, and is not lost to an unknown one", async () => {
    const [{ cookie }, ben] = [await signedIn("Ada"), await signedIn("Ben")];
    expect(await session(server, { ...bearer(ben.player), cookie })).toMatchObject({
      body: { identity: ben.player },
      cookie: ben.cookie,
    });
    const unknown = await session(server, { ...bearer({ token: "unknown" }), cookie });
    expect([unknown.body, unknown.set]).toEqual([{}, null]);
  });

  test.each([
    ["a form", { "content-type": "application/x-www-form-urlencoded" }],
    ["a fetch with no preflight", { "content-type": "text/plain" }],
    ["another port or subdomain", { ...FROM_PAGE, "sec-fetch-site": "same-site" }],
    ["another site", { ...FROM_PAGE, "sec-fetch-site": "cross-site" }],
  ])("is neither read nor set for %s", async (_, headers) => {
    const { cookie } = await signedIn("Ada");
    expect(await session(server, { ...headers, cookie })).toMatchObject({ status: 400, set: null });
  });

  test("opens no other route, and no preflight is granted", async () => {
    const { cookie } = await signedIn("Ada");
    expect((await call(server.origin, "DELETE", "/me", { headers: { ...FROM_PAGE, cookie } })).status).toBe(
      401,
    );
    const { headers } = await fetch(`${server.origin}/api/session`, {
      method: "OPTIONS",
      headers: { origin: "http://127.0.0.1:1", "access-control-request-method": "POST" },
    });
    expect(headers.get("access-control-allow-origin")).toBeNull();
  });

  test("is cleared, with the reason, once the player is deleted", async () => {
    const { player, cookie } = await signedIn("Ada");
    await call(server.origin, "DELETE", "/me", player);
    expect(await session(server, { ...FROM_PAGE, cookie })).toMatchObject({
      body: { signedOut: "deleted" },
      set: expect.stringMatching(/=; .*1970/),
    });
  });
});

describeStores("the cookie's name", (newLocation) => {
  async function cookieAt(location) {
    const server = await startTestServer({ location });
    try {
      const { cookie } = await session(server, bearer(await newPlayer(server.origin, "Ada")));
      return cookie.split("=")[0];
    } finally {
      await server.stop();
    }
  }

  test("lasts as long as a store, and differs between stores", async () => {
    const location = await newLocation();
    const name = await cookieAt(location);
    expect(await cookieAt(location)).toBe(name);
    expect(await cookieAt(await newLocation())).not.toBe(name);
  });
});
