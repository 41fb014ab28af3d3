import type { Dice } from "../../../../engine/dice.ts";
import { minBy, must, times } from "../../../../util/collections.ts";
import { MATCH_LIMITS } from "../../content/limits.ts";
import type { EventOf } from "../../state/events.ts";
import { distance, facingTo, type Square } from "../../state/geometry.ts";
import { gridOf } from "../../state/grid.ts";
import { idOf } from "../../state/ids.ts";
import { monsterProfile, monstersOf, survivorsOf } from "../../state/models.ts";
import { partyOf } from "../../state/party.ts";
import { cardOf } from "../../state/plan.ts";
import type { Arrivals, Table, Tile } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { entrySquares, freeSquareNear, roomSquares } from "../board/placement.ts";

/** Allows for floating-point error, so that ten times 0.1 makes a whole monster. */
const ROUNDING = 1e-9;

/** Rules 40 and 41. */
function rollEncounter({ content, seen }: Table, dice: Dice): Omit<EventOf<"encountered">, "type"> {
  const { encounters, bioterror } = content.rules;
  const die = dice.roll();
  const found = must(encounters[die - 1], "encounter");
  if (found !== "bioterror") return { dice: [die], bioterror: false, monsters: found.monsters };

  const terror = dice.roll();
  if (terror >= bioterror.on && !seen.includes(bioterror.monster)) {
    return { dice: [die, terror], bioterror: true, monsters: [bioterror.monster] };
  }
  const pack = dice.roll();
  const monsters = times(must(bioterror.counts[pack - 1], "size of the pack"), () => bioterror.otherwise);
  return { dice: [die, terror, pack], bioterror: true, monsters };
}

/** Rules 40 and 54: what the tile that was laid last holds. */
export function encounter(play: HorrorPlay, tile: Tile): void {
  const { table } = play;
  const { monster: lord } = table.content.rules.bioterror;
  const rolled = rollEncounter(table, play.dice);
  const isWaiting =
    cardOf(table.content, tile.card).isLair && ![...table.seen, ...rolled.monsters].includes(lord);
  const wanted = isWaiting ? [lord, ...rolled.monsters] : rolled.monsters;
  const stalks = (kind: string) => monsterProfile(table, kind).stalks !== undefined;
  const room = table.tiles.length - 1;
  const monsters = wanted.filter((kind) => !stalks(kind)).slice(0, roomForMonsters(table));
  play.emit({ type: "encountered", ...rolled, monsters });
  for (const kind of wanted.filter(stalks)) summon(play, kind, roomSquares(table, room)[0]);
}

/** Rule 42. */
export function reinforce(play: HorrorPlay): void {
  const monsters = reinforcementsDue(play.table).slice(0, roomForMonsters(play.table));
  if (monsters.length > 0) play.emit({ type: "reinforced", monsters });
}

/** How many more fit on the board, and under the rules' own limit. */
export function roomForMonsters(table: Table): number {
  const freeSquares = gridOf(table).floor.length - Object.keys(table.models).length;
  return Math.max(0, Math.min(freeSquares, table.content.rules.maxMonsters - monstersOf(table).length));
}

/** Where the next of the arrivals may stand. The automatic Horde takes the first. */
export function arrivalSquares(table: Table, { cause }: Arrivals, most?: number): Square[] {
  const inRoom = cause === "room" ? roomSquares(table, table.tiles.length - 1) : [];
  if (inRoom.length > 0) return inRoom.slice(0, most);
  const entries = entrySquares(table, most);
  // Only marked squares are free, and nothing else happens until the arrivals have been placed.
  return entries.length > 0 ? entries : entrySquares({ ...table, marks: [] }, most);
}

/** How many of a kind the rounds up to `round` have brought. A stage lasts until a later one begins. */
function broughtBy(table: Table, kind: string, round: number): number {
  const party = String(partyOf(table));
  let total = 0;
  let end = round + 1;
  for (const { fromRound, arrivals } of table.content.rules.reinforcements.toReversed()) {
    const begin = Math.min(end, Math.max(1, fromRound));
    const rates: Partial<Record<string, number>> =
      arrivals.find(({ monster }) => monster === kind)?.rates ?? {};
    total += (end - begin) * (rates[party] ?? 0);
    end = begin;
  }
  return Math.floor(total + ROUNDING);
}

/** Rule 42: the monsters that this round's end brings, in the order of their cards. */
function reinforcementsDue(table: Table): string[] {
  return Object.keys(table.content.monsters).flatMap((kind) =>
    times(broughtBy(table, kind, table.round) - broughtBy(table, kind, table.round - 1), () => kind),
  );
}

/** Puts a monster on the board, facing the nearest survivor, and gives its id. */
export function spawn(play: HorrorPlay, kind: string, at: Square, budget?: number): string {
  const { table } = play;
  const towards = minBy(survivorsOf(table), (survivor) => distance(at, survivor));
  const facing = facingTo(at, towards ?? at);
  const model = idOf(kind, table.monstersMade + 1);
  play.emit({ type: "spawned", model, kind, at, facing, ...(budget !== undefined && { budget }) });
  return model;
}

/** Spawns a monster on the free square nearest to `at`, unless the board is full. */
export function spawnNear(play: HorrorPlay, kind: string, at: Square, budget?: number): string | undefined {
  const free = roomForMonsters(play.table) > 0 ? freeSquareNear(play.table, at, "dark") : undefined;
  return free && spawn(play, kind, free, budget);
}

/** No unique monster comes twice, and none where there is no room for it. */
export function canSummon(table: Table, kind: string): boolean {
  if (table.seen.includes(kind)) return false;
  return monsterProfile(table, kind).stalks
    ? table.lurkers.length < MATCH_LIMITS.lurkers
    : roomForMonsters(table) > 0;
}

/** Brings in a monster. A stalker is only heard, and comes as the next round begins. */
export function summon(play: HorrorPlay, kind: string, at: Square | undefined): void {
  const { round } = play.table;
  if (!at || !canSummon(play.table, kind)) return;
  if (!monsterProfile(play.table, kind).stalks) spawnNear(play, kind, at);
  else
    play.emit({
      type: "stalkerHeard",
      lurker: { kind, x: at.x, y: at.y, round: round + 1, hasFallen: false },
    });
}

/** Rule 54, as a round begins. With the board full, a stalker waits. */
export function raiseStalkers(play: HorrorPlay): void {
  for (const lurker of play.table.lurkers) {
    if (lurker.round > play.table.round || roomForMonsters(play.table) === 0) continue;
    play.emit({ type: "stalkerCame", lurker });
    spawnNear(play, lurker.kind, lurker);
  }
}
