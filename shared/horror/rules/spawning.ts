import { minBy, must, times } from "../../collections.ts";
import type { Dice } from "../../dice.ts";
import type { MonsterKind } from "../content/types.ts";
import type { EventOf } from "../events.ts";
import { distance, facingTo, nearest, type Square } from "../geometry.ts";
import { gridOf } from "../grid.ts";
import { modelAt, monstersOf, survivorsOf } from "../models.ts";
import { CRIME_LAB } from "../packs.ts";
import { planOf } from "../plan.ts";
import type { Table, Tile } from "../table.ts";
import type { HorrorPlay } from "../types.ts";
import { reinforcementSquares, reinforcementsDue } from "./reinforcements.ts";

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

/** Rule 40: fills a new tile, as seen from the survivor who opened it. */
export function encounter(play: HorrorPlay, tile: Tile, opener: Square): void {
  const rolled = rollEncounter(play.table, play.dice);
  const bringsBioWeapon =
    tile.card === CRIME_LAB && !play.table.bioWeaponSeen && !rolled.monsters.includes("bioWeapon");
  const wanted: readonly MonsterKind[] = bringsBioWeapon
    ? ["bioWeapon", ...rolled.monsters]
    : rolled.monsters;
  const monsters = wanted.slice(0, roomForMonsters(play.table));
  play.emit({ type: "encountered", ...rolled, monsters });

  const { spawns, floor } = planOf(play.table.content, tile);
  for (const kind of monsters) {
    const isFree = (square: Square) => !modelAt(play.table, square);
    const at =
      minBy(spawns.filter(isFree), (square) => -distance(square, opener)) ??
      minBy(floor.filter(isFree), (square) => nearest(square, spawns));
    spawn(play, kind, must(at, "free square"), opener);
  }
}

/** Rule 42. */
export function reinforce(play: HorrorPlay): void {
  const due = reinforcementsDue(play.table).slice(0, roomForMonsters(play.table));
  if (due.length === 0) return;
  const others = due.filter((kind) => kind !== "zombie");
  play.emit({ type: "reinforced", zombies: due.length - others.length, others });
  for (const kind of due) {
    const at = must(reinforcementSquares(play.table)[0], "free square");
    spawn(
      play,
      kind,
      at,
      must(
        minBy(survivorsOf(play.table), (survivor) => distance(at, survivor)),
        "survivor",
      ),
    );
  }
}

function roomForMonsters(table: Table): number {
  const freeSquares = gridOf(table).floor.length - Object.keys(table.models).length;
  return Math.max(0, Math.min(freeSquares, table.content.maxMonsters - monstersOf(table).length));
}

function spawn(play: HorrorPlay, kind: MonsterKind, at: Square, towards: Square): void {
  const model = `${kind}-${play.table.monstersMade + 1}`;
  play.emit({ type: "spawned", model, kind, at, facing: facingTo(at, towards) });
}
