import { setTimeout } from "node:timers/promises";
import { times } from "../../../shared/util/collections.ts";
import { Lanes } from "../load/lanes.ts";
import { median, repeat, summary } from "../statistics.ts";

const SPECTATORS = 200;
const PAUSE_MS = 10;

/** The first window is a warm-up. */
async function timeWindows(lanes, { windows, moves }) {
  await lanes.play(moves);
  const samples = await repeat(windows, () => lanes.time(moves));
  await lanes.finish();
  return {
    cpuUs: summary(samples.map(({ cpuUs }) => cpuUs)),
    bytes: summary(samples.map(({ bytes }) => bytes)),
  };
}

const openFor = (server, recordings, { matches, windows, moves, depth }) =>
  Lanes.open(server, recordings, { count: matches, moves: (windows + 1) * moves, depth });

export async function busy(server, recordings, size) {
  return timeWindows(await openFor(server, recordings, size), size);
}

export async function spectators(server, recordings, size) {
  const lanes = await openFor(server, recordings, size);
  for (const match of lanes.matches) {
    match.spectators = await Promise.all(times(SPECTATORS, () => server.clients.watch(match)));
    await server.clients.settle(match);
  }
  return timeWindows(lanes, size);
}

/** One action at a time on the whole server, which is left idle before each. A sample is a window's median. */
export async function latency(server, recordings, size) {
  const lanes = await openFor(server, recordings, size);
  await lanes.play(size.moves);
  let sent = 0;
  const act = () => setTimeout(PAUSE_MS).then(() => lanes.step(sent++ % size.matches));
  const samples = await repeat(size.windows, async () =>
    median(await repeat(size.moves * size.matches, act)),
  );
  await lanes.finish();
  return { ms: summary(samples) };
}
