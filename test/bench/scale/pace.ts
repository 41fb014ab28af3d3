import { setTimeout } from "node:timers/promises";
import { times } from "../../../shared/util/collections.ts";
import { GAME_IDS, record } from "../recordings.ts";

/** The first `maxMoves` moves of a few matches, the games in turn. */
export function openings(maxMoves) {
  return times(8, (index) => record(GAME_IDS[index % GAME_IDS.length], index, { maxMoves }));
}

/**
 * Has each match act every `everyMs`, spread evenly, for as long as `goesOn(due)`. Gives `{ due, ms }` for
 * each action. The wait counts from when it was due, so a slow server cannot ease its own load unseen.
 */
export async function pace(matches, everyMs, goesOn) {
  const samples = [];
  const began = performance.now();
  async function play(match, index) {
    for (let due = began + (index * everyMs) / matches.length; goesOn(due); due += everyMs) {
      if (match.isOver) throw new Error("A recording ran out before the time did");
      while (performance.now() < due) await setTimeout(due - performance.now());
      const late = performance.now() - due;
      samples.push({ due, ms: late + (await match.step()) });
    }
  }
  await Promise.all(matches.map(play));
  return samples;
}

export function latencyOf(samples) {
  const waits = samples.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share) => waits[Math.ceil(share * waits.length) - 1];
  return { actions: waits.length, medianMs: at(0.5), p99Ms: at(0.99), slowestMs: at(1) };
}
