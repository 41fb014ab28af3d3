import { once } from "node:events";
import { get } from "node:http";
import { Protocol } from "@colyseus/core";
import { expect, onTestFinished, test } from "vitest";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { call, newPlayer, newTable } from "../../../support/visitors.ts";
import { Wire } from "../../../support/wire.ts";

const [CLUB, NEIGHBOUR] = ["192.0.2.1", "192.0.2.2"];
const FULL = /Too many pages on your network are connected/;

test("an address behind a proxy holds 1,000 sockets, in matches, queues and the lobby together", async () => {
  const env = { HOLDOUT_LIMIT_SCALE: "1", HOLDOUT_TRUST_PROXY: "loopback" };
  const server = await startTestServer({ clock: new FakeClock(), env });
  onTestFinished(() => server.stop());
  const { origin } = server;

  const reserve = (path, token, address = CLUB) =>
    call(origin, "POST", path, { token, headers: { "x-forwarded-for": address } });
  async function connect(...request) {
    const wire = await Wire.open(origin, (await reserve(...request)).body);
    expect(wire.greeting[0]).toBe(Protocol.JOIN_ROOM);
    wire.socket.send(Buffer.from([Protocol.JOIN_ROOM]));
    return wire;
  }
  async function follow(address = CLUB) {
    const request = get(`${origin}/api/lobby`, {
      headers: { accept: "text/event-stream", "x-forwarded-for": address },
    });
    const [response] = await once(request, "response");
    return { first: String((await once(response, "data"))[0]), leave: () => request.destroy() };
  }

  const host = await newPlayer(origin, "Ann");
  const held = { match: [], queue: [], lobby: [] };
  let path = "";
  while (held.match.length < 890) {
    if (held.match.length % 50 === 0) path = `/tables/${await newTable(origin, host, "horror")}/join`;
    held.match.push(await connect(path));
  }
  while (held.queue.length < 10)
    held.queue.push(await connect("/queues/co-op/join", (await newPlayer(origin, "Bo")).token));
  while (held.lobby.length < 99) held.lobby.push(await follow());
  const early = [await reserve(path), await reserve("/queues/co-op/join", host.token)];
  expect((await follow()).first).toMatch(/^data:/);

  for (const { body } of early) {
    const wire = await Wire.open(origin, body);
    expect(String(wire.greeting)).toMatch(FULL);
    await wire.closed;
  }
  for (const route of [path, "/queues/co-op/join"])
    expect((await reserve(route, host.token)).body).toMatchObject({
      code: "too-many",
      message: expect.stringMatching(FULL),
    });
  expect((await follow()).first).toMatch(FULL);
  expect((await follow(NEIGHBOUR)).first).toMatch(/^data:/);
  await connect(path, undefined, NEIGHBOUR);

  // Each kind frees its place as it closes, and those that were refused took none.
  for (const sockets of Object.values(held)) {
    await sockets.pop().leave();
    await expect.poll(async () => (await reserve(path)).status).toBe(200);
    await connect(path);
    expect((await reserve(path)).body.message).toMatch(FULL);
  }
}, 120_000);
