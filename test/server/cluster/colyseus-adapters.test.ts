import { defineRoom, defineServer, matchMaker, Room } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { ClusterDriver, ClusterPresence } from "../../../server/cluster/colyseus-adapters.ts";
import { LEASE_PREFIX, Membership } from "../../../server/cluster/membership.ts";
import { connectRedis } from "../../../server/cluster/redis.ts";
import { RoomClaims } from "../../../server/cluster/room-claims.ts";
import { FakeClock } from "../../support/clock.ts";
import { describeWith } from "../../support/needs.ts";
import { startRedis } from "../../support/redis.ts";

class NamedRoom extends Room {
  seatReservationTimeout = 0.1;
  onCreate({ id }) {
    this.roomId = id;
  }
}

// These run the adapters under the real Colyseus, so they fail if an upgrade uses its extension points otherwise.
describeWith("redis", "Colyseus on the cluster's presence and driver", (redisServer) => {
  const node = {};

  beforeEach(async () => {
    const service = await startRedis(redisServer);
    onTestFinished(() => service.remove());
    const clients = await connectRedis(service.url);
    const membership = new Membership(clients.redis, new FakeClock());
    const claims = new RoomClaims(clients.redis, membership);
    const presence = new ClusterPresence(clients);
    const server = defineServer({
      rooms: { named: defineRoom(NamedRoom) },
      transport: new WebSocketTransport(),
      presence,
      driver: new ClusterDriver(claims),
      gracefullyShutdown: false,
      greet: false,
    });
    onTestFinished(() => server.gracefullyShutdown(false));
    await server.serverless();
    await presence.subscribe(LEASE_PREFIX + matchMaker.processId, () => {});
    await membership.join(matchMaker.processId, "127.0.0.1:1");
    Object.assign(node, { service, ...clients, claims, presence, server });
  });

  const open = (id) => matchMaker.createRoom("named", { id });

  /** Another live node, as Redis sees one, that has claimed `roomId`. Disconnecting the result kills it. */
  async function rivalWith(roomId) {
    const rival = new Redis(node.service.url).on("error", () => {});
    onTestFinished(() => rival.disconnect());
    await rival.set(`${LEASE_PREFIX}rival`, "127.0.0.1:2");
    await rival.subscribe(`${LEASE_PREFIX}rival`);
    await node.claims.claim({ name: "named", roomId, processId: "rival" });
    return rival;
  }

  test("a room that loses the race for its id is discarded, and leaves the winner's claim", async () => {
    await rivalWith("A");
    expect(await open("A")).toMatchObject({ roomId: "A", processId: "rival" });
    expect(matchMaker.getLocalRoomById("A")).toBeUndefined();
    expect(await node.claims.ownersOf(["A"])).toEqual(["rival"]);
  });

  test("a dead node's claim is taken over before its lease expires", async () => {
    (await rivalWith("A")).disconnect();
    await expect.poll(() => matchMaker.getRoomById("A")).toBeUndefined();
    expect(await open("A")).toMatchObject({ processId: matchMaker.processId });
  });

  test("a room opens on the node that was asked, and Colyseus keeps no keys of its own in Redis", async () => {
    await rivalWith("A");
    expect(await open("B")).toMatchObject({ processId: matchMaker.processId });
    expect((await node.redis.keys("*")).filter((key) => !key.startsWith("holdout:"))).toEqual([]);
  });

  test("closing a room releases its claim", async () => {
    await open("A");
    await matchMaker.getLocalRoomById("A").disconnect();
    expect(await node.claims.ownersOf(["A"])).toEqual([undefined]);
  });

  test("a call sent just before its room subscribes is delivered", async () => {
    const reply = matchMaker.remoteRoomCall("A", "roomName");
    await expect.poll(() => node.redis.info("commandstats"), { interval: 1 }).toContain("cmdstat_publish");
    await open("A");
    expect(await reply).toBe("named");
  });

  test("a room can publish through its own view of the presence", async () => {
    await open("A");
    const received = [];
    await node.presence.subscribe("topic", (message) => received.push(message));
    matchMaker.getLocalRoomById("A").presence.publish("topic", { n: 1 });
    await expect.poll(() => received).toEqual([{ n: 1 }]);
  });

  test("while Redis is down, an open room can be joined and the server can stop", async () => {
    await open("A");
    await node.service.stop();
    const room = await matchMaker.getRoomById("A");
    expect(await matchMaker.reserveSeatFor(room, {})).toMatchObject({ roomId: "A" });
    await expect(matchMaker.getRoomById("B")).rejects.toHaveProperty("refusal.code", "store-down");
    await node.server.gracefullyShutdown(false);
    expect(matchMaker.getLocalRoomById("A")).toBeUndefined();
  });
});
