import { sum, times } from "../../collections.ts";
import type { MonsterKind } from "../content/types.ts";
import { nearest, type Square } from "../geometry.ts";
import { gridOf } from "../grid.ts";
import { modelAt, survivorsOf } from "../models.ts";
import { planOf } from "../plan.ts";
import type { Table } from "../table.ts";
import { canSee } from "./sight.ts";

const KINDS = [
  ["zombies", "zombie"],
  ["fastZombies", "fastZombie"],
  ["hounds", "hound"],
] as const;

/** So that ten tenths make a whole monster. */
const ROUNDING = 1e-9;

/** Rule 42: the monsters that this round's end brings, Zombies first. */
export function reinforcementsDue({ content, round, survivors }: Table): MonsterKind[] {
  const stages = times(round, (past) =>
    content.reinforcements.findLast(({ fromRound }) => fromRound <= past + 1),
  );
  return KINDS.flatMap(([column, kind]) => {
    const rates = stages.map((stage) => stage?.[column]?.[survivors.length] ?? 0);
    const due = Math.floor(sum(rates) + ROUNDING) - Math.floor(sum(rates.slice(0, -1)) + ROUNDING);
    return times(due, () => kind);
  });
}

/** Rule 42: where the next may come in. The nearest is first, so that waiting is felt. */
export function reinforcementSquares(table: Table): Square[] {
  const survivors = survivorsOf(table);
  const gap = (at: Square) => nearest(at, survivors);
  const isFree = (at: Square) => !modelAt(table, at);
  const spawns = table.tiles
    .flatMap((tile) => planOf(table.content, tile).spawns)
    .filter((at) => isFree(at) && gap(at) >= table.content.reinforcementDistance)
    .sort((a, b) => gap(a) - gap(b));
  const unseen = spawns.filter((at) => !survivors.some((survivor) => canSee(table, survivor, at)));
  if (spawns.length > 0) return unseen.length > 0 ? unseen : spawns;

  // They break in, or survivors who never open a door would be safe for ever.
  const free = gridOf(table).floor.filter(isFree);
  const furthest = Math.max(...free.map(gap));
  return free.filter((at) => gap(at) === furthest);
}
