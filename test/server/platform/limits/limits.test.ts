import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { fileURLToPath } from "node:url";
import { Protocol } from "@colyseus/core";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { networkOf, proxyTrust } from "../../../../server/http/request.ts";
import { createHttpServer, listen } from "../../../../server/http/server.ts";
import { Limits } from "../../../../server/platform/limits/limits.ts";
import {
  COUNTS,
  FLOOD_FACTOR,
  RATES,
  SIZES,
  TIMEOUTS_MS,
} from "../../../../server/platform/limits/values.ts";
import { HOUR_MS } from "../../../../server/platform/time/spans.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { times } from "../../../../shared/util/collections.ts";
import { FakeClock } from "../../../support/clock.ts";
import { seededRandom } from "../../../support/dice.ts";
import { nextMove } from "../../../support/matches.ts";
import { startTestServer } from "../../../support/server.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";
import {
  nested,
  packed,
  rawRequest,
  requestFrame,
  socketPath,
  upgradeTo,
  Wire,
} from "../../../support/wire.ts";

/** The page's source stands in for the built one. */
const client = fileURLToPath(new URL("../../../../client", import.meta.url));
const clock = new FakeClock();
const horror = GAMES.find(({ id }) => id === "horror");
const TOO_OFTEN = { status: 429, body: { code: "too-many" } };

let server: Awaited<ReturnType<typeof startTestServer>>;
function serve(env) {
  beforeAll(async () => {
    server = await startTestServer({ client, clock, env: { HOLDOUT_LIMIT_SCALE: "1", ...env } });
  });
  afterAll(() => server.stop());
}
beforeEach(() => clock.advanceBy(HOUR_MS));

const api = (...request) => call(server.origin, ...request);
const match = () => startMatch(server.origin, "horror", [["mara"], ["teo"]]);
const endTurn = { type: "endTurn", model: "mara" };

async function table() {
  const host = await newPlayer(server.origin, "Ann");
  return { host, code: await newTable(server.origin, host, "horror") };
}

/** Uses up all but `left` of an allowance, which would take too long by real requests. */
function useUp(name, left = 0, address = "127.0.0.1") {
  return Promise.all(times(RATES[name].most - left, () => server.services.limits.consume(name, address)));
}

async function stream() {
  const request = get(`${server.origin}/api/lobby`, { headers: { accept: "text/event-stream" } });
  const [response] = await once(request, "response");
  return { first: String((await once(response, "data"))[0]), close: () => request.destroy() };
}

