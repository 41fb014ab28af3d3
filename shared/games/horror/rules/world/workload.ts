import { memo } from "../../../../util/cache.ts";
import type { HorrorPlay } from "../../types.ts";

/** What a mission's work costs, in rough proportion to its CPU. An effect pays for each room, door or monster. */
const PRICES = { effect: 1, firing: 4, placing: 3, mark: 5, demolition: 20 } as const;

/** One action pays for no more than this. Effects beyond it do nothing. */
const BUDGET = 1000;

/** Past this, triggers, events and marks wait for the next action, so that what has begun can usually finish. */
const BUSY = BUDGET / 2;

/** A `Play` lasts for one action. */
const workloadOf = memo((_: HorrorPlay) => ({ spent: 0 }));

type Work = keyof typeof PRICES;

/** Rule 57: pays for some work if this action still can, and says whether it did. */
export function pay(play: HorrorPlay, work: Work): boolean {
  const workload = workloadOf(play);
  if (workload.spent >= BUDGET) return false;
  workload.spent += PRICES[work];
  return true;
}

/** Those of some things that this action can pay for, each paid for as it is taken. */
export function* paidFor<T>(play: HorrorPlay, work: Work, things: Iterable<T>): Iterable<T> {
  for (const thing of things) {
    if (!pay(play, work)) return;
    yield thing;
  }
}

export function isOverworked(play: HorrorPlay): boolean {
  return workloadOf(play).spent >= BUSY;
}
