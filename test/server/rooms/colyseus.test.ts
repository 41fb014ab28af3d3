/* How the server uses Colyseus. These tests are meant to fail if an upgrade changes what it relies on. */

import { ClientState, CloseCode, Protocol } from "@colyseus/core";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { GuardedSocket } from "../../../server/rooms/socket-guard.ts";
import { startTestServer } from "../../support/server.ts";
import { call, startMatch } from "../../support/visitors.ts";
import { nested, rawRequest, requestFrame, Wire } from "../../support/wire.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterEach(() => server.colyseus.cleanup());
afterAll(() => server.stop());

const endTurn = { type: "endTurn", model: "mara" };

async function openMatch() {
  const { code, players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]]);
  return { code, players, room: server.colyseus.getRoomById(code) };
}

async function reserve(code) {
  return (await call(server.origin, "POST", `/tables/${code}/join`)).body;
}

test("a stock client reads an action's events as they were stored, and then the patch", async () => {
  expect((await call(server.origin, "GET", "/server")).body.protocol).toBe(2);
  const { code, players, room } = await openMatch();
  const client = await server.colyseus.sdk.consumeSeatReservation(await reserve(code));
  client.onMessage("*", () => {});
  await client.waitForInitialState();
  await client.request("log", { before: 2 });

  const [action] = await Promise.all([
    client.waitForMessage("action", 60_000),
    client.waitForNextPatch(),
    players[0].play(endTurn),
  ]);
  expect(action.events[0]).toHaveProperty("type");
  expect(action).toEqual((await client.request("log", { before: 3 })).at(-1));
  expect(client.state.version).toBe(2);
  expect(client.state.toJSON().table).toEqual(room.state.toJSON().table);
  await client.leave();
});

test("a stock client cannot open or join a room by matchmaking", async () => {
  const { code, room } = await openMatch();
  const { sdk } = server.colyseus;
  for (const attempt of [
    () => server.colyseus.connectTo(room),
    () => sdk.joinOrCreate("match", { code }),
    () => sdk.create("queue"),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: 404 });
  expect(room.clients).toHaveLength(2);
  expect(server.roomOf("queue")).toBeUndefined();
});

test("a matchmaking request is answered without waiting for its body", async () => {
  const head =
    "POST /matchmake/create/match HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900000000\r\n\r\n";
  expect(await rawRequest(server.port, `${head}{`)).toMatchObject({ status: 404, code: "unknown-route" });
  expect((await fetch(`${server.origin}/__healthcheck`)).status).toBe(404);
});

test("Colyseus holds only the guard, so a frame that fails the screening never reaches the room", async () => {
  const { code, room } = await openMatch();
  const wire = await Wire.join(server.origin, code);
  await wire.ask(requestFrame("start"));
  expect(room.clients.every(({ ref }) => ref instanceof GuardedSocket)).toBe(true);

  const received = vi.fn();
  room.clients.at(-1).ref.on("message", received);
  expect((await wire.ask(requestFrame("start", nested(13)))).message).toMatch(/nested/);
  const typeNotUtf8 = Buffer.from([Protocol.ROOM_REQUEST, 1, 0xa1, 0xa6]);
  expect((await wire.ask(typeNotUtf8)).message).toMatch(/cannot be read/);
  expect(received).not.toHaveBeenCalled();
});

test("a client that is turned away leaves the room at once, though it never answers the close", async () => {
  const { code, players, room } = await openMatch();
  const wire = await Wire.join(server.origin, code);
  await wire.ask(requestFrame("start"));
  wire.socket.pause();
  await players[0].request("settings", { settings: { spectators: false } });
  expect(room.clients).toHaveLength(2);
  wire.socket.resume();
  expect((await wire.closed).closed).toBe(CloseCode.CONSENTED);
});

test("a room closes without waiting for a client that is joining, or for an unused reservation", async () => {
  const { code, room } = await openMatch();
  room.seatReservationTimeout = 600;
  await reserve(code);
  const reservation = await reserve(code);
  vi.spyOn(room, "onJoin").mockReturnValue(new Promise(() => {}));
  Wire.open(server.origin, reservation);
  await expect.poll(() => room.clients.get(reservation.sessionId)?.state).toBe(ClientState.JOINING);

  room.close();
  await expect.poll(() => server.roomOf(code)).toBeUndefined();
});
