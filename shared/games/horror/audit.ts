import { diceMismatch, mismatch, rollMismatch } from "../../engine/audit.ts";
import type { Dice } from "../../engine/dice.ts";
import { times } from "../../util/collections.ts";
import { forcesDoor } from "./rules/doors.ts";
import { meleeRoll } from "./rules/hand-to-hand.ts";
import { GUN_DICE, shotOutcome, unjamOutcome } from "./rules/shooting.ts";
import { topTile } from "./rules/tiles.ts";
import type { EventOf, GameEvent, MeleeRoll } from "./state/events.ts";
import { modelOf, monstersOf, profileOf } from "./state/models.ts";
import { topItem } from "./state/packs.ts";
import type { Table } from "./state/table.ts";

type Audit<Event> = (table: Table, event: Event, dice: Dice) => string | undefined;

export function audit(table: Table, event: GameEvent, dice: Dice): string | undefined {
  return (AUDITS[event.type] as Audit<GameEvent> | undefined)?.(table, event, dice);
}

/** The events that chance has a hand in. */
const AUDITS: { [Type in GameEvent["type"]]?: Audit<EventOf<Type>> } = {
  shot: (_, event, dice) =>
    rollMismatch("the dice", event.dice, GUN_DICE, dice) ??
    diceMismatch("the outcome", event.outcome, shotOutcome(event.dice, event.hitsOn)),
  unjamTried: (_, event, dice) =>
    rollMismatch("the dice", event.dice, GUN_DICE, dice) ??
    diceMismatch("the outcome", event.outcome, unjamOutcome(event.dice, event.needs)),
  doorAttacked: (table, event, dice) =>
    rollMismatch("the dice", event.dice, diceOf(table, event.model), dice) ??
    diceMismatch("forced", event.forced, forcesDoor(table, event.dice)),
  fought(table, { model, target, rear, attack, defence }, dice) {
    const side = (name: string, id: string, roll: MeleeRoll, fromBehind: boolean) =>
      rollMismatch(`the ${name} dice`, roll.dice, diceOf(table, id), dice) ??
      diceMismatch(`the ${name} total`, roll.total, meleeRoll(roll.dice, roll.modifier, fromBehind).total);
    return side("attack", model, attack, false) ?? side("defence", target, defence, rear);
  },
  encountered: (table, event, dice) =>
    rollMismatch("the dice", event.dice, Math.max(1, event.dice.length), dice) ?? auditMonsters(table, event),

  tileDrawn(table, { tile, spare }, dice) {
    const due = topTile(table, tile, dice);
    return mismatch("the tile", tile.card, due.tile.card) ?? mismatch("spare", spare, due.spare);
  },
  tileLaid: ({ content, drawn, tiles }, { tile }) =>
    mismatch(
      "the tile",
      tile.card,
      (content.scenario.layout[tiles.length] ?? drawn)?.card,
      "the one drawn was",
    ),
  searched: (table, { kind }, dice) => mismatch("the item", kind, topItem(table, dice)),
};

function diceOf(table: Table, id: string): number {
  return profileOf(table, modelOf(table, id)).dice;
}

/** Against the match's own encounter table. The Bio Weapon can come whatever is rolled, so it is left out. */
function auditMonsters(
  table: Table,
  { dice, bioterror, monsters }: EventOf<"encountered">,
): string | undefined {
  const { encounters, hounds, maxMonsters } = table.content;
  const [die = 0, , pack = 0] = dice;
  const found = encounters[die - 1];
  const rolled = found === "bioterror" ? times(hounds[pack - 1] ?? 0, () => "hound") : found?.monsters;
  const shown = monsters.filter((kind) => kind !== "bioWeapon");
  const isFull = monstersOf(table).length + monsters.length >= maxMonsters;
  return (
    diceMismatch("Bioterror", bioterror, found === "bioterror") ??
    diceMismatch("the monsters", shown, isFull ? rolled?.slice(0, shown.length) : rolled)
  );
}
