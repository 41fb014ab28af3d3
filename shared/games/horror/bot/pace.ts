import { sum } from "../../../util/collections.ts";
import { isSettled, objectivesOf, openObjectives } from "../rules/mission/objectives.ts";
import { dreadOfRound, trackOf } from "../rules/world/dread.ts";
import { cellOf, exitDoorOf } from "../state/layout.ts";
import { standingOf } from "../state/models.ts";
import type { Table } from "../state/table.ts";
import type { Weights } from "./weights.ts";

/** The Dread that a round's shots and burst doors are expected to add. */
const NOISE_PER_ROUND = 4;
/** The rounds that a mission is expected to take yet: for each tile left to draw, and besides. */
const ROUNDS_PER_TILE = 1;
const ROUNDS_TO_FINISH = 4;
/** And for each laid room that is still to be crossed, if that comes to more. */
const ROUNDS_PER_ROOM = 1.5;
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

/** From the first survivor through the rooms that must be reached, in their order, and on to the way out. */
function roomsToCross(table: Table): number {
  const [first] = standingOf(table);
  const exit = exitDoorOf(table);
  const stops = objectivesOf(table).flatMap((objective) => {
    if (objective.isOptional || isSettled(table, objective)) return [];
    if (objective.type === "reach")
      return table.tiles.find(({ card }) => card === objective.tile)?.cell ?? [];
    return objective.type === "leave" && exit ? cellOf(exit) : [];
  });
  const way = first ? [cellOf(first), ...stops] : [];
  return sum(
    way.map(({ x, y }, index) => {
      const from = way[index - 1] ?? { x, y };
      return Math.abs(x - from.x) + Math.abs(y - from.y);
    }),
  );
}

/** 1 with time enough, more as it runs short, and less if it is ample. */
export function hasteOf(table: Table): number {
  const needed =
    Math.max(ROUNDS_TO_FINISH, ROUNDS_PER_ROOM * roomsToCross(table)) + ROUNDS_PER_TILE * table.packLeft;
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
