import { statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { HOUR_MS, SECOND_MS } from "../../../server/platform/time/spans.ts";
import { times } from "../../../shared/util/collections.ts";
import { median, repeat } from "../statistics.ts";
import { latencyOf, openings, pace } from "./pace.ts";
import { openSqlite, seedDailyMatches } from "./seed-store.ts";
import { newFolder, withServer } from "./server.ts";

const MIDNIGHT = Date.UTC(2030, 2, 2);
/** After the reminders, so that nothing is due before midnight. */
const EVENING = MIDNIGHT - HOUR_MS;
const STARTS = 5;
const LEAD_MS = 20 * SECOND_MS;
const LIVE_MATCHES = 24;
const EVERY_MS = SECOND_MS;
/** Opened ten seconds before midnight, its first turn runs out five seconds after. */
const TIMED = { clock: "turn", turnSeconds: 15, reserveSeconds: 0 };
const TIMED_LEAD_MS = 10 * SECOND_MS;

async function startUp(program, folder) {
  const measure = async ({ startMs, memory }) => ({ startMs, ...(await memory()) });
  const runs = await repeat(STARTS, () => withServer(program, { folder, time: EVENING }, measure));
  const keys = ["startMs", "cpuMs", "rssMb", "heapMb"];
  return Object.fromEntries(keys.map((key) => [key, median(runs.map((run) => run[key]))]));
}

async function fall(server, db, recordings, seconds) {
  const one = (query, ...values) =>
    db
      .prepare(query)
      .pluck()
      .get(...values);
  const owed = `from deadlines where kind in ('midnight', 'reminder') and due <= ${MIDNIGHT}`;
  const count = one(`select count(*) ${owed}`);
  const open = (index) => server.clients.open(recordings[index % recordings.length]);
  const live = await Promise.all(times(LIVE_MATCHES, open));
  const until = (time) => setTimeout(Math.max(0, time - server.now()));
  if (server.now() > MIDNIGHT - TIMED_LEAD_MS) throw new Error("The live matches were not open in time");
  await until(MIDNIGHT - TIMED_LEAD_MS);
  const timed = await server.clients.open(
    recordings.find(({ game }) => game === "horror"),
    TIMED,
  );
  // From the start, as the stored deadline is in service time, which stood still between the server's runs.
  const startedAt = one("select min(at) from actions where match = ?", timed.code);
  const runsOutAt = startedAt + TIMED.turnSeconds * SECOND_MS;

  const midnight = performance.now() + MIDNIGHT - server.now();
  let end = midnight + seconds * SECOND_MS;
  async function watch() {
    await until(MIDNIGHT);
    const before = await server.usage();
    while (performance.now() < end && one(`select 1 ${owed} limit 1`)) await setTimeout(100);
    end = Math.min(end, performance.now());
    const tookMs = performance.now() - midnight;
    const after = await server.usage();
    return { tookMs, cpuMs: after.cpuMs - before.cpuMs, peakRssMb: after.peakRssMb, at: server.now() };
  }
  const [samples, { tookMs, cpuMs, peakRssMb, at }] = await Promise.all([
    pace(live, EVERY_MS, (due) => due < end),
    watch(),
  ]);
  await until(runsOutAt + SECOND_MS);
  const fallen = one(
    "select count(*) from actions where seat is null and version > 1 and at between ? and ?",
    MIDNIGHT,
    at,
  );
  const timedOutAt = one("select min(at) from actions where match = ? and kind = 'timeout'", timed.code);
  await Promise.all([...live, timed].map((match) => match.close()));

  return {
    before: latencyOf(samples.filter(({ due }) => due < midnight)),
    during: {
      ...latencyOf(samples.filter(({ due }) => due >= midnight && due < end)),
      // Null if it had still not run out.
      turnClockLateMs: timedOutAt && timedOutAt - runsOutAt,
      seconds: tookMs / SECOND_MS,
      fallen,
      fallenASecond: (fallen * SECOND_MS) / tookMs,
      secondsForAllAtThatRate: (count * tookMs) / fallen / SECOND_MS,
      cpuUsAMatch: (1000 * cpuMs) / fallen,
      peakRssMb,
    },
  };
}

/** Starting with many stored daily matches, and live play for the first `seconds` of their midnight. */
export async function midnight(program, { size, seconds = 60 }) {
  const matches = Math.ceil(100_000 * size);
  const folder = await seedDailyMatches(program, matches, EVENING);
  const db = openSqlite(folder);
  const storeMb = statSync(db.name).size / 1e6;
  const none = { matches: 0, ...(await startUp(program, newFolder(program))) };
  const stored = { matches, ...(await startUp(program, folder)), storeMb };
  const recordings = openings((LEAD_MS + seconds * SECOND_MS) / EVERY_MS);
  const live = await withServer(program, { folder, time: MIDNIGHT - LEAD_MS }, (server) =>
    fall(server, db, recordings, seconds),
  ).finally(() => db.close());
  return { startUp: { none, stored }, midnight: live };
}
