import type { Bot } from "../../../engine/bot.ts";
import { SeededDice } from "../../../engine/dice.ts";
import { minBy, must, sum } from "../../../util/collections.ts";
import { check, rehearse } from "../rules/actions.ts";
import { legalTurns } from "../rules/board/laying.ts";
import { distance, type Square } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import { itemCard } from "../state/inventory.ts";
import { doorwayOf, emptyCellBehind } from "../state/layout.ts";
import { survivorProfile } from "../state/models.ts";
import { planOf } from "../state/plan.ts";
import type { DrawnTile, Table } from "../state/table.ts";
import type { Horror } from "../types.ts";
import { actorOf, type Context, contextOf } from "./context.ts";
import { itineraryOf } from "./goals.ts";
import { bestPlan } from "./planner.ts";
import { type Threat, threatsOf } from "./threats.ts";
import type { Weights } from "./weights.ts";

/** Chooses a goal (goals.ts), and then the best use of this turn's AP on the way to it (planner.ts). */
export function survivorBot(weights: Weights): Bot<Horror> {
  return (input) => {
    const { table, seat, seed } = input;
    if (seat === table.hordeSeat) return [{ type: "playRest" }];
    const model = actorOf(table, seat);
    if (table.drawn?.model === model)
      return [{ type: "layTile", model, turns: bestTileTurns(table, table.drawn, seed) }];

    const context = contextOf(input, weights);
    if (context.ap === 0) return [{ type: "endTurn", model }];
    const threats = threatsOf(context);
    const itemUse = itemToUse(context, threats, seat);
    if (itemUse) return [itemUse];

    const plan = bestPlan(context, threats, itineraryOf(context));
    const { parts } = rehearse(
      table,
      seat,
      plan,
      ({ type }) => type === "shapeExposed" || type === "roomEntered",
    );
    return parts.length > 0 ? parts.map(({ action }) => action) : [{ type: "endTurn", model }];
  };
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

/** What comes before moving: healing, unjamming, or adrenaline for a hard fight. */
function itemToUse(context: Context, threats: readonly Threat[], seat: number): Intent | undefined {
  const { table, me, here, items } = context;
  const { wounds, extraHealing } = survivorProfile(table, me.id);
  const closing = threats.filter(({ distances, ap }) => distances.to(here) <= ap);
  const isHardPressed = sum(closing.map(({ woundsLeft }) => woundsLeft)) > 2;

  return items
    .flatMap((item): Intent[] => {
      const { heals, ap } = itemCard(table, item.kind);
      const it = { model: me.id, item: item.id };
      if (item.jammed)
        return closing.length === 0 || context.guns.length === 0 ? [{ type: "unjam", ...it }] : [];
      const isDue = heals
        ? me.wounds >= Math.min(heals + extraHealing, wounds - 2)
        : ap && (isHardPressed || (closing.length > 0 && context.ap === context.costs.use));
      return isDue ? [{ type: "use", ...it }] : [];
    })
    .find((intent) => !check(table, seat, intent));
}
