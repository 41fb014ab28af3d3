import { forbid, type Refusal } from "../../../../shared/engine/refusal.ts";
import { middleOf, roomName } from "../../../../shared/games/horror/rules/board/rooms.ts";
import { activeMonster } from "../../../../shared/games/horror/rules/horde/horde.ts";
import { hordeChoices } from "../../../../shared/games/horror/rules/horde/horde-seat.ts";
import { type Plot, plotsOf, threatOf } from "../../../../shared/games/horror/rules/horde/threat.ts";
import { type End, endsOf, victimsOf } from "../../../../shared/games/horror/rules/horde/victims.ts";
import { MONSTER_ACTION_AP } from "../../../../shared/games/horror/rules/survivors/moving.ts";
import { exposedShape } from "../../../../shared/games/horror/rules/world/shapes.ts";
import { cardsLeft, shapeDeck } from "../../../../shared/games/horror/state/decks.ts";
import {
  edgeKey,
  neighbour,
  type Square,
  sameSquare,
  squareOf,
  squaresBeside,
} from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import type { HordeMove } from "../../../../shared/games/horror/state/intents.ts";
import { roomAt } from "../../../../shared/games/horror/state/layout.ts";
import { isDown, modelOf, profileOf } from "../../../../shared/games/horror/state/models.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { must } from "../../../../shared/util/collections.ts";
import type { Spot } from "../layout.ts";
import { fightPreview } from "./combat.ts";
import { doorName, placeOf } from "./labels.ts";
import type { HordeOffer } from "./offer.ts";
import { percent } from "./offer.ts";

/* What rule 56 asks of the Horde's player. */

/** Offers that are too many for a button each. The player takes up the tool, and then picks one on the board. */
export interface HordeTool {
  readonly label: string;
  /** What to pick, once it is taken up. */
  readonly advice: string;
  readonly threat?: number;
  readonly offers: readonly HordeOffer[];
  /** Why it has no offers. */
  readonly refusal?: Refusal;
}

const PLOTS: Record<Plot["type"], { label: string; advice: string; nowhere: string }> = {
  placeShape: {
    label: "Place a Shape",
    advice: "Pick the square where it comes in as the round ends.",
    nowhere: "A Shape has nowhere to come in",
  },
  jamDoor: { label: "Jam a door", advice: "Pick the door to jam.", nowhere: "No door is left to jam" },
  cutLights: {
    label: "Cut the lights",
    advice: "Pick the room to darken.",
    nowhere: "No room has its lights on",
  },
};

function isPlotting(table: Table): boolean {
  return table.hordeTurn === "plotting" && !exposedShape(table);
}

/** The choices that need no tool: a Shape's card, going on without a plot, or a victim. */
export function threatOffers(table: Table): HordeOffer[] {
  return hordeChoices(table).flatMap(({ intent }): HordeOffer | [] => {
    switch (intent.type) {
      case "reveal":
        return revealOffer(table, intent);
      case "endPlotting":
        return { label: "Go on", ap: 0, intent, detail: "The monsters act. Unspent Threat is kept." };
      case "choosePrey":
        return victimOffer(table, intent);
      default:
        return [];
    }
  });
}

function revealOffer(table: Table, intent: Extract<HordeMove, { type: "reveal" }>): HordeOffer {
  const shape = must(exposedShape(table), "exposed Shape");
  const cardOf = (card: string) => must(table.content.shapes[card], `Shape card ${card}`);
  if (intent.card !== undefined) {
    const { name, threat } = cardOf(intent.card);
    return {
      label: name,
      ap: 0,
      threat,
      intent,
      detail: `Chosen for the Shape at ${placeOf(table, shape)}.`,
    };
  }
  const left = cardsLeft(table, shapeDeck(table, shape.kind));
  const chances = [...new Set(left)].map(
    (card) => `${cardOf(card).name} ${percent(left.filter((each) => each === card).length / left.length)}`,
  );
  return { label: "Draw a card", ap: 0, intent, square: squareOf(shape), detail: chances.join(", ") };
}

