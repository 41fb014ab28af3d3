import { horror } from "../../../../shared/games/horror/game.ts";
import { legalTurns } from "../../../../shared/games/horror/rules/board/laying.ts";
import { isHordeToMove } from "../../../../shared/games/horror/rules/horde/horde.ts";
import { hasResigned, hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { monstersOf, nameOf } from "../../../../shared/games/horror/state/models.ts";
import { cardOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { strikeOffer } from "./combat.ts";
import { type HordeActor, hordeOffers } from "./horde.ts";
import { threatAdvice } from "./horde-threat.ts";
import { walksFor } from "./moves.ts";
import type { Actor } from "./offer.ts";

const NO_AP = "No AP left: end the turn.";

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
  if (isHordeToMove(table)) return "The Horde's player is moving the monsters.";
  const runsHorde = table.turn && seat !== undefined && seat === hordePlayer(table);
  return runsHorde
    ? "You run the Horde, and will be asked whenever it has a choice."
    : "Pick any model to see its card and what it sees.";
}

/** For a board that is text, where nothing is lit or numbered. */
export function textAdvice(table: Table, seat: number | undefined): string {
  if (seat === undefined || !horror.seatsToAct(table).includes(seat)) {
    return isHordeToMove(table) ? waitingAdvice(table, seat) : "The lists follow the match as it goes.";
  }
  const isSpent = table.turn?.ap === 0 && !table.drawn && !table.arrivals;
  return isSpent ? NO_AP : "Pick one of the actions in the list.";
}

/** One sentence on what to do next. */
export function adviceFor(actor: Actor, turning: boolean): string {
  const { table, model, ap } = actor;
  if (table.drawn) {
    const { name } = cardOf(table.content, table.drawn.card);
    return legalTurns(table, table.drawn).length > 1
      ? `You found: ${name}. Turn the tile the way you want, then lay it.`
      : `You found: ${name}. Lay the tile.`;
  }
  if (turning) return "Pick an arrow to face that way, or press Turn again to cancel.";
  if (ap === 0) return NO_AP;
  if (model.foes.length > 0) {
    return walksFor(actor).size > 0
      ? "Hand-to-hand: pick the monster to attack it, or a square to break away."
      : "Hand-to-hand: pick the monster to attack it.";
  }
  const strikes = monstersOf(table).map((monster) => strikeOffer(actor, monster, undefined));
  const isOpen = (type: string) => strikes.some(({ refusal, intent }) => !refusal && intent?.type === type);
  if (isOpen("shoot")) return "Pick a monster in the torch beam to shoot it, or a numbered square to walk.";
  if (isOpen("attack")) return "Pick the monster in front to attack it, or a numbered square to walk.";
  return "Pick a numbered square to walk, or a door to open.";
}
