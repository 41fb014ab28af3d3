import type { DoorAction, Intent } from "../state/intents.ts";
import type { Context } from "./context.ts";
import { costOfDoorActions, doorIntents, TO_BLOCK } from "./doors.ts";
import { arcAt, type Link } from "./graph.ts";
import type { Pose } from "./movement.ts";
import { obstructionAt } from "./parking.ts";
import { shotPrice } from "./stealth.ts";
import { dangerOf, type Exposure, exposureTo, isBackGuarded } from "./threats.ts";

/** Tie-breaking bonuses, small enough that only spare AP are spent on them. */
const IDLE_SNAP_FIRE = 0.01;
const GUARDED_BACK = 0.012;
const FACING_A_THREAT = 0.015;
/**
 * The estimated chance that Snap Fire triggers, for a monster that can come adjacent and for one that stops
 * nearby.
 */
const SNAP_FIRE_ADJACENT = 0.85;
const SNAP_FIRE_NEARBY = 0.4;

/** Closing or blocking a door of the survivor's square, and its exposure afterwards. */
interface DoorOption {
  readonly link: Link | undefined;
  readonly actions: readonly DoorAction[];
  readonly cost: number;
  readonly exposures: readonly Exposure[];
}

/** Doing nothing comes first. A door is shut only with monsters beyond it, and no teammate or lured monster. */
export function doorOptionsAt(
  context: Context,
  { node, foes, opened }: Pose,
  exposures: readonly Exposure[],
): DoorOption[] {
  const { table, graph, teammates, costs } = context;
  const options: DoorOption[] = [{ link: undefined, actions: [], cost: 0, exposures }];
  // The table does not yet show a door that the walk itself opens.
  if (foes.length > 0 || opened > 0) return options;
  for (const link of node.links) {
    const state = link.door && table.doors[link.door.key]?.state;
    const beyond = exposures.filter((exposure) => exposure.link === link);
    if (!state || beyond.length === 0 || beyond.some(({ threat }) => threat.isLured)) continue;
    if (teammates.some((teammate) => graph.from(teammate).to(node) > graph.from(teammate).to(link.to)))
      continue;
    TO_BLOCK[state].forEach((action, index, all) => {
      const actions = all.slice(0, index + 1);
      const delay =
        table.content.rules.routeCosts[action === "block" ? "blocked" : "closed"] - graph.delayAt(link);
      const delayed = exposures.map((each) =>
        each.link === link ? exposureTo(context, each.threat, node, delay) : each,
      );
      options.push({ link, actions, cost: costOfDoorActions(costs, actions), exposures: delayed });
    });
  }
  return options;
}

function keepsSnapFire({ me }: Context, { spent }: Pose): boolean {
  return me.snapFire !== undefined && spent === 0;
}

function canSetSnapFire(context: Context, pose: Pose, { cost }: DoorOption): boolean {
  const { guns, ap, costs } = context;
  const canPay = pose.spent + cost + costs.snapFire <= ap;
  return canPay && guns.length > 0 && pose.foes.length === 0 && !keepsSnapFire(context, pose);
}

/** The chance that a monster draws Snap Fire. None if it is adjacent, as it attacks before the shot. */
function triggerChance({ threat, away }: Exposure): number {
  const stopsAt = away - threat.ap;
  if (away <= 1 || stopsAt > 3) return 0;
  return stopsAt <= 1 ? SNAP_FIRE_ADJACENT : SNAP_FIRE_NEARBY;
}

/** The value of a Snap Fire shot that hits. */
function snapFireValue(exposure: Exposure): number {
  const { threat, danger } = exposure;
  return (threat.value + danger / threat.woundsLeft) * triggerChance(exposure);
}

function isAhead({ heading }: Pose, { link }: Exposure): boolean {
  return link !== undefined && arcAt(heading, link.heading) === "front";
}

/** What a marker is worth in this pose: its best shot, less the price of all that it would fire. */
function markerValue(context: Context, pose: Pose, { exposures }: DoorOption): number {
  const [gun] = context.guns;
  if (!gun) return 0;
  let [bestShot, shots] = [0, 0];
  for (const exposure of exposures) {
    if (!isAhead(pose, exposure)) continue;
    bestShot = Math.max(bestShot, snapFireValue(exposure));
    shots += triggerChance(exposure) * Math.min(exposure.threat.woundsLeft, 2);
  }
  const price = shotPrice(context, gun, pose.node);
  return price > 0 ? bestShot * gun.chance - shots * price : IDLE_SNAP_FIRE + bestShot * gun.chance;
}

/** An upper bound on `scoreDefence` over all headings, which lets the planner prune most nodes. */
export function defenceUpperBound(context: Context, pose: Pose, option: DoorOption): number {
  let score = GUARDED_BACK;
  let bestShot = 0;
  for (const exposure of option.exposures) {
    score += FACING_A_THREAT / exposure.away - exposure.danger;
    bestShot = Math.max(bestShot, snapFireValue(exposure));
  }
  const covers = keepsSnapFire(context, pose) || canSetSnapFire(context, pose, option);
  return score + (covers ? IDLE_SNAP_FIRE + bestShot * (context.guns[0]?.chance ?? 0) : 0);
}

/** The score for ending the turn in this pose, with Snap Fire if the AP allow and it pays. */
export function scoreDefence(context: Context, pose: Pose, option: DoorOption): number {
  const { node, heading } = pose;
  const isGuarded = isBackGuarded(context, node, heading);
  let score = isGuarded ? GUARDED_BACK : 0;
  for (const exposure of option.exposures) {
    score -= dangerOf(exposure, heading, isGuarded);
    if (isAhead(pose, exposure)) score += FACING_A_THREAT / exposure.away;
  }
  if (keepsSnapFire(context, pose)) return score + markerValue(context, pose, option);
  return canSetSnapFire(context, pose, option)
    ? score + Math.max(0, markerValue(context, pose, option))
    : score;
}

export function defenceIntents(context: Context, pose: Pose, option: DoorOption): Intent[] {
  const model = context.me.id;
  const { link, actions } = option;
  // Nobody can change places with a survivor that has a marker.
  const barsWay = context.table.content.rules.changePlaces && obstructionAt(context, pose.node) > 0;
  const pays = canSetSnapFire(context, pose, option) && markerValue(context, pose, option) > 0;
  const gun = pays && !barsWay && context.guns[0];
  return [
    ...(link?.door ? doorIntents(model, link.door.side, actions) : []),
    ...(gun ? [{ type: "snapFire", model, item: gun.item } as const] : []),
    { type: "endTurn", model },
  ];
}