function victimOffer(table: Table, intent: Extract<HordeMove, { type: "choosePrey" }>): HordeOffer {
  const victim = modelOf(table, intent.target);
  const { wounds } = profileOf(table, victim);
  const state = isDown(victim) ? "Down" : `${wounds - victim.wounds} of ${wounds} wounds left`;
  return {
    label: `Go for ${nameOf(table, victim.id)}`,
    ap: 0,
    intent,
    square: squareOf(victim),
    aim: { at: victim, struck: victim },
    detail: `${state}. The monster goes the whole way by itself.`,
  };
}

export const toolsOf = memo((table: Table): HordeTool[] => {
  const prices = table.content.rules.threat;
  if (!prices || table.arrivals || exposedShape(table)) return [];
  if (isPlotting(table))
    return (Object.keys(PLOTS) as Plot["type"][]).map((type) => plotTool(table, type, prices[type]));
  const monster = activeMonster(table);
  return monster ? victimsOf(table).flatMap((victim) => endTool(table, monster, victim) ?? []) : [];
});

function plotTool(table: Table, type: Plot["type"], threat: number): HordeTool {
  const { label, advice, nowhere } = PLOTS[type];
  const offers = plotsOf(table)
    .filter((plot) => plot.type === type)
    .map((intent) => ({ ap: 0, threat, intent, ...plotPreview(table, intent) }));
  const has = threatOf(table);
  const reason = threat > has ? `That costs ${threat} Threat, and the Horde has ${has}` : nowhere;
  return { label, advice, threat, offers, ...(offers.length === 0 && { refusal: forbid(56, reason) }) };
}

function plotPreview(table: Table, plot: Plot): Pick<HordeOffer, "label" | "square" | "detail"> {
  switch (plot.type) {
    case "placeShape":
      return {
        label: `Place a Shape at ${placeOf(table, plot.at)}`,
        square: plot.at,
        detail: "The square is marked now, and the Shape comes as the round ends.",
      };
    case "jamDoor": {
      const square = must(
        squaresBeside(plot.door).find((each) => gridOf(table).isFloor(each)),
        "floor by the door",
      );
      return {
        label: `Jam the door ${doorName(table, square, plot.door)}`,
        square,
        detail: "It slams, and is blocked to both sides.",
      };
    }
    case "cutLights":
      return {
        label: `Cut the lights in the ${roomName(table, plot.room)}`,
        square: middleOf(table, plot.room),
      };
  }
}

/** Undefined where the monster has only one square to end on. */
function endTool(table: Table, monster: Model, victim: Model): HordeTool | undefined {
  const ends = [...endsOf(table, victim).values()];
  const name = nameOf(table, victim.id);
  if (ends.length < 2) return undefined;
  return {
    label: `Pick a way to ${name}`,
    advice: `Pick the square where it ends its way to ${name}.`,
    offers: ends.map((end) => endOffer(table, monster, victim, end)),
  };
}

function endOffer(table: Table, monster: Model, victim: Model, { at, actions, attacks }: End): HordeOffer {
  const ways = actions.flatMap((action) => (action.type === "step" ? action.way : []));
  const path: Square[] = [];
  for (const way of ways) path.push(neighbour(path.at(-1) ?? monster, way));
  const [ap, facing] = [actions.length * MONSTER_ACTION_AP, ways.at(-1) ?? monster.facing];
  const [name, place] = [nameOf(table, victim.id), placeOf(table, at)];
  return {
    label: attacks ? `Attack ${name} from ${place}` : `Go for ${name}, as far as ${place}`,
    ap,
    intent: { type: "choosePrey", model: monster.id, target: victim.id, to: at },
    square: at,
    path,
    facing,
    ...(attacks && fightPreview(table, { ...monster, ...at, facing }, victim)),
  };
}

/** A door is picked from either side, and a room anywhere in it. */
export function isPickedAt(table: Table, { intent, square }: HordeOffer, spot: Spot): boolean {
  if (intent.type === "cutLights") return roomAt(table, spot.square) === intent.room;
  if (intent.type !== "jamDoor") return square !== undefined && sameSquare(square, spot.square);
  return spot.door
    ? edgeKey(spot.door) === edgeKey(intent.door)
    : squaresBeside(intent.door).some((each) => sameSquare(each, spot.square));
}

export function threatAdvice(table: Table): string {
  if (exposedShape(table)) return "Light has found a Shape: draw its card, or pay Threat to choose it.";
  return isPlotting(table)
    ? "Spend Threat before the monsters act, or go on and keep it."
    : "Pick the survivor that it goes for.";
}
