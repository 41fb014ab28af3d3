import pLimit from "p-limit";
import { SNAPSHOT_EVERY } from "../../../server/match/store/snapshots.ts";
import { sum, times } from "../../../shared/util/collections.ts";
import { latencyOf, openings, pace } from "./pace.ts";
import { withServer } from "./server.ts";

const MATCHES = 2_000;
const EVERY_MS = 2_000;
const OPENING_AT_ONCE = 32;

async function hold(server, recordings, count, seconds) {
  const empty = await server.memory();
  const matches = await pLimit(OPENING_AT_ONCE).map(times(count, Number), async (index) => {
    const match = await server.clients.open(recordings[index % recordings.length]);
    // Or they would all write their snapshots in the same two seconds.
    await match.playTo(index % SNAPSHOT_EVERY);
    return match;
  });
  const sockets = matches.flatMap((match) => match.sockets);
  const traffic = (field) => sum(sockets.map(field));

  const before = await server.usage();
  const bytesBefore = traffic(({ bytes }) => bytes);
  const loadBefore = process.cpuUsage();
  const began = performance.now();
  const samples = await pace(matches, EVERY_MS, (due) => due < began + seconds * 1000);
  const elapsedMs = performance.now() - began;
  const load = process.cpuUsage(loadBefore);
  const after = await server.memory();
  const cpuMs = after.cpuMs - before.cpuMs;
  const bytes = traffic(({ bytes }) => bytes) - bytesBefore;
  await Promise.all(matches.map((match) => match.close()));

  return {
    matches: count,
    sockets: sockets.length,
    seconds: elapsedMs / 1000,
    ...latencyOf(samples),
    // The longest waits come with these, and a short run may have none.
    majorCollections: after.majorCollections - before.majorCollections,
    rssMb: after.rssMb,
    peakRssMb: after.peakRssMb,
    heapMb: after.heapMb,
    rssKbAMatch: (1000 * (after.rssMb - empty.rssMb)) / count,
    heapKbAMatch: (1000 * (after.heapMb - empty.heapMb)) / count,
    serverCores: cpuMs / elapsedMs,
    cpuUsAnAction: (1000 * cpuMs) / samples.length,
    bytesOutAnAction: bytes / samples.length,
    loadCores: (load.user + load.system) / 1000 / elapsedMs,
  };
}

/** Many open matches that all act slowly. A run of 30 seconds can miss every major collection. */
export function crowd(program, { size, seconds = 100 }) {
  const recordings = openings(SNAPSHOT_EVERY + Math.ceil((seconds * 1000) / EVERY_MS));
  return withServer(program, {}, (server) => hold(server, recordings, Math.ceil(MATCHES * size), seconds));
}