describe("with the default settings", () => {
  serve();

  test("thirty people behind one router play hard, with the clock standing still, and trip nothing", async () => {
    const ok = async (...request) => expect((await api(...request)).status).toBeLessThan(300);
    async function pair(_, index) {
      const lobbies = await Promise.all(times(4, stream));
      for (const { first } of lobbies) expect(first).toMatch(/^data:/);
      const { code, players } = await match();
      const tabs = [];
      for (const { player } of players) {
        const { token } = player;
        for (const slip of ["BBBBBBBB", "CCCCCCCC"]) {
          await fetch(`${server.origin}/t/${slip}`).then((page) => page.text());
          expect((await api("POST", `/tables/${slip}/join`, { token })).status).toBe(404);
        }
        for (let again = 0; again < 3; again++) {
          await ok("POST", "/queues/co-op/bots", { token });
          await ok("GET", `/tables/${code}/replay`, { token });
          tabs.push(await Visitor.join(server.origin, code, again === 0 ? undefined : player));
        }
      }
      const random = seededRandom(index);
      for (let moves = 0; moves < 15 && players[0].view.status === "playing"; moves++) {
        const { seat, intent } = nextMove(horror, players[0].table, random);
        const { version } = await players[seat].play(intent);
        await Promise.all(players.map((player) => player.reach(version)));
      }
      return [...[...tabs, ...players].map((tab) => () => tab.leave()), ...lobbies.map(({ close }) => close)];
    }
    const goodbyes = await Promise.all(times(15, () => 0).map(pair));
    await Promise.all(goodbyes.flat().map((leave) => leave()));
  });

  test.each([
    ["requests", "GET", "/queues"],
    ["joins", "POST", "/tables/CODE/join"],
    ["joins", "POST", "/queues/co-op/join"],
    ["replays", "GET", "/tables/CODE/replay"],
    ["players", "POST", "/players", { name: "Bo" }],
    ["tables", "POST", "/tables", { game: "horror" }],
    ["tables", "POST", "/queues/co-op/bots"],
  ])(
    "%s are limited at %s %s, whatever the forwarding headers say, until time has passed",
    async (name, method, path, body) => {
      const { host, code } = await table();
      const ask = (headers) => api(method, path.replace("CODE", code), { token: host.token, body, headers });
      await clock.advanceBy(HOUR_MS);
      await useUp(name, 1);
      expect((await ask()).status).not.toBe(429);
      const forged = { "x-forwarded-for": "192.0.2.1", "x-real-ip": "192.0.2.1", forwarded: "for=192.0.2.1" };
      const refused = await ask(forged);
      expect(refused).toMatchObject(TOO_OFTEN);
      expect(refused.body.message).toMatch(
        new RegExp(`${RATES[name].what} from your network. Try again in \\d+ min`),
      );
      expect((await fetch(`${server.origin}/healthz`)).status).toBe(200);
      await clock.advanceBy(RATES[name].spanMs);
      expect((await ask()).status).not.toBe(429);
    },
  );

  test("a rematch counts as a table", async () => {
    const [ann, bo] = (await match()).players;
    await ann.request("resign");
    await bo.request("resign");
    await useUp("tables", 1);
    expect((await ann.refusal("rematch")).message).toMatch(/too many new tables/);
  });

  test("a player hosts only so many unfinished tables, even if they are asked for together", async () => {
    const { token } = await newPlayer(server.origin, "Ann");
    const open = () => api("POST", "/tables", { token, body: { game: "horror" } });
    for (let made = 0; made < COUNTS.hostedPerPlayer - 1; made++) await open();
    const last = await Promise.all(times(5, open));
    expect(last.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409]);
    expect((await api("POST", "/queues/co-op/bots", { token })).body.message).toMatch(
      /100 unfinished tables/,
    );
  });

  test.each([
    ["POST", "join"],
    ["POST", "fill"],
    ["GET", "replay"],
    ["GET", "ratings"],
  ])(
    "%s %s counts only wrong codes, then tells a stranger nothing, and still serves a player",
    async (method, route) => {
      const { code, players } = await match();
      const stranger = await newPlayer(server.origin, "Cy");
      const ask = (code, { token }) => api(method, `/tables/${code}/${route}`, { token });
      await useUp("guesses", 2);
      for (const { status } of await Promise.all(times(3, () => ask(code, stranger))))
        expect(status).toBe(200);
      const wrong = await Promise.all(times(5, () => ask("BBBBBBBB", stranger)));
      expect(wrong.map(({ status }) => status).sort()).toEqual([404, 404, 429, 429, 429]);
      expect(await ask(code, stranger)).toEqual(await ask("BBBBBBBB", stranger));
      expect((await ask(code, players[1].player)).status).toBe(200);
    },
  );

  test("a table's page counts a wrong code, and then unfurls for none", async () => {
    const { code } = await table();
    const page = (code) => fetch(`${server.origin}/t/${code}`).then((response) => response.text());
    await useUp("guesses", 1);
    expect(await page(code)).toContain("og:title");
    const plain = await page("BBBBBBBB");
    expect(await page(code)).toBe(plain);
  });

  test.each(["owner", "redeem"])("a wrong pass is a guess at /passes/%s", async (route) => {
    const { token } = await newPlayer(server.origin, "Ann");
    const { body: pass } = await api("POST", "/me/recovery", { token });
    const show = (body) => api("POST", `/passes/${route}`, { body });
    await useUp("guesses", 1);
    expect((await api("POST", "/passes/owner", { body: pass })).status).toBe(200);
    expect((await show({ kind: "link", secret: "wrong" })).status).toBe(401);
    expect(await show(pass)).toMatchObject(TOO_OFTEN);
    await clock.advanceBy(RATES.guesses.spanMs);
    expect((await show(pass)).status).toBe(200);
  });

  test("spectators stop at the limit, even with a reservation in hand, and keep no player out", async () => {
    const { code, players } = await match();
    server.roomOf(code).seatReservationTimeout = 600;
    const early = (await api("POST", `/tables/${code}/join`)).body;
    const crowd = await Wire.crowd(server.origin, code, COUNTS.spectatorsPerMatch);
    expect((await api("POST", `/tables/${code}/join`)).body.code).toBe("table-full");
    expect((await Wire.open(server.origin, early)).greeting[0]).toBe(Protocol.ERROR);
    await players[0].leave();
    const back = await Visitor.join(server.origin, code, players[0].player);
    expect(await back.play(endTurn)).toEqual({ version: 2 });
    await Promise.all(crowd.map((wire) => wire.leave()));
  });

  test("an address has only so many lobbies, and a seat so many tabs", async () => {
    const { host, code } = await table();
    const { lobbies } = server.services.limits;
    const held = await Promise.all(times(COUNTS.lobbiesPerAddress - 1, () => lobbies.acquire("127.0.0.1")));
    onTestFinished(() => held.forEach((release) => void release()));
    await Promise.all(times(COUNTS.tabsPerSeat, () => Wire.join(server.origin, code, host)));
    await expect(Wire.join(server.origin, code, host)).rejects.toThrow(/open 20 times/);

    const last = await stream();
    expect(last.first).toMatch(/^data:/);
    expect((await stream()).first).toMatch(/^event: refused\ndata: .*following the lobby/);
    last.close();
    await vi.waitFor(() => lobbies.check("127.0.0.1"));
  });

  test("a reservation that is never used takes no place, and lapses", async () => {
    const { host, code } = await table();
    await Visitor.join(server.origin, code, host);
    const room = server.roomOf(code);
    const reserve = async () => (await api("POST", `/tables/${code}/join`)).body;
    await Promise.all(times(COUNTS.spectatorsPerMatch, reserve));
    await (await Wire.join(server.origin, code)).leave();
    room.seatReservationTimeout = 0.05;
    const unused = await reserve();
    await expect.poll(() => room.hasReservedSeat(unused.sessionId)).toBe(false);
    expect((await rawRequest(server.port, upgradeTo(socketPath(unused)))).status).toBe(404);
  });

  test("a socket needs a reservation of its own, and learns nothing of which rooms there are", async () => {
    const { code } = await table();
    const reservation = (await api("POST", `/tables/${code}/join`)).body;
    const path = socketPath(reservation);
    const paths = [
      "/",
      "//",
      "/%",
      "//[",
      "/p/constructor?sessionId=a",
      `/p/${code}`,
      `/p/${code}?sessionId=__proto__`,
    ];
    const refusal = await rawRequest(server.port, upgradeTo("/p/BBBBBBBB?sessionId=a"));
    expect(refusal).toMatchObject({
      status: 404,
      message: expect.stringContaining("No connection is reserved"),
    });
    for (const wrong of [...paths, `${path}x`, `${path}&reconnectionToken=a`])
      expect(await rawRequest(server.port, upgradeTo(wrong))).toEqual(refusal);
    await Wire.open(server.origin, reservation);
    expect(await rawRequest(server.port, upgradeTo(path))).toEqual(refusal);
  });

  test("a socket that does not finish joining is closed, at once if it asks for anything", async () => {
    const { code } = await table();
    const open = async () => Wire.open(server.origin, (await api("POST", `/tables/${code}/join`)).body);
    expect((await (await open()).ask(requestFrame("chat", packed({})))).message).toMatch(/finish joining/);
    const { joining } = TIMEOUTS_MS;
    onTestFinished(() => void Object.assign(TIMEOUTS_MS, { joining }));
    TIMEOUTS_MS.joining = 1000;
    expect((await (await open()).closed).closed).toBe(1006);
  });

  const UNREADABLE = { message: "That message cannot be read." };
  const intent = (...bytes) => requestFrame("intent", Buffer.from(bytes));
  test.each([
    ["nesting at the limit", requestFrame("intent", nested(SIZES.depth)), { message: /expected object/ }],
    ["nesting past it", requestFrame("intent", nested(SIZES.depth + 1)), { message: /nested at most 12/ }],
    ["nesting past the stack", requestFrame("intent", nested(60_000)), { message: /nested at most 12/ }],
    ["a list that claims four billion items", intent(0xdd, 255, 255, 255, 255), UNREADABLE],
    ["a value that holds itself", intent(0xd6, 0x69, 0, 0, 0, 1, 0x91, 0xd6, 0x70, 0, 0, 0, 1), UNREADABLE],
    ["a key that a record could repeat", requestFrame("intent", packed({ ["k".repeat(65)]: 1 })), UNREADABLE],
    [
      "a text with an odd length",
      requestFrame("kick", packed({ player: { length: { toString: 1 } } })),
      { code: "malformed", message: /an object stands/ },
    ],
    ["bytes left over", intent(1, 1), UNREADABLE],
    ["an unknown request", requestFrame("constructor"), { message: /no onMessage/ }],
    ["an unknown message", Buffer.from([Protocol.ROOM_DATA, ...packed("x".repeat(64))]), { closed: 4002 }],
    ["a type of four billion letters", Buffer.from([13, 0xdb, 255, 255, 255, 255]), { closed: 1008 }],
    ["an unknown opcode", Buffer.from([Protocol.ROOM_INPUT_RELIABLE, 1]), { closed: 1008, ...UNREADABLE }],
    ["an empty frame", Buffer.alloc(0), { closed: 1008 }],
    ["a frame over the size", Buffer.alloc(SIZES.messageBytes + 1), { closed: 1009 }],
  ])("%s is refused", async (_, frame, { message = "", ...rest }) => {
    const wire = await Wire.join(server.origin, (await table()).code);
    const answer = await wire.ask(frame);
    expect(answer).toMatchObject({ ...rest, message: expect.stringMatching(message) });
    expect("closed" in answer).toBe("closed" in rest);
    await wire.leave();
  });

  test("too many messages in a second are refused in words, and a flood is cut off", async () => {
    const { code, players } = await match();
    vi.spyOn(performance, "now").mockReturnValue(performance.now() + 1000);
    onTestFinished(() => vi.restoreAllMocks());
    const [ann, bo] = players;
    for (let sent = 0; sent < COUNTS.messagesPerSecond; sent++) await bo.request("chat", {});
    expect((await bo.refusal("chat", {})).message).toMatch(/too many messages/);

    const wire = await Wire.join(server.origin, code);
    times(COUNTS.messagesPerSecond * FLOOD_FACTOR, () => wire.socket.send(requestFrame("start")));
    expect(await wire.closed).toEqual({
      closed: 1008,
      message: expect.stringContaining("too many messages"),
    });
    expect(await ann.play(endTurn)).toEqual({ version: 2 });
    vi.restoreAllMocks();
    await expect.poll(() => bo.request("chat", {}).catch(() => {}), { interval: 300 }).toBeDefined();
  });

  test("requests do not pile up behind a match that waits for its store", async () => {
    const { code, players } = await match();
    const resume = await new Promise((held) => {
      server.services.matches.use(code, (live) => live.enqueue(() => new Promise(held)));
    });
    const seconds = vi.spyOn(performance, "now");
    onTestFinished(() => vi.restoreAllMocks());
    let now = performance.now();
    seconds.mockImplementation(() => (now += 20));
    const waiting = times(COUNTS.unansweredRequests, () => players[0].request("chat", {}));
    expect((await players[0].refusal("chat", {})).message).toMatch(/still waiting/);
    resume();
    await Promise.all(waiting);
  });

  test("a client that stops reading is dropped when its backlog is full, and the match goes on", async () => {
    const { code, players } = await match();
    const { socket } = await Wire.join(server.origin, code);
    const room = server.roomOf(code);
    const deaf = room.clients.at(-1);
    await expect.poll(() => deaf._joinedAt).toBeDefined();
    socket.pause();
    const text = "x".repeat(50_000);
    let most = 0;
    for (let sent = 0; sent < 1000 && deaf.ref.readyState === socket.OPEN; sent++) {
      most = Math.max(most, deaf.ref.bufferedAmount);
      deaf.send("said", text);
    }
    expect(most).toBeGreaterThan(SIZES.backlogBytes);
    expect(most).toBeLessThan(SIZES.backlogBytes + 2 * text.length);
    await players[0].until(() => players[0].view.spectators === 0);
    expect(await players[0].play(endTurn)).toEqual({ version: 2 });
    socket.terminate();
  });

  test.each([
    ["telling of an action", "broadcast", (ann) => ann.play(endTurn), 2],
    ["a timed patch", "onBeforePatch", (_, room) => (room.patchRate = 1), 1],
  ])(
    "a room that throws in %s closes alone, and opens again as stored",
    async (_, method, provoke, version) => {
      const [broken, beside] = [await match(), await match()];
      const [ann, bo] = broken.players;
      const left = new Promise((resolve) => bo.room.onLeave(resolve));
      server.roomOf(broken.code)[method] = () => {
        throw new Error("A fault put there by a test");
      };
      await provoke(ann, server.roomOf(broken.code));
      await left;
      expect(await beside.players[0].play(endTurn)).toEqual({ version: 2 });
      await expect.poll(() => server.roomOf(broken.code)).toBeUndefined();
      expect((await Visitor.join(server.origin, broken.code, bo.player)).view.version).toBe(version);
    },
  );

  test("a body is refused for its size before it has come, and for its nesting", async () => {
    const head = "POST /api/players HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";
    const tooBig = { status: 413, code: "malformed", message: "A request can carry at most 16 kB." };
    expect(await rawRequest(server.port, `${head}Content-Length: 2000000\r\n\r\n{`)).toEqual(tooBig);
    const chunked = `${head}Transfer-Encoding: chunked\r\n\r\n5000\r\n${" ".repeat(0x5000)}\r\n0\r\n\r\n`;
    expect(await rawRequest(server.port, chunked)).toEqual(tooBig);
    const body = (depth) => ({
      name: "Ann",
      more: JSON.parse("[".repeat(depth - 1) + "]".repeat(depth - 1)),
    });
    expect((await api("POST", "/players", { body: body(SIZES.depth) })).status).toBe(201);
    expect((await api("POST", "/players", { body: body(SIZES.depth + 1) })).body.message).toMatch(/nested/);
    expect(await rawRequest(server.port, `${head}X: ${"x".repeat(20_000)}\r\n\r\n`)).toMatchObject({
      status: 431,
      message: expect.stringContaining("too long"),
    });
  });

  test("a request that never finishes is answered and closed, and an address cannot hoard connections", async () => {
    const setup = {
      config: { trustedProxies: [] },
      limits: new Limits(3 / COUNTS.connectionsPerAddress, server.services.clock),
    };
    const http = createHttpServer(
      setup,
      (request, response) => request.resume().on("end", () => response.end("{}")),
      1000,
    );
    await listen(http, { port: 0, host: "127.0.0.1" }, {});
    onTestFinished(() => http.close());
    const { port } = http.address();
    const head = "POST / HTTP/1.1\r\nHost: localhost\r\n";
    const slow = ["", head, `${head}Content-Length: 9\r\n\r\n{`].map((part) => rawRequest(port, part));
    const [turnedAway] = await once(connect(port, "127.0.0.1"), "data");
    expect(String(turnedAway)).toMatch(/^HTTP\/1.1 429.*too many connections/s);
    for (const answer of await Promise.all(slow))
      expect(answer).toMatchObject({ status: 408, message: "The request took too long to arrive." });
    await expect.poll(async () => (await rawRequest(port, `${head}\r\n`)).status).toBe(200);
  });

  test("Colyseus's own routes and rooms are not there, and no other site may read an answer", async () => {
    const { code } = await table();
    const headers = { origin: "https://elsewhere.example", "content-type": "application/json" };
    const methods = ["create", "join", "joinOrCreate", "joinById", "reconnect"];
    const paths = methods.flatMap((way) =>
      ["match", "queue", "lobby", code].map((room) => `/matchmake/${way}/${room}`),
    );
    for (const path of paths) {
      const response = await fetch(server.origin + path, {
        method: "POST",
        headers,
        body: JSON.stringify({ code }),
      });
      expect([response.status, (await response.json()).code]).toEqual([404, "unknown-route"]);
    }
    expect(server.roomOf(code)).toBeUndefined();
    for (const method of ["OPTIONS", "GET"]) {
      for (const path of [paths[0], "/api/queues"]) {
        const response = await fetch(server.origin + path, { method, headers });
        expect([...response.headers.keys()].filter((name) => name.startsWith("access-control"))).toEqual([]);
      }
    }
  });

  test("a queue takes no rank or options from the client", async () => {
    const { token } = await newPlayer(server.origin, "Ann");
    const body = { rank: 9999, skill: 9999, options: { tiles: 9999 } };
    const { roomId, sessionId } = (await api("POST", "/queues/co-op/join", { token, body })).body;
    const seat = JSON.stringify(server.roomOf(roomId)._reservedSeats[sessionId]);
    expect(seat).toContain('"skill":25');
    expect(seat).not.toContain("9999");
  });

  test.each(["/", "/api/queues", "/api/nothing"])(
    "%s has a strict policy that plain HTTP can meet",
    async (path) => {
      const { headers } = await fetch(server.origin + path, { headers: { "x-forwarded-proto": "https" } });
      expect(headers.get("content-security-policy")).toMatch(
        /^default-src 'none';script-src 'self';.*frame-ancestors 'none'/,
      );
      expect(headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade/);
      expect(headers.get("x-content-type-options")).toBe("nosniff");
      expect(headers.get("referrer-policy")).toBe("no-referrer");
      expect(headers.has("strict-transport-security") || headers.has("x-powered-by")).toBe(false);
    },
  );
});

