import { minBy } from "../../../util/collections.ts";
import { isRearAttack } from "../rules/survivors/hand-to-hand.ts";
import { distance, facingTo } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import type { Context } from "./context.ts";
import { arcAt, type GraphNode, type Heading, headingOf } from "./graph.ts";
import type { ReadyGun } from "./guns.ts";
import type { Pose } from "./movement.ts";
import { isBane } from "./needs.ts";
import { attackSeries, seriesAfter } from "./odds.ts";
import { shotPrice } from "./stealth.ts";
import type { Exposure, Threat } from "./threats.ts";

/** A way to hurt a monster from some node: with a gun, or else hand to hand. */
export interface Attack {
  readonly exposure: Exposure;
  readonly heading: Heading;
  readonly gun: ReadyGun | undefined;
  readonly isFromBehind: boolean;
}

/**
 * The attacks possible from a node, at any facing. It never shoots at a monster with another model in front. A Shape
 * counts as a target, since getting it in sight or in reach reveals it and ends the plan.
 */
export function attacksFrom(context: Context, node: GraphNode, exposures: readonly Exposure[]): Attack[] {
  const { graph, occupants, canFight, blade, weights } = context;
  if (!canFight) return [];
  const attacks: Attack[] = [];
  for (const exposure of exposures) {
    const { threat } = exposure;
    const { monster, isLured } = threat;
    if (isLured) continue;
    const walk = threat.distances.to(node);
    // A line of sight implies a walk no longer than the Manhattan distance, so this skips the trace.
    if (walk > Math.abs(monster.x - node.x) + Math.abs(monster.y - node.y)) continue;
    const gun = bestGun(context, distance(node, monster), threat);
    const hasShot = gun && graph.between(node, threat.node)?.every(({ index }) => !occupants[index]);
    if (!hasShot && walk > 1) continue;
    const heading = headingOf(facingTo(node, monster));
    if (hasShot) {
      const price = shotPrice(context, gun, node);
      attacks.push({ exposure, heading, gun: { ...gun, price }, isFromBehind: false });
    }
    const isFromBehind = weights.flanks && isRearAttack(node, monster);
    if (walk === 1 && suits(context, blade, threat))
      attacks.push({ exposure, heading, gun: undefined, isFromBehind });
  }
  return attacks;
}

/** With a weapon that kills a stalker for good, it fights that one with no other. */
function suits({ items }: Context, weapon: string | undefined, { banes }: Threat): boolean {
  return banes.some((kind) => kind === weapon) || !items.some(({ kind }) => banes.includes(kind));
}

function bestGun(context: Context, away: number, threat: Threat): ReadyGun | undefined {
  const usable = context.guns.filter((gun) => away <= gun.range && suits(context, gun.kind, threat));
  const spare = usable.filter(({ kind }) => threat.banes.includes(kind) || !isBane(context.table, kind));
  return minBy(spare, (gun) => shotsToKill(gun, threat.woundsLeft));
}

function shotsToKill({ chance, wounds }: ReadyGun, woundsLeft: number): number {
  return Math.ceil(woundsLeft / wounds) / chance;
}

export function canMake({ heading, foes }: Pose, attack: Attack): boolean {
  const isAhead = arcAt(heading, attack.heading) === "front";
  return attack.gun
    ? isAhead && foes.length === 0
    : isAhead || foes.includes(attack.exposure.threat.monster.id);
}

interface Outcome {
  readonly gain: number;
  readonly spent: number;
}

/** The expected result of repeating an attack with `ap`, on a monster that would otherwise do `danger`. */
export function outcomeOf(context: Context, attack: Attack, ap: number, danger: number): Outcome {
  const { costs, woundCost, weights, yetToAct, blow } = context;
  const { gun, exposure, isFromBehind } = attack;
  const { melee, woundsLeft, value, isFloodlit, burst, burstValue } = exposure.threat;
  const cost = gun ? costs.shoot : costs.attack;
  const wounds = Math.min(gun?.wounds ?? blow, woundsLeft);
  const hitsNeeded = Math.ceil(woundsLeft / wounds);
  const tries = Math.min(Math.floor(ap / cost), gun?.shotsLeft ?? ap);
  if (tries === 0) return { gain: 0, spent: 0 };
  const chance = gun ? (isFloodlit ? gun.floodlitChance : gun.chance) : melee.attack.wins;
  // A monster turns round after the first attack.
  const series = isFromBehind
    ? seriesAfter(melee.rearAttack.wins, chance, hitsNeeded, tries)
    : attackSeries(chance, hitsNeeded, tries);
  const dealt = Math.min(woundsLeft, series.hits * wounds);
  const spared = isFromBehind ? melee.attack.loses - melee.rearAttack.loses : 0;
  const price = gun
    ? series.tries * gun.price
    : (series.tries * melee.attack.loses - spared) * woundCost * weights.caution;
  // A wound that does not kill removes danger only if a teammate may yet finish the monster.
  const relief = series.kills + (dealt / woundsLeft - series.kills) * weights.teamwork * yetToAct.length;
  const splash = series.kills * (burstValue - (exposure.away === 1 ? burst * woundCost : 0));
  return { gain: dealt * value + relief * danger + splash - price, spent: series.tries * cost };
}

/**
 * The expected gain from fighting with the AP that are left. Greedy: the monster with the best gain per AP
 * comes first. `usableAp` is how many it would have a use for afterwards.
 */
export function fightFrom(
  context: Context,
  pose: Pose,
  attacks: readonly Attack[],
  usableAp: number,
): { readonly gain: number; readonly first: Attack } | undefined {
  const { apValue, countsIdleAp } = context.weights;
  let left = context.ap - pose.spent;
  let open = attacks.filter((attack) => canMake(pose, attack));
  let first: Attack | undefined;
  let gain = 0;
  while (open.length > 0) {
    let next: Attack | undefined;
    let best: Outcome = { gain: first ? apValue : Number.NEGATIVE_INFINITY, spent: 1 };
    for (const attack of open) {
      const outcome = outcomeOf(context, attack, Math.round(left), attack.exposure.danger);
      if (outcome.spent === 0 || outcome.gain / outcome.spent <= best.gain / best.spent) continue;
      next = attack;
      best = outcome;
    }
    if (!next) break;
    const { exposure } = next;
    first ??= next;
    gain += best.gain;
    left = Math.max(0, left - best.spent);
    open = open.filter((attack) => attack.exposure !== exposure);
  }
  return first && { gain: gain + apValue * (countsIdleAp ? left : Math.min(left, usableAp)), first };
}

export function intentOf({ me }: Context, { exposure, gun }: Attack): Intent {
  const target = exposure.threat.monster.id;
  return gun
    ? { type: "shoot", model: me.id, item: gun.item, target }
    : { type: "attack", model: me.id, target };
}
