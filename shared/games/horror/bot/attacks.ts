import { minBy } from "../../../util/collections.ts";
import { distance, facingTo } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import type { Context, ReadyGun } from "./context.ts";
import { arcAt, type GraphNode, type Heading, headingOf } from "./graph.ts";
import type { Pose } from "./movement.ts";
import { attackSeries } from "./odds.ts";
import type { Exposure, Threat } from "./threats.ts";

/** A way to hurt a monster from some node: with a gun, or else hand to hand. */
export interface Attack {
  readonly exposure: Exposure;
  readonly heading: Heading;
  readonly gun: ReadyGun | undefined;
}

/** The attacks possible from a node, at any facing. It never shoots at a monster with another model in front. */
export function attacksFrom(context: Context, node: GraphNode, exposures: readonly Exposure[]): Attack[] {
  const { graph, guns, occupants } = context;
  const attacks: Attack[] = [];
  for (const exposure of exposures) {
    const { threat } = exposure;
    const { monster } = threat;
    const walk = threat.distances.to(node);
    // A line of sight implies a walk no longer than the Manhattan distance, so this skips the trace.
    if (walk > Math.abs(monster.x - node.x) + Math.abs(monster.y - node.y)) continue;
    const gun = bestGun(guns, distance(node, monster), threat);
    const hasShot = gun && graph.between(node, threat.node)?.every(({ index }) => !occupants[index]);
    if (!hasShot && walk > 1) continue;
    const heading = headingOf(facingTo(node, monster));
    if (hasShot) attacks.push({ exposure, heading, gun });
    if (walk === 1) attacks.push({ exposure, heading, gun: undefined });
  }
  return attacks;
}

function bestGun(guns: readonly ReadyGun[], away: number, { woundsLeft }: Threat): ReadyGun | undefined {
  const inRange = guns.filter(({ range }) => away <= range);
  return minBy(inRange, (gun) => shotsToKill(gun, woundsLeft));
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
export function outcomeOf(context: Context, { exposure, gun }: Attack, ap: number, danger: number): Outcome {
  const { costs, woundCost, weights, yetToAct } = context;
  const { melee, woundsLeft, value } = exposure.threat;
  const cost = gun ? costs.shoot : costs.attack;
  const wounds = Math.min(gun?.wounds ?? 1, woundsLeft);
  const series = attackSeries(
    gun?.chance ?? melee.wins,
    Math.ceil(woundsLeft / wounds),
    Math.floor(ap / cost),
  );
  const dealt = Math.min(woundsLeft, series.hits * wounds);
  const risk = gun ? 0 : series.tries * melee.loses * woundCost * weights.riskAversion;
  // A wound that does not kill removes danger only if a teammate may yet finish the monster.
  const relief = series.kills + (dealt / woundsLeft - series.kills) * weights.teamwork * yetToAct.length;
  return { gain: dealt * value + relief * danger - risk, spent: series.tries * cost };
}

/**
 * The expected gain from fighting with the AP that are left. Greedy: the monster with the best gain per AP
 * comes first.
 */
export function fightFrom(
  context: Context,
  pose: Pose,
  attacks: readonly Attack[],
): { readonly gain: number; readonly first: Attack } | undefined {
  const { apValue } = context.weights;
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
  return first && { gain: gain + apValue * left, first };
}

export function intentOf({ me }: Context, { exposure, gun }: Attack): Intent {
  const target = exposure.threat.monster.id;
  return gun
    ? { type: "shoot", model: me.id, item: gun.item, target }
    : { type: "attack", model: me.id, target };
}
