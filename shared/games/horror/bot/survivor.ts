import type { Bot } from "../../../engine/bot.ts";
import { SeededDice } from "../../../engine/dice.ts";
import { minBy, must, sum } from "../../../util/collections.ts";
import { check } from "../rules/actions.ts";
import { legalTurns } from "../rules/tiles.ts";
import { distance, type Square } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import { doorwayOf, emptyCellBehind } from "../state/layout.ts";
import { survivorProfile } from "../state/models.ts";
import { planOf } from "../state/plan.ts";
import type { DrawnTile, Table } from "../state/table.ts";
import type { Horror } from "../types.ts";
import { type Outlook, outlookOf } from "./context.ts";
import { answering, barricades, following, holdingOut, questOf, stayingHome } from "./goals.ts";
import { errandsOf } from "./items.ts";
import { Course } from "./itinerary.ts";
import { bestPlan } from "./planner.ts";
import { type Threat, threatsOf } from "./threats.ts";
import type { Temper } from "./weights.ts";

/** What a survivor sees to before it thinks of moving: wounds, a jam, and adrenaline for a hard fight. */
export function upkeep(outlook: Outlook, threats: readonly Threat[], seat: number): Intent | undefined {
  const { table, me, here, kit } = outlook;
  const { wounds, extraHealing } = survivorProfile(table, me.id);
  const closing = threats.filter(({ distances, ap }) => distances.to(here) <= ap);
  const isHardPressed = sum(closing.map(({ woundsLeft }) => woundsLeft)) > 2;

  return kit
    .flatMap((item): Intent[] => {
      const { heals, ap } = table.content.items[item.kind];
      const it = { model: me.id, item: item.id };
      if (item.jammed)
        return closing.length === 0 || outlook.guns.length === 0 ? [{ type: "unjam", ...it }] : [];
      const isDue = heals
        ? me.wounds >= Math.min(heals + extraHealing, wounds - 2)
        : ap && (isHardPressed || (closing.length > 0 && outlook.ap === outlook.costs.use));
      return isDue ? [{ type: "use", ...it }] : [];
    })
    .find((intent) => !check(table, seat, intent));
}

/** Keeps doors onto new ground, with what the group wants near the way in, and the monsters far from it. */
export function bestTurns(table: Table, drawn: DrawnTile, seed: string): number {
  const entry = doorwayOf(drawn.cell, drawn.entry);
  const away = (squares: readonly Square[]) => sum(squares.map((square) => distance(square, entry)));
  const costOf = (turns: number) => {
    const tile = { card: drawn.card, cell: drawn.cell, turns };
    const { doors, searches, spawns, keyCard } = planOf(table.content, tile);
    const after = { content: table.content, tiles: [...table.tiles, tile] };
    const onward = doors.filter((door) => emptyCellBehind(after, door));
    const wanted = [...doors.filter(({ state }) => state === "locked"), ...(keyCard ? [keyCard] : [])];
    return away(wanted) + away(searches) / 2 - away(spawns) / 4 - 4 * Math.sqrt(onward.length);
  };
  return must(
    minBy(new SeededDice(seed).shuffle("turns", legalTurns(table, drawn)), costOf),
    "way to lay the tile",
  );
}

/** First where to go, then how to spend this turn's AP on the way. */
export function survivorBot(temper: Temper): Bot<Horror> {
  return (briefing) => {
    const { table, seat, seed } = briefing;
    if (seat === table.hordeSeat) return [{ type: "playRest" }];
    const { model } = must(table.turn, "turn");
    if (table.drawn) return [{ type: "layTile", model, turns: bestTurns(table, table.drawn, seed) }];

    const outlook = outlookOf(briefing, temper);
    if (outlook.ap === 0) return [{ type: "endTurn", model }];
    const threats = threatsOf(outlook);
    const chore = upkeep(outlook, threats, seat);
    if (chore) return [chore];

    return bestPlan(outlook, threats, courseOf(outlook));
  };
}

function courseOf(outlook: Outlook): Course {
  const { floor, temper } = outlook;
  const answer = answering(outlook);
  if (answer) return new Course(floor, answer, []);
  if (!temper.leaves) {
    const home = stayingHome(outlook);
    return new Course(floor, home, [...errandsOf(outlook, home), ...barricades(outlook)]);
  }
  const goal = following(outlook) ?? questOf(outlook) ?? holdingOut(outlook);
  return new Course(floor, goal, errandsOf(outlook, goal));
}
