import { FULL_TABLE_WAIT_MS, type Queue } from "../../../shared/protocol/queue.ts";

export interface Waiter {
  /** The mean of their rating, on openskill's scale: a newcomer has 25, give or take 8. */
  readonly skill: number;
  readonly since: number;
  readonly front: boolean;
}

const FIRST_WINDOW = 3;
const WIDENING_PER_SECOND = 0.25;

/** How far apart in skill the players of a match may be. It has no limit, so that everyone is paired in the end. */
export function windowAfter(waitedMs: number): number {
  return FIRST_WINDOW + (WIDENING_PER_SECOND * waitedMs) / 1000;
}

export function inOrder<W extends Waiter>(waiters: readonly W[]): W[] {
  return waiters.toSorted((a, b) => Number(b.front) - Number(a.front) || a.since - b.since);
}

/** The matches that can be made now. Each waiter in turn takes the first others who fit their window. */
export function pair<W extends Waiter>(
  { maxPlayers, minPlayers }: Pick<Queue, "maxPlayers" | "minPlayers">,
  waiters: readonly W[],
  now: number,
): W[][] {
  const left = new Set(inOrder(waiters));
  const groups: W[][] = [];
  for (const first of left) {
    const waited = now - first.since;
    const group = [first];
    for (const other of left) {
      if (group.length === maxPlayers) break;
      const fits = group.every(({ skill }) => Math.abs(skill - other.skill) <= windowAfter(waited));
      if (other !== first && fits) group.push(other);
    }
    if (group.length < (waited < FULL_TABLE_WAIT_MS ? maxPlayers : minPlayers)) continue;
    for (const waiter of group) left.delete(waiter);
    groups.push(group);
  }
  return groups;
}
