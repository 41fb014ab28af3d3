import type { Bot } from "../../../engine/bot.ts";
import { must } from "../../../util/collections.ts";
import type { Horror } from "../types.ts";
import { errandsOf } from "./errands.ts";
import { answering, following } from "./following.ts";
import { Course } from "./goal.ts";
import { barricades, holdingOut, stayingHome } from "./holding.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { questOf } from "./quest.ts";
import { bestPlan } from "./tactics.ts";
import type { Temper } from "./tempers.ts";
import { threatsOf } from "./threats.ts";
import { bestTurns } from "./turning.ts";
import { upkeep } from "./upkeep.ts";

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
