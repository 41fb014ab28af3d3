import type { Bot } from "../../../engine/bot.ts";
import { SeededDice } from "../../../engine/dice.ts";
import { decide } from "../../../engine/play.ts";
import { minBy, must, sum } from "../../../util/collections.ts";
import { horror } from "../game.ts";
import { check } from "../rules/actions.ts";
import { legalTurns } from "../rules/board/laying.ts";
import { stopsWalk } from "../rules/survivors/walking.ts";
import type { GameEvent } from "../state/events.ts";
import { distance, type Square } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import { doorwayOf, emptyCellBehind } from "../state/layout.ts";
import { isDown } from "../state/models.ts";
import { planOf } from "../state/plan.ts";
import type { DrawnTile, Table } from "../state/table.ts";
import type { Horror } from "../types.ts";
import { actorOf, type Context, contextOf } from "./context.ts";
import { itineraryOf } from "./goals.ts";
import { hordeMove } from "./horde.ts";
import { bestPlan } from "./planner.ts";
import { crawl, itemToUse, shotAtHand } from "./reflexes.ts";
import { readyTalent, withTalent } from "./talents.ts";
import { threatsOf } from "./threats.ts";
import type { Style } from "./weights.ts";

/** Chooses a goal (goals.ts), and then the best use of this turn's AP on the way to it (planner.ts). */
export function survivorBot(style: Style): Bot<Horror> {
  return (input) => {
    const { table, seat, seed } = input;
    if (seat === table.hordeSeat) return [hordeMove(table)];
    const model = actorOf(table, seat);
    if (table.drawn?.model === model)
      return [{ type: "layTile", model, turns: bestTileTurns(table, table.drawn, seed) }];

    const context = contextOf(input, style);
    const plan = certainPart(context, planFor(context));
    return plan.length > 0 ? plan : [{ type: "endTurn", model }];
  };
}

function planFor(context: Context): readonly Intent[] {
  const { me, ap, weights } = context;
  if (isDown(me)) return [crawl(context) ?? []].flat();
  if (ap === 0 && readyTalent(context)?.ap !== 0) return [];
  const itinerary = itineraryOf(context);
  const { goal } = itinerary;
  const threats = threatsOf(context, goal);
  const itemUse = itemToUse(context, threats);
  if (itemUse) return [itemUse];
  const shot = weights.shoots === "always" && shotAtHand(context, threats);
  return withTalent({ context, goal, threats, plan: shot ? [shot] : bestPlan(context, threats, itinerary) });
}

/** Beside those that a walk goes on after, the events that leave nothing to chance or to another player. */
const FORESEEN = new Set<GameEvent["type"]>([
  "doorWorked",
  "dropped",
  "snapFireSet",
  "talentUsed",
  "steadied",
  "markMoved",
]);

/** Plays a plan through, and keeps it as far as it is legal and up to the first surprise. */
function certainPart(context: Context, plan: readonly Intent[]): readonly Intent[] {
  const { seat } = context;
  let { table } = context;
  for (const [index, intent] of plan.entries()) {
    if (index === plan.length - 1) return check(table, seat, intent) ? plan.slice(0, index) : plan;
    const decision = decide(horror, table, seat, intent, new SeededDice("rehearsal"));
    if ("refusal" in decision) return plan.slice(0, index);
    if (decision.events.some((event) => stopsWalk(event) && !FORESEEN.has(event.type)))
      return plan.slice(0, index + 1);
    table = decision.table;
  }
  return plan;
}

/**
 * Prefers a rotation that leaves doors to explore, with the key card, Exit and searches near the entry and
 * spawn squares far from it.
 */
function bestTileTurns(table: Table, drawn: DrawnTile, seed: string): number {
  const entry = doorwayOf(drawn.cell, drawn.entry);
  const away = (squares: readonly Square[]) => sum(squares.map((square) => distance(square, entry)));
  const costOf = (turns: number) => {
    const tile = { card: drawn.card, cell: drawn.cell, turns };
    const { doors, searches, spawns, spot } = planOf(table.content, tile);
    const after = { content: table.content, tiles: [...table.tiles, tile] };
    const onward = doors.filter((door) => emptyCellBehind(after, door));
    const wanted = [...doors.filter(({ state }) => state === "locked"), ...(spot ? [spot] : [])];
    return away(wanted) + away(searches) / 2 - away(spawns) / 4 - 4 * Math.sqrt(onward.length);
  };
  return must(
    minBy(new SeededDice(seed).shuffle("turns", legalTurns(table, drawn)), costOf),
    "way to lay the tile",
  );
}
