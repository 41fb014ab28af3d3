import { forbid, type Refusal } from "../../../engine/refusal.ts";
import { minBy } from "../../../util/collections.ts";
import type { Table, Unit } from "../state/table.ts";
import { isCharacter, isPlaced, unitOf, unitsAt } from "../state/units.ts";
import type { HivePlay } from "../types.ts";
import { hit, isTruce, restore } from "./hits.ts";

function attacks(table: Table, monster: Unit): boolean {
  return monster.hits >= table.content.monsterAttacksFrom;
}

function checkReady(table: Table, monster: Unit): Refusal | undefined {
  if (isTruce(table)) return forbid(4, "Nobody Attacks during the truce, not even the Monster");
  return monster.actions > 0 ? undefined : forbid(30, "The Monster has already acted today");
}

/** Rules 29 and 30: a character has just entered its location. */
export function ambush(play: HivePlay, entering: string): void {
  const { table } = play;
  const { at } = unitOf(table, entering);
  const monster = table.units.find((unit) => !isCharacter(unit) && unit.at === at);
  if (!monster || checkReady(table, monster) || !attacks(table, monster)) return;
  play.emit({ type: "acted", unit: monster.id, use: [] });
  hit(play, { unit: entering, by: monster.id, hits: 1, cause: "entry" });
}

/** Rule 30: the weakest character in its location. */
export function preyOf(table: Table, monster: Unit): Unit | undefined {
  return isPlaced(monster)
    ? minBy(unitsAt(table, monster.at).filter(isCharacter), ({ hits }) => hits)
    : undefined;
}

export function checkProvoke(table: Table, monster: Unit | undefined): Refusal | undefined {
  if (!isPlaced(monster) || isCharacter(monster)) return forbid(29, "That is no living Monster");
  return (
    checkReady(table, monster) ??
    (preyOf(table, monster) ? undefined : forbid(30, "No character is in the Monster's location"))
  );
}

/** Rules 29 and 30: it Attacks or Devours the weakest there, if it can act at all. */
export function provoke(play: HivePlay, monster: Unit): void {
  const prey = preyOf(play.table, monster);
  if (!prey || checkProvoke(play.table, monster)) return;
  const devours = !attacks(play.table, monster);
  play.emit({ type: "acted", unit: monster.id, use: [] });
  hit(play, { unit: prey.id, by: monster.id, hits: 1, cause: devours ? "devour" : "attack" });
  if (devours) restore(play, monster.id, 1);
}
