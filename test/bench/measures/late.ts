import { actPlansOf } from "../../../shared/games/hive/rules/legal.ts";
import { unitsOf } from "../../../shared/games/hive/state/units.ts";
import { pick, seededRandom } from "../../support/dice.ts";
import { nextIntent } from "../../support/hive-player.ts";
import { Lanes } from "../load/lanes.ts";
import { record } from "../recordings.ts";
import { repeat, summary } from "../statistics.ts";

const [EARLY, LATE] = [50, 5000];
/** A window has two snapshots in it, wherever it starts. */
const MOVES = 50;

/**
 * Gangs that walk round the ring and never fight, so that late actions are like early ones. No match of
 * Survival Horror lasts this long, as the Horde overruns the station.
 */
function endlessMatch(maxMoves) {
  const random = seededRandom(1);
  function stroll({ table, seat }) {
    if (table.day === 0) return [nextIntent(table, seat, random)];
    const walks = unitsOf(table, seat).flatMap((unit) =>
      actPlansOf(table, unit)
        .filter(({ use, targetCount }) => use.length === 0 && targetCount === 0)
        .map(({ before, after }) => ({ type: "act", unit: unit.id, use: [], before, targets: [], after })),
    );
    return [pick(walks, random) ?? { type: "pass" }];
  }
  const recording = record("hive", 0, { options: { dayLimit: 0, quake: false }, player: stroll, maxMoves });
  if (recording.moves.length < maxMoves) throw new Error("The long match came to an end");
  return recording;
}

async function bytesToJoin({ clients }, [match]) {
  const client = await clients.watch(match);
  await clients.settle({ sockets: [client] });
  const { bytes } = client;
  await client.close();
  return bytes;
}

/** Young and old matches take turns on one server, so that it is as warm for the one as for the other. */
export async function late(server, _recordings, { matches, windows }) {
  const recordings = [endlessMatch(LATE + windows * MOVES)];
  const open = (from, moves) => Lanes.open(server, recordings, { count: matches, moves, from });
  const old = await open(LATE - MOVES / 2, windows * MOVES);
  const samples = await repeat(windows, async () => {
    const young = await open(EARLY - MOVES / 2, MOVES);
    const sample = { early: await young.time(MOVES), late: await old.time(MOVES) };
    await young.finish();
    return sample;
  });
  const young = await open(EARLY, 0);
  const figuresOf = async (age, lanes) => {
    const joinBytes = await bytesToJoin(server, lanes.matches);
    await lanes.finish();
    return { cpuUs: summary(samples.map((sample) => sample[age].cpuUs)), joinBytes };
  };
  return { hive: { early: await figuresOf("early", young), late: await figuresOf("late", old) } };
}
