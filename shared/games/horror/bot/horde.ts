import { minBy, sum } from "../../../util/collections.ts";
import { hordeMoves, isHordesTurn } from "../rules/horde/horde.ts";
import { threatOf } from "../rules/horde/threat.ts";
import { exposedShape } from "../rules/world/shapes.ts";
import { nearest, squaresBeside } from "../state/geometry.ts";
import type { HordeIntent, HordeMove } from "../state/intents.ts";
import { roomAt } from "../state/layout.ts";
import { modelOf, monsterProfile, monstersOf, standingOf, survivorProfile } from "../state/models.ts";
import type { Table } from "../state/table.ts";
import { graphOf } from "./graph.ts";
import { meleeOddsOf } from "./odds.ts";

/** A Shape that is revealed this near a survivor, in the Horde's turn, can attack at once. */
const AMBUSH_RANGE = 2;
/** The lights are cut only over a fight with this many monsters. */
const BLACKOUT_MONSTERS = 3;

/** Rule 56. A Horde with no Threat to spend plays itself. */
export function hordeMove(table: Table): HordeIntent {
  const best = table.content.rules.threat && minBy(hordeMoves(table), (move) => -valueOfMove(table, move));
  return best ?? { type: "playRest" };
}

/** Doing nothing, and drawing a card, are worth 0. */
function valueOfMove(table: Table, move: HordeMove): number {
  const survivors = standingOf(table);
  switch (move.type) {
    case "choosePrey":
      return valueOfVictim(table, move.model, move.target);
    case "reveal":
      return move.card ? valueOfCard(table, move.card) : 0;
    case "placeShape":
      // Enough is kept for the cheapest ambush.
      return threatOf(table) >= (table.content.rules.threat?.placeShape ?? 0) + cheapestCard(table)
        ? 1 / nearest(move.at, survivors)
        : -1;
    case "jamDoor":
      return cutsOffVictim(table, move) ? 2 : -1;
    case "cutLights": {
      const inRoom = (models: typeof survivors) =>
        models.filter((each) => roomAt(table, each) === move.room).length;
      return inRoom(survivors) > 0 && inRoom(monstersOf(table)) >= BLACKOUT_MONSTERS ? 1 : -1;
    }
    default:
      return 0;
  }
}

/** The likelier a wound, and the fewer it has left, the better. */
function valueOfVictim(table: Table, monster: string, id: string): number {
  const victim = modelOf(table, id);
  const { loses } = meleeOddsOf(table, victim, modelOf(table, monster)).defence;
  return loses / (1 + survivorProfile(table, id).wounds - victim.wounds);
}

function cheapestCard({ content }: Table): number {
  const prices = Object.values(content.shapes).flatMap(({ threat }) => threat ?? []);
  return prices.length > 0 ? Math.min(...prices) : 0;
}

/** A card is bought only for an ambush, and then the one with the most AP. */
function valueOfCard(table: Table, card: string): number {
  const shape = exposedShape(table);
  if (!shape || !isHordesTurn(table) || nearest(shape, standingOf(table)) > AMBUSH_RANGE) return -1;
  return sum((table.content.shapes[card]?.monsters ?? []).map((kind) => monsterProfile(table, kind).ap));
}

/** Whether an open door stands between a lone survivor that a monster is about to reach, and all the others. */
function cutsOffVictim(table: Table, { door }: Extract<HordeMove, { type: "jamDoor" }>): boolean {
  const graph = graphOf(table);
  const [first, second] = squaresBeside(door).map((square) => graph.find(square));
  const link = first?.links.find(({ to }) => to === second);
  if (!first || !second || !link || graph.delayAt(link) > 0) return false;
  const survivors = standingOf(table);
  return [first, second].some((side) => {
    const isOnSide = (model: (typeof survivors)[number]) => roomAt(table, model) === roomAt(table, side);
    const [lone, ...others] = survivors.filter(isOnSide);
    const beyond = side === first ? second : first;
    const hasHelp = survivors.some((each) => roomAt(table, each) === roomAt(table, beyond));
    return lone !== undefined && others.length === 0 && hasHelp && monstersOf(table).some(isOnSide);
  });
}