describe("behind a proxy that is trusted", () => {
  serve({ HOLDOUT_TRUST_PROXY: "loopback" });
  const from = (address) => api("GET", "/queues", { headers: { "x-forwarded-for": address } });

  test("the address is the one that the proxy saw, and IPv6 counts by its prefix", async () => {
    await useUp("requests", 0, networkOf("2001:db8:0:100::1"));
    await useUp("requests", 0, "192.0.2.1");
    const same = ["2001:DB8:0:1ff:ffff::9", "[2001:db8:0:100::2]:443", "::ffff:192.0.2.1", "192.0.2.1:80"];
    for (const address of [...same, "192.0.2.2, 192.0.2.1"])
      expect(await from(address)).toMatchObject(TOO_OFTEN);
    for (const address of ["2001:db8:0:200::1", "192.0.2.2", "nonsense"])
      expect((await from(address)).status).toBe(200);
  });

  test("HTTPS gets HSTS", async () => {
    const { headers } = await fetch(server.origin, { headers: { "x-forwarded-proto": "https" } });
    expect(headers.get("strict-transport-security")).toBe("max-age=31536000");
  });

  test("a proxy that is no address is refused by name", () => {
    expect(() => proxyTrust(["true"])).toThrow(/HOLDOUT_TRUST_PROXY must list addresses.*true/);
  });
});
