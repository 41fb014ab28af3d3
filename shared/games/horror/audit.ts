import { diceMismatch, mismatch, rollMismatch } from "../../engine/audit.ts";
import type { Dice } from "../../engine/dice.ts";
import { times } from "../../util/collections.ts";
import { topTile } from "./rules/board/laying.ts";
import { affordableCards, threatOf } from "./rules/horde/threat.ts";
import { forcesDoor } from "./rules/survivors/doors.ts";
import { nextReplacement } from "./rules/survivors/fallen.ts";
import { meleeRoll } from "./rules/survivors/hand-to-hand.ts";
import { GUN_DICE, shotOutcome, unjamOutcome } from "./rules/survivors/shooting.ts";
import { roomForMonsters } from "./rules/world/spawning.ts";
import { eventDeck, itemDeck, shapeDeck, topCard } from "./state/decks.ts";
import type { EventOf, GameEvent, MeleeRoll } from "./state/events.ts";
import { squareKey } from "./state/geometry.ts";
import { kindIn } from "./state/ids.ts";
import { isBystander, modelOf, monsterProfile, profileOf } from "./state/models.ts";
import type { Model, Table } from "./state/table.ts";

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
      (content.mission.map.layout[tiles.length] ?? drawn)?.card,
      "the one drawn was",
    ),
  searched: (table, { at, kind }, dice) =>
    mismatch("the item", kind, topCard(table, itemDeck(table, table.unsearched[squareKey(at)]), dice)),
  shapeRevealed: (table, { model, card, threat }, dice) =>
    threat === undefined
      ? mismatch("the Shape", card, topCard(table, shapeDeck(table, kindIn(model)), dice))
      : auditChoice(table, modelOf(table, model), card, threat),
  eventTurned: (table, { card }, dice) => mismatch("the event", card, topCard(table, eventDeck(table), dice)),
  survivorJoined: (table, { model }, dice) =>
    isBystander(table, model) ? undefined : mismatch("the survivor", model, nextReplacement(table, dice)),
  picked: (_, { among, roll }, dice) => mismatch("the lot", roll, dice.roll(among)),
};

/** A chosen card takes the place of a draw, so the Horde's player must have been able to pay for it. */
function auditChoice(table: Table, shape: Model, card: string, paid: number): string | undefined {
  if (!affordableCards(table, shape).includes(card))
    return `it shows the card ${card} as chosen, but the Horde cannot choose that with ${threatOf(table)} Threat`;
  return mismatch("the price", paid, table.content.shapes[card]?.threat, "the card says");
}

function diceOf(table: Table, id: string): number {
  return profileOf(table, modelOf(table, id)).dice;
}

/** Against the match's own encounter table. A lair's monster comes whatever is rolled, and a stalker comes later, so those are left out. */
function auditMonsters(
  table: Table,
  { dice, bioterror, monsters }: EventOf<"encountered">,
): string | undefined {
  const { encounters, bioterror: terror } = table.content.rules;
  const counts = (kind: string) => kind !== terror.monster && !monsterProfile(table, kind).stalks;
  const [die = 0, , pack = 0] = dice;
  const found = encounters[die - 1];
  const rolled = (
    found === "bioterror" ? times(terror.counts[pack - 1] ?? 0, () => terror.otherwise) : found?.monsters
  )?.filter(counts);
  const shown = monsters.filter(counts);
  const isFull = monsters.length >= roomForMonsters(table);
  return (
    diceMismatch("Bioterror", bioterror, found === "bioterror") ??
    diceMismatch("the monsters", shown, isFull ? rolled?.slice(0, shown.length) : rolled)
  );
}
