import { setTimeout } from "node:timers/promises";
import { Protocol } from "@colyseus/core";
import pLimit from "p-limit";
import { times } from "../../../shared/util/collections.ts";
import { openings } from "./pace.ts";
import { withServer } from "./server.ts";

const POINTS = 10;
const AT_ONCE = 32;
const MOVES = 4;
/** For the last rooms to close. */
const SETTLE_MS = 500;
const RESIGN = Buffer.from([Protocol.ROOM_REQUEST, 1, 0xa6, ...Buffer.from("resign")]);

async function comeAndGo(clients, recording, index) {
  // Half are in the lobby's lists and have a turn clock.
  const isPublic = index % 4 < 2;
  const match = await clients.open(recording, isPublic ? { listed: true, clock: "turn" } : {});
  await match.playTo();
  // In the hive, the last one left has won.
  for (const client of match.players.slice(recording.game === "hive" ? 1 : 0)) {
    client.socket.send(RESIGN);
    await client.next("answered");
  }
  await match.close();
}

/** Memory, with every room closed, after each tenth of many short matches between new players. */
export function churn(program, { size }) {
  const recordings = openings(MOVES);
  const step = Math.ceil((10_000 * size) / POINTS);
  return withServer(program, {}, async ({ clients, memory }) => {
    const points = [];
    for (let point = 0; point <= POINTS; point++) {
      await pLimit(AT_ONCE).map(times(point && step, Number), (index) =>
        comeAndGo(clients, recordings[index % recordings.length], index),
      );
      await setTimeout(SETTLE_MS);
      const { rssMb, heapMb } = await memory();
      points.push([`after ${point * step}`, { rssMb, heapMb }]);
    }
    return Object.fromEntries(points);
  });
}
