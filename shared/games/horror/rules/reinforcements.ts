import { times } from "../../../util/collections.ts";
import type { MonsterKind } from "../content/types.ts";
import { nearest, type Square } from "../geometry.ts";
import { gridOf } from "../grid.ts";
import { modelAt, survivorsOf } from "../models.ts";
import type { Table } from "../table.ts";
import { canSee } from "./sight.ts";

const KINDS = [
  ["zombies", "zombie"],
  ["fastZombies", "fastZombie"],
  ["hounds", "hound"],
] as const;

/** So that ten tenths make a whole monster. */
const ROUNDING = 1e-9;

/** How many of a kind the rounds up to `round` have brought. A stage lasts until a later one begins. */
function broughtBy({ content, survivors }: Table, column: (typeof KINDS)[number][0], round: number): number {
  let total = 0;
  let end = round + 1;
  for (const stage of content.reinforcements.toReversed()) {
    const begin = Math.min(end, Math.max(1, stage.fromRound));
    total += (end - begin) * (stage[column]?.[survivors.length] ?? 0);
    end = begin;
  }
  return Math.floor(total + ROUNDING);
}

/** Rule 42: the monsters that this round's end brings, Zombies first. */
export function reinforcementsDue(table: Table): MonsterKind[] {
  return KINDS.flatMap(([column, kind]) =>
    times(broughtBy(table, column, table.round) - broughtBy(table, column, table.round - 1), () => kind),
  );
}

/** Rule 42: where the next may come in. The nearest is first, so that waiting is felt. */
export function reinforcementSquares(table: Table): Square[] {
  const survivors = survivorsOf(table);
  const gap = (at: Square) => nearest(at, survivors);
  const isFree = (at: Square) => !modelAt(table, at);
  const spawns = gridOf(table)
    .spawns.map((at) => ({ at, away: gap(at) }))
    .filter(({ at, away }) => away >= table.content.reinforcementDistance && isFree(at))
    .sort((a, b) => a.away - b.away)
    .map(({ at }) => at);
  const unseen = spawns.filter((at) => !survivors.some((survivor) => canSee(table, survivor, at)));
  if (spawns.length > 0) return unseen.length > 0 ? unseen : spawns;

  // They break in, or survivors who never open a door would be safe for ever.
  const free = gridOf(table).floor.filter(isFree);
  const furthest = Math.max(...free.map(gap));
  return free.filter((at) => gap(at) === furthest);
}
