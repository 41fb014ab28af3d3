import type { DoorAction, Intent } from "../state/intents.ts";
import type { Context } from "./context.ts";
import { costOfDoorWork, TO_BLOCK, workDoor } from "./doors.ts";
import type { Link } from "./graph.ts";
import { arcAt } from "./graph.ts";
import type { Pose } from "./movement.ts";
import { dangerOf, type Exposure, exposureTo, isBackGuarded } from "./threats.ts";

/** Small, so that only AP with no better use go on them. */
const IDLE_SNAP_FIRE = 0.01;
const GUARDED_BACK = 0.012;
const FACING_A_THREAT = 0.015;
/** The odds that a marker fires in time: at a monster that comes right up, and at one that stops near. */
const SNAP_FIRE_ADJACENT = 0.85;
const SNAP_FIRE_NEARBY = 0.4;

/** What a survivor may do to a door of its square, and how the monsters would come after that. */
interface DoorOption {
  readonly link: Link | undefined;
  readonly work: readonly DoorAction[];
  readonly cost: number;
  readonly exposures: readonly Exposure[];
}

/** Doing nothing comes first. A door is shut only with monsters beyond it, and no teammate. */
export function doorOptionsAt(
  context: Context,
  { spot, foes, opened }: Pose,
  exposures: readonly Exposure[],
): DoorOption[] {
  const { table, graph: floor, teammates, costs } = context;
  const options: DoorOption[] = [{ link: undefined, work: [], cost: 0, exposures }];
  // The table does not yet show a door that the walk itself opens.
  if (foes.length > 0 || opened > 0) return options;
  for (const link of spot.links) {
    const state = link.door && table.doors[link.door.key]?.state;
    if (!state || !exposures.some((exposure) => exposure.link === link)) continue;
    if (teammates.some((teammate) => floor.from(teammate).to(spot) > floor.from(teammate).to(link.to)))
      continue;
    TO_BLOCK[state].forEach((action, index, all) => {
      const work = all.slice(0, index + 1);
      const delay = table.content.routeCosts[action === "block" ? "blocked" : "closed"] - floor.delayAt(link);
      const delayed = exposures.map((each) =>
        each.link === link ? exposureTo(context, each.threat, spot, delay) : each,
      );
      options.push({ link, work, cost: costOfDoorWork(costs, work), exposures: delayed });
    });
  }
  return options;
}

function keepsSnapFire({ me }: Context, { spent }: Pose): boolean {
  return me.snapFire !== undefined && spent === 0;
}

function setsSnapFire(context: Context, pose: Pose, { cost }: DoorOption): boolean {
  const { guns, ap, costs } = context;
  const canPay = pose.spent + cost + costs.snapFire <= ap;
  return canPay && guns.length > 0 && pose.foes.length === 0 && !keepsSnapFire(context, pose);
}

/** The worth of a marker that hits. A monster that is already within reach strikes before the shot. */
function snapFireValue({ threat, away, danger }: Exposure): number {
  const stopsAt = away - threat.ap;
  if (away <= 1 || stopsAt > 3) return 0;
  return (threat.value + danger / threat.woundsLeft) * (stopsAt <= 1 ? SNAP_FIRE_ADJACENT : SNAP_FIRE_NEARBY);
}

/** No heading makes the guard worth more than this, so most spots need not be weighed heading by heading. */
export function defenceUpperBound(context: Context, pose: Pose, option: DoorOption): number {
  let value = GUARDED_BACK;
  let bestShot = 0;
  for (const exposure of option.exposures) {
    value += FACING_A_THREAT / exposure.away - exposure.danger;
    bestShot = Math.max(bestShot, snapFireValue(exposure));
  }
  return value + snapFireScore(context, pose, option, bestShot);
}

function snapFireScore(context: Context, pose: Pose, option: DoorOption, bestShot: number): number {
  const covers = keepsSnapFire(context, pose) || setsSnapFire(context, pose, option);
  return covers ? IDLE_SNAP_FIRE + bestShot * (context.guns[0]?.chance ?? 0) : 0;
}

/** The worth of ending the turn so, with Snap Fire if the AP allow. */
export function scoreDefence(context: Context, pose: Pose, option: DoorOption): number {
  const { spot, heading } = pose;
  const isGuarded = isBackGuarded(context, spot, heading);
  let value = isGuarded ? GUARDED_BACK : 0;
  let bestShot = 0;
  for (const exposure of option.exposures) {
    const { away, link } = exposure;
    value -= dangerOf(exposure, heading, isGuarded);
    if (!link || arcAt(heading, link.heading) !== "front") continue;
    value += FACING_A_THREAT / away;
    bestShot = Math.max(bestShot, snapFireValue(exposure));
  }
  return value + snapFireScore(context, pose, option, bestShot);
}

export function defenceIntents(context: Context, pose: Pose, option: DoorOption): Intent[] {
  const model = context.me.id;
  const { link, work } = option;
  const gun = setsSnapFire(context, pose, option) && context.guns[0];
  return [
    ...(link?.door ? workDoor(model, link.door.side, work) : []),
    ...(gun ? [{ type: "snapFire", model, item: gun.item } as const] : []),
    { type: "endTurn", model },
  ];
}
