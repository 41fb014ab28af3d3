import { openObjectives } from "../rules/mission/objectives.ts";
import { dreadOfRound, trackOf } from "../rules/world/dread.ts";
import type { Table } from "../state/table.ts";
import type { Weights } from "./weights.ts";

/** The Dread that a round's shots and burst doors are expected to add. */
const NOISE_PER_ROUND = 4;
/** The rounds that a mission is expected to take yet: for each tile left to draw, and besides. */
const ROUNDS_PER_TILE = 1;
const ROUNDS_TO_FINISH = 4;
/** Time is ample if that is less than this share of the rounds that are left. */
const AMPLE_SHARE = 0.7;
const MAX_HASTE = 2.5;
/** Time beyond this many rounds makes no difference. */
const HORIZON = 30;

/** The rounds that are likely to be left before the overrun or the mission's last round, this one included. */
export function roundsLeft(table: Table): number {
  const overrunAt = trackOf(table)?.overrunAt ?? Number.POSITIVE_INFINITY;
  const { lastRound = Number.POSITIVE_INFINITY } = table.content.mission.losing;
  const most = Math.min(HORIZON, lastRound - table.round + 1);
  if (!Number.isFinite(overrunAt)) return most;
  let rounds = 1;
  for (let { dread } = table; rounds < most && dread + NOISE_PER_ROUND < overrunAt; rounds++)
    dread += NOISE_PER_ROUND + dreadOfRound(table, table.round + rounds);
  return rounds;
}

/** 1 with time enough, more as it runs short, and less if it is ample. */
export function hasteOf(table: Table): number {
  const needed = ROUNDS_TO_FINISH + ROUNDS_PER_TILE * table.packLeft;
  const share = needed / roundsLeft(table);
  return share > 1 ? Math.min(MAX_HASTE, share) : Math.min(1, share / AMPLE_SHARE);
}

/** In haste, progress and silence count for more, and detours for less. Rounds to sit out cannot be hurried. */
export function hurried(table: Table, weights: Weights, haste: number): Weights {
  if (haste === 1) return weights;
  const dreadPrice = weights.dreadPrice * haste;
  if (openObjectives(table).some(({ type }) => type === "last")) return { ...weights, dreadPrice };
  return {
    ...weights,
    dreadPrice,
    apValue: weights.apValue * haste,
    searchDetour: weights.searchDetour / Math.max(haste, haste ** 2),
    spareAp: Math.floor(weights.spareAp / Math.max(1, haste)),
  };
}
