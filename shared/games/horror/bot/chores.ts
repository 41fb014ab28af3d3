import { sum } from "../../../util/collections.ts";
import type { Effect } from "../content/effects.ts";
import { lastRoundOf } from "../rules/survivors/fallen.ts";
import { siteCard } from "../rules/survivors/sites.ts";
import { budgetOf } from "../state/ap.ts";
import { squareOf } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import { isDown } from "../state/models.ts";
import { forParty } from "../state/party.ts";
import type { Model } from "../state/table.ts";
import { type Context, woundCostOf } from "./context.ts";
import { workTask } from "./errands.ts";
import type { GraphNode } from "./graph.ts";
import type { Task } from "./itinerary.ts";
import { nearby } from "./nearby.ts";
import { roundsLeft } from "./pace.ts";
import { readyTalent } from "./talents.ts";

/** Rewards, in AP of walking. */
const LIFT_REWARD = 30;
const PER_WOUND_PATCHED = 4;
const LIGHTS_REWARD = 1.5;
const SUPPLY_REWARD = 6;
const PER_DREAD = 0.8;
/** An alarm is taken to ring for no more rounds than this. */
const ALARM_ROUNDS = 8;

/** The free squares that touch a model. */
function besides({ graph, occupants }: Context, model: Model): GraphNode[] {
  const links = graph
    .at(model)
    .links.filter((link) => graph.delayAt(link) === 0 && !occupants[link.to.index]);
  return links.map(({ to }) => to);
}

/** Rule 53: for each fallen teammate that it can reach in time. */
export function liftTasks(context: Context): Task[] {
  const { table, graph, me, here, ap, costs, teammates, isRival } = context;
  if (isRival) return [];
  return teammates.filter(isDown).flatMap((fallen) => {
    const reach = ap + budgetOf(table, me) * ((lastRoundOf(table, fallen) ?? 0) - table.round) - costs.lift;
    const intents: Intent[] = [{ type: "lift", model: me.id, target: fallen.id }];
    return besides(context, fallen)
      .filter((node) => graph.from(here).to(node) <= reach)
      .map((node) => ({ node, intents, apNeeded: costs.lift, reward: LIFT_REWARD }));
  });
}

/** Rule 55. */
export function patchUpTasks(context: Context): Task[] {
  const { table, graph, me, here, ap, teammates, isRival } = context;
  const talent = readyTalent(context);
  if (talent?.type !== "patchUp") return [];
  const patients = [me, ...(isRival ? [] : teammates)].filter((each) => each.wounds > 0 && !isDown(each));
  return patients.flatMap((patient) => {
    const intents: Intent[] = [{ type: "talent", model: me.id, at: squareOf(patient) }];
    const reward = PER_WOUND_PATCHED * woundCostOf(table, patient);
    return (patient === me ? [here] : besides(context, patient))
      .filter((node) => graph.from(here).to(node) < ap)
      .map((node) => ({ node, intents, apNeeded: talent.ap, reward }));
  });
}

/** The sites that no objective asks for but that pay, such as alarms and switches. Each is left to the nearest. */
export function siteTasks(context: Context): Task[] {
  const { table, graph, me, crew, leaders } = context;
  const rewardOf = (effect: Effect) => {
    if (effect.type === "dread") return -effect.by * PER_DREAD;
    if (effect.type === "lights") return effect.on ? LIGHTS_REWARD : 0;
    if (effect.type === "give" || effect.type === "cache") return SUPPLY_REWARD;
    // What else it does is for the objectives to ask for.
    return effect.type === "say" ? 0 : Number.NEGATIVE_INFINITY;
  };
  return nearby(context, Object.values(table.sites)).flatMap((site) => {
    const { needs, actions, ap, noise = 0, dreadPerRound = 0, whenDone = [] } = siteCard(table, site.kind);
    const awayOf = (model: Model) => graph.from(site).to(graph.at(model));
    if (needs || [...crew, ...leaders].some((other) => awayOf(other) < awayOf(me))) return [];
    const silence = dreadPerRound * Math.min(ALARM_ROUNDS, roundsLeft(table) - 1) * PER_DREAD;
    const effort = (forParty(table, actions) - site.progress) * (ap + noise * PER_DREAD) - ap;
    return workTask(context, site, silence + sum(whenDone.map(rewardOf)) - effort);
  });
}
