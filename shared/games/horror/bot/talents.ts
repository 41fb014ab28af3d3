import { minBy } from "../../../util/collections.ts";
import type { TalentCard } from "../content/cards.ts";
import { isRearAttack } from "../rules/survivors/hand-to-hand.ts";
import { restLeft, talentTargets } from "../rules/survivors/talents.ts";
import { type Square, sameSquare, squareOf } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import { isShape, talentOf } from "../state/models.ts";
import type { Context } from "./context.ts";
import { type Link, UNREACHABLE } from "./graph.ts";
import type { Goal } from "./itinerary.ts";
import type { Threat } from "./threats.ts";

/** A noise is thrown for a Shape this near, and must land this far from the bot's way. */
const NOISE_RANGE = 7;
const MIN_LURE_DISTANCE = 4;
/** A sprint makes up for this much way behind the foremost teammate. */
const LAGGING_DISTANCE = 5;

export function readyTalent({ table, me, isAble }: Context): TalentCard | undefined {
  return isAble && restLeft(table, me.id) === 0 ? talentOf(table, me.id) : undefined;
}

/** What a talent is used on top of. */
interface Situation {
  readonly context: Context;
  readonly goal: Goal;
  readonly threats: readonly Threat[];
  readonly plan: readonly Intent[];
}

/** The plan, with the survivor's talent where that helps. Patching up is a task, and so part of the plan already. */
export function withTalent(situation: Situation): readonly Intent[] {
  const { context, plan } = situation;
  const talent = readyTalent(context);
  if (!talent || talent.ap > context.ap || (context.me.foes.length > 0 && talent.type === "noise"))
    return plan;
  const use = (at?: Square): Intent => ({
    type: "talent",
    model: context.me.id,
    ...(at && { at: squareOf(at) }),
  });
  const useOn = (at: Square | undefined) => (at ? [use(at)] : plan);
  switch (talent.type) {
    case "steadyShot":
      return needsSteadying(situation, talent)
        ? [use(), ...plan]
        : stopBefore(plan, ({ type }) => type === "shoot");
    case "flare": {
      const at = flareTarget(situation);
      return at ? [use(at)] : stopBefore(plan, ({ type }) => type === "shoot");
    }
    case "noise":
      return useOn(noiseTarget(situation));
    case "shove":
      return useOn(shoveTarget(situation));
    case "barricade": {
      const at = barricadeTarget(situation);
      // It takes one step at a time while monsters are near, so as to look back from each doorway.
      return at ? [use(at)] : situation.threats.length > 0 ? stopAfterStep(plan) : plan;
    }
    case "sprint":
      if (plan[0]?.type === "endTurn" && needsSprint(situation)) return [use()];
      return stopBefore(plan, ({ type }) => type === "endTurn");
    case "patchUp":
      return plan;
  }
}

/** Cuts a plan short, so that the bot decides afresh just before that intent. */
function stopBefore(plan: readonly Intent[], isStop: (intent: Intent) => boolean): readonly Intent[] {
  const index = plan.findIndex(isStop);
  return index > 0 ? plan.slice(0, index) : plan;
}

function stopAfterStep(plan: readonly Intent[]): readonly Intent[] {
  const index = plan.findIndex(({ type }) => type === "step");
  return index < 0 ? plan : plan.slice(0, index + 1);
}

function targetOf({ threats, plan: [next] }: Situation, type: "shoot" | "attack"): Threat | undefined {
  return next?.type === type ? threats.find(({ monster }) => monster.id === next.target) : undefined;
}

/** It is kept for a monster with several wounds, while one is near. */
function needsSteadying(situation: Situation, talent: TalentCard): boolean {
  const { context, threats } = situation;
  const target = targetOf(situation, "shoot");
  if (!target || context.ap < talent.ap + context.costs.shoot) return false;
  return target.woundsLeft > 1 || threats.every(({ woundsLeft }) => woundsLeft === 1);
}

/** On the monster that it is about to shoot in the dark. */
function flareTarget(situation: Situation): Square | undefined {
  const { table, me } = situation.context;
  const target = targetOf(situation, "shoot");
  return target && !target.isFloodlit
    ? talentTargets(table, me).find((at) => sameSquare(at, target.node))
    : undefined;
}

/** As far from the bot and its goal as can be, where the nearest Shape will not pass the bot on its way. */
function noiseTarget({ context, goal, threats }: Situation): Square | undefined {
  const { table, graph, me, here } = context;
  const shape = threats.find(
    ({ monster, distances }) => isShape(table, monster) && distances.to(here) <= NOISE_RANGE,
  );
  if (!shape || table.thrown.some(({ radius }) => radius === undefined)) return undefined;
  const fromMe = graph.from(here);
  const lures = talentTargets(table, me)
    .map((at) => graph.at(at))
    .filter((node) => fromMe.to(node) < UNREACHABLE && shape.distances.to(node) < fromMe.to(node))
    .filter((node) => Math.min(fromMe.to(node), goal.distances.to(node)) >= MIN_LURE_DISTANCE);
  return minBy(lures, (node) => -fromMe.to(node) - goal.distances.to(node));
}

/** The toughest monster that it touches, unless it is about to strike one from behind. */
function shoveTarget(situation: Situation): Square | undefined {
  const { context, threats } = situation;
  const struck = targetOf(situation, "attack");
  if (struck && isRearAttack(context.me, struck.monster)) return undefined;
  const targets = talentTargets(context.table, context.me);
  const touching = threats.filter(({ node }) => targets.some((at) => sameSquare(at, node)));
  return minBy(touching, ({ woundsLeft }) => -woundsLeft)?.node;
}

/** A door that a monster would come by, and that neither the goal nor a teammate lies behind. */
function barricadeTarget({ context, goal, threats }: Situation): Square | undefined {
  const { table, graph, me, here, teammates } = context;
  const needed = [goal.distances, ...teammates.map((teammate) => graph.from(teammate))];
  const shutsOut = (link: Link) =>
    threats.some(({ distances, ap }) => ap > 0 && distances.linkBack(here) === link) &&
    !threats.some(({ distances, isLured }) => isLured && distances.linkBack(here) === link) &&
    needed.every((distances) => distances.to(link.to) >= distances.to(here));
  const doors = here.links.filter((link) => link.door && shutsOut(link));
  return talentTargets(table, me).find((at) => doors.some(({ to }) => sameSquare(to, at)));
}

/** With its AP spent, it is in a monster's reach, far behind the others, or short of time. */
function needsSprint({ context, goal, threats }: Situation): boolean {
  const { graph, me, here, ap, crew, haste, order } = context;
  if (ap > 1 || me.snapFire || order === "hold") return false;
  const away = goal.distances.to(here);
  const lag = away - Math.min(...crew.map((bot) => goal.distances.to(graph.at(bot))));
  const isInReach = threats.some((threat) => threat.distances.to(here) <= threat.ap);
  return isInReach || lag >= LAGGING_DISTANCE || goal.purpose === "leave" || (haste > 1 && away > goal.gap);
}
