import { horror } from "../../../../shared/games/horror/game.ts";
import { legalTurns } from "../../../../shared/games/horror/rules/board/laying.ts";
import { isHordeToMove } from "../../../../shared/games/horror/rules/horde/horde.ts";
import { hasResigned, hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { actingOf } from "../../../../shared/games/horror/rules/turns.ts";
import { hearersOf } from "../../../../shared/games/horror/rules/world/noise.ts";
import { exposedShape } from "../../../../shared/games/horror/rules/world/shapes.ts";
import { CRAWL_AP } from "../../../../shared/games/horror/state/ap.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import {
  isDown,
  monstersOf,
  survivorsOf,
  talentOf,
  touch,
} from "../../../../shared/games/horror/state/models.ts";
import { cardOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { formatList } from "../../../../shared/util/text.ts";
import { strikeOffer } from "./combat.ts";
import { type HordeActor, hordeOffers } from "./horde.ts";
import { threatAdvice } from "./horde-threat.ts";
import { walksFor } from "./moves.ts";
import { type Actor, actorOf, tileToLay } from "./offer.ts";
import { downLine } from "./status.ts";
import { stayingWarning } from "./stealth.ts";

function noAp({ table }: Actor): string {
  return table.content.rules.actTogether ? "No AP left: press Done." : "No AP left: end the turn.";
}

export function hordeAdvice(hordeActor: HordeActor): string {
  const { table, tool } = hordeActor;
  if (table.content.rules.threat) return tool?.advice ?? threatAdvice(table);
  if (table.arrivals?.cause === "room") return "Place the new room's monsters: pick a numbered square.";
  if (table.arrivals) return "Place the reinforcements: pick a numbered square.";
  const offers = hordeOffers(hordeActor);
  if (offers.some(({ intent }) => intent.type === "choosePrey"))
    return "Pick the survivor that it hunts this turn.";
  if (offers.every(({ odds }) => odds)) return "Pick the survivor that it attacks.";
  if (offers.some(({ odds }) => odds)) return "Pick a survivor to attack, or a lit square to move.";
  const prey = table.turn?.prey;
  return prey
    ? `It must go for ${nameOf(table, prey)}: pick a lit square.`
    : "It must go for a survivor: pick a lit square.";
}

/** For everyone whom the match is not waiting for. */
export function waitingAdvice(table: Table, seat: number | undefined): string {
  if (!table.winner && seat !== undefined && hasResigned(table, seat))
    return "You have left the match, and can watch.";
  if (table.arrivals?.cause === "room") return "The Horde's player is placing the new room's monsters.";
  if (table.arrivals) return "The Horde's player is placing the reinforcements.";
  if (exposedShape(table)) return "The Horde's player is choosing what a Shape is.";
  if (table.hordeTurn === "plotting") return "The Horde's player may spend Threat before the monsters move.";
  if (isHordeToMove(table)) return "The Horde's player is moving the monsters.";
  const due = table.replacements.find((replacement) => replacement.seat === seat);
  const acting = table.winner || table.turn ? [] : actingOf(table).map(({ id }) => nameOf(table, id));
  if (due && !table.winner) return `You get a new survivor as round ${due.round} begins.`;
  if (acting.length > 0) return `Waiting for ${formatList(acting)}.`;
  const runsHorde = table.turn && seat !== undefined && seat === hordePlayer(table);
  return runsHorde
    ? "You run the Horde, and will be asked whenever it has a choice."
    : "Pick any model to see its card and what it sees.";
}

/** For a board that is text, where nothing is lit or numbered. */
export function textAdvice(table: Table, seat: number | undefined, actor = actorOf(table, seat)): string {
  if (seat === undefined || !horror.seatsToAct(table).includes(seat)) {
    return isHordeToMove(table) || !table.turn
      ? waitingAdvice(table, seat)
      : "The lists follow the match as it goes.";
  }
  return actor?.ap === 0 && !tileToLay(actor) ? noAp(actor) : "Pick one of the actions in the list.";
}

/** One sentence on what to do next. */
export function adviceFor(actor: Actor, turning: boolean, aiming = false): string {
  const { table, model, ap } = actor;
  const drawn = tileToLay(actor);
  if (drawn) {
    const { name } = cardOf(table.content, drawn.card);
    return legalTurns(table, drawn).length > 1
      ? `You found: ${name}. Turn the tile the way you want, then lay it.`
      : `You found: ${name}. Lay the tile.`;
  }
  if (turning) return "Pick an arrow to face that way, or press Turn again to cancel.";
  if (aiming) return `Pick a marked square, or press ${talentOf(table, model.id)?.name} again to cancel.`;
  const warning = model.foes.length === 0 && stayingWarning(table, model);
  if (warning) return warning;
  if (isDown(model)) {
    const finish = table.content.rules.actTogether ? "Done" : "End turn";
    const way = ap > CRAWL_AP ? `up to ${ap / CRAWL_AP} squares` : "one square";
    const next =
      walksFor(actor).size > 0 ? `Crawl ${way}, pass an item, or press ${finish}.` : `Press ${finish}.`;
    return `${downLine(table, model)}, unless a teammate lifts you. ${next}`;
  }
  if (ap === 0) return noAp(actor);
  if (model.foes.length > 0) {
    return walksFor(actor).size > 0
      ? "Hand-to-hand: pick the monster to attack it, or a square to break away."
      : "Hand-to-hand: pick the monster to attack it.";
  }
  const fallen = survivorsOf(table).find(isDown);
  if (fallen) {
    const name = nameOf(table, fallen.id);
    return touch(table, model, fallen)
      ? `${name} is down beside you, and can be lifted.`
      : `${name} is down: get beside them to lift them.`;
  }
  const strikes = monstersOf(table).map((monster) => strikeOffer(actor, monster, undefined));
  const isOpen = (type: string) => strikes.some(({ refusal, intent }) => !refusal && intent?.type === type);
  if (walksFor(actor).size === 0 && !isOpen("shoot") && !isOpen("attack"))
    return "No square is in reach. Pick one of the actions below.";
  if (isOpen("shoot") && hearersOf(table, model).length > 0)
    return "A shot from here wakes what is sleeping. Pick a square in the outline to walk, or a monster to shoot.";
  if (isOpen("shoot"))
    return "Pick a monster in the torch beam to shoot it, or a square in the outline to walk.";
  if (isOpen("attack")) return "Pick the monster in front to attack it, or a square in the outline to walk.";
  return "Pick a square in the outline to walk, or a door to open.";
}
