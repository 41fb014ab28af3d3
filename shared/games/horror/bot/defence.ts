import type { DoorAction, Intent } from "../state/intents.ts";
import type { Outlook } from "./context.ts";
import { costOfDoorWork, TO_BLOCK, workDoor } from "./doors.ts";
import type { Link } from "./graph.ts";
import { arcAt } from "./graph.ts";
import type { Stance } from "./movement.ts";
import { type Approach, approachOf, dangerOf, isBackGuarded } from "./threats.ts";

/** Small, so that only AP with no better use go on them. */
const IDLE_SNAP_FIRE = 0.01;
const GUARDED_BACK = 0.012;
const FACING_A_THREAT = 0.015;
/** The odds that a marker fires in time: at a monster that comes right up, and at one that stops near. */
const SURE_SHOT = 0.85;
const LONG_SHOT = 0.4;

/** What a survivor may do to a door of its square, and how the monsters would come after that. */
interface Barrier {
  readonly link: Link | undefined;
  readonly work: readonly DoorAction[];
  readonly cost: number;
  readonly approaches: readonly Approach[];
}

/** Doing nothing comes first. A door is shut only with monsters beyond it, and no teammate. */
export function barriersAt(
  outlook: Outlook,
  { spot, foes, opened }: Stance,
  approaches: readonly Approach[],
): Barrier[] {
  const { table, floor, mates, costs } = outlook;
  const barriers: Barrier[] = [{ link: undefined, work: [], cost: 0, approaches }];
  // The table does not yet show a door that the walk itself opens.
  if (foes.length > 0 || opened > 0) return barriers;
  for (const link of spot.links) {
    const state = link.door && table.doors[link.door.key]?.state;
    if (!state || !approaches.some((approach) => approach.link === link)) continue;
    if (mates.some((mate) => floor.from(mate).to(spot) > floor.from(mate).to(link.to))) continue;
    TO_BLOCK[state].forEach((action, index, all) => {
      const work = all.slice(0, index + 1);
      const delay = table.content.routeCosts[action === "block" ? "blocked" : "closed"] - floor.delayAt(link);
      const delayed = approaches.map((each) =>
        each.link === link ? approachOf(outlook, each.threat, spot, delay) : each,
      );
      barriers.push({ link, work, cost: costOfDoorWork(costs, work), approaches: delayed });
    });
  }
  return barriers;
}

function keepsSnapFire({ me }: Outlook, { spent }: Stance): boolean {
  return me.snapFire !== undefined && spent === 0;
}

function setsSnapFire(outlook: Outlook, stance: Stance, { cost }: Barrier): boolean {
  const { guns, ap, costs } = outlook;
  const canPay = stance.spent + cost + costs.snapFire <= ap;
  return canPay && guns.length > 0 && stance.foes.length === 0 && !keepsSnapFire(outlook, stance);
}

/** The worth of a marker that hits. A monster that is already within reach strikes before the shot. */
function snapShotAt({ threat, away, danger }: Approach): number {
  const stopsAt = away - threat.ap;
  if (away <= 1 || stopsAt > 3) return 0;
  return (threat.worth + danger / threat.woundsLeft) * (stopsAt <= 1 ? SURE_SHOT : LONG_SHOT);
}

/** No heading makes the guard worth more than this, so most spots need not be weighed heading by heading. */
export function mostOfGuard(outlook: Outlook, stance: Stance, barrier: Barrier): number {
  let worth = GUARDED_BACK;
  let stakes = 0;
  for (const approach of barrier.approaches) {
    worth += FACING_A_THREAT / approach.away - approach.danger;
    stakes = Math.max(stakes, snapShotAt(approach));
  }
  return worth + coverOf(outlook, stance, barrier, stakes);
}

function coverOf(outlook: Outlook, stance: Stance, barrier: Barrier, stakes: number): number {
  const covers = keepsSnapFire(outlook, stance) || setsSnapFire(outlook, stance, barrier);
  return covers ? IDLE_SNAP_FIRE + stakes * (outlook.guns[0]?.chance ?? 0) : 0;
}

/** The worth of ending the turn so, with Snap Fire if the AP allow. */
export function worthOfGuard(outlook: Outlook, stance: Stance, barrier: Barrier): number {
  const { spot, heading } = stance;
  const isGuarded = isBackGuarded(outlook, spot, heading);
  let worth = isGuarded ? GUARDED_BACK : 0;
  let stakes = 0;
  for (const approach of barrier.approaches) {
    const { away, link } = approach;
    worth -= dangerOf(approach, heading, isGuarded);
    if (!link || arcAt(heading, link.heading) !== "front") continue;
    worth += FACING_A_THREAT / away;
    stakes = Math.max(stakes, snapShotAt(approach));
  }
  return worth + coverOf(outlook, stance, barrier, stakes);
}

export function standGuard(outlook: Outlook, stance: Stance, barrier: Barrier): Intent[] {
  const model = outlook.me.id;
  const { link, work } = barrier;
  const gun = setsSnapFire(outlook, stance, barrier) && outlook.guns[0];
  return [
    ...(link?.door ? workDoor(model, link.door.side, work) : []),
    ...(gun ? [{ type: "snapFire", model, item: gun.item } as const] : []),
    { type: "endTurn", model },
  ];
}
