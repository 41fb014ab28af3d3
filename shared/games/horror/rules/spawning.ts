import type { Dice } from "../../../engine/dice.ts";
import { minBy, must, times } from "../../../util/collections.ts";
import type { MonsterKind, Tile } from "../content/types.ts";
import type { EventOf } from "../state/events.ts";
import { distance, facingTo, nearest, type Square } from "../state/geometry.ts";
import { gridOf } from "../state/grid.ts";
import { idOf, modelAt, monstersOf, survivorsOf } from "../state/models.ts";
import { CRIME_LAB } from "../state/packs.ts";
import { planOf } from "../state/plan.ts";
import type { Arrivals, Table } from "../state/table.ts";
import type { HorrorPlay } from "../types.ts";
import { canSee } from "./sight.ts";

const KINDS = [
  ["zombies", "zombie"],
  ["fastZombies", "fastZombie"],
  ["hounds", "hound"],
] as const;

/** Allows for floating-point error, so that ten times 0.1 makes a whole monster. */
const ROUNDING = 1e-9;

/** Rules 40 and 41. */
function rollEncounter({ content, bioWeaponSeen }: Table, dice: Dice): Omit<EventOf<"encountered">, "type"> {
  const die = dice.roll();
  const found = must(content.encounters[die - 1], "encounter");
  if (found !== "bioterror") return { dice: [die], bioterror: false, monsters: found.monsters };

  const terror = dice.roll();
  if (terror >= content.bioWeaponOn && !bioWeaponSeen) {
    return { dice: [die, terror], bioterror: true, monsters: ["bioWeapon"] };
  }
  const pack = dice.roll();
  const monsters = times(must(content.hounds[pack - 1], "number of Hounds"), (): MonsterKind => "hound");
  return { dice: [die, terror, pack], bioterror: true, monsters };
}

/** Rule 40: what a new tile holds. */
export function encounter(play: HorrorPlay, tile: Tile): void {
  const rolled = rollEncounter(play.table, play.dice);
  const bringsBioWeapon =
    tile.card === CRIME_LAB && !play.table.bioWeaponSeen && !rolled.monsters.includes("bioWeapon");
  const wanted: readonly MonsterKind[] = bringsBioWeapon
    ? ["bioWeapon", ...rolled.monsters]
    : rolled.monsters;
  const monsters = wanted.slice(0, roomForMonsters(play.table));
  play.emit({ type: "encountered", ...rolled, monsters });
}

/** Rule 42. */
export function reinforce(play: HorrorPlay): void {
  const monsters = reinforcementsDue(play.table).slice(0, roomForMonsters(play.table));
  if (monsters.length > 0) play.emit({ type: "reinforced", monsters });
}

function roomForMonsters(table: Table): number {
  const freeSquares = gridOf(table).floor.length - Object.keys(table.models).length;
  return Math.max(0, Math.min(freeSquares, table.content.maxMonsters - monstersOf(table).length));
}

/** Where the next new monster may stand. The automatic Horde takes the first. */
export function arrivalSquares(table: Table, { cause }: Arrivals): Square[] {
  return cause === "room" ? roomSquares(table) : reinforcementSquares(table);
}

/** Rule 40, the furthest from the survivors first. */
function roomSquares(table: Table): Square[] {
  const { spawns, floor } = planOf(table.content, must(table.tiles.at(-1), "new tile"));
  const free = floor.filter((at) => !modelAt(table, at));
  const closest = Math.min(...free.map((at) => nearest(at, spawns)));
  const survivors = survivorsOf(table);
  return free
    .filter((at) => nearest(at, spawns) === closest)
    .sort((a, b) => nearest(b, survivors) - nearest(a, survivors));
}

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
function reinforcementsDue(table: Table): MonsterKind[] {
  return KINDS.flatMap(([column, kind]) =>
    times(broughtBy(table, column, table.round) - broughtBy(table, column, table.round - 1), () => kind),
  );
}

/** Rule 42: where the next may come in, the nearest to the survivors first. */
function reinforcementSquares(table: Table): Square[] {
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

/** Brings in the next of the arrivals, facing the nearest survivor. */
export function spawn(play: HorrorPlay, at: Square): void {
  const { table } = play;
  const kind = must(table.arrivals?.kinds[0], "monster to bring in");
  const towards = minBy(survivorsOf(table), (survivor) => distance(at, survivor));
  const facing = facingTo(at, must(towards, "survivor"));
  play.emit({ type: "spawned", model: idOf(kind, table.monstersMade + 1), kind, at, facing });
}
