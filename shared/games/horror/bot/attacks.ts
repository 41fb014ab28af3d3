import { distance, facingTo } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import type { Outlook, ReadyGun } from "./context.ts";
import type { Spot } from "./graph.ts";
import { arcAt, type Heading, headingOf } from "./graph.ts";
import type { Stance } from "./movement.ts";
import { volleyOf } from "./odds.ts";
import type { Approach, Threat } from "./threats.ts";

/** A way to hurt a monster from some spot: with a gun, or else hand to hand. */
export interface Attack {
  readonly approach: Approach;
  readonly heading: Heading;
  readonly gun: ReadyGun | undefined;
}

/** Whichever way the survivor faces. There is no shot at a monster with another model in front of it. */
export function attacksFrom(outlook: Outlook, spot: Spot, approaches: readonly Approach[]): Attack[] {
  const { floor, guns, occupants } = outlook;
  const attacks: Attack[] = [];
  for (const approach of approaches) {
    const { threat } = approach;
    const { monster } = threat;
    const walk = threat.distances.to(spot);
    // No line of sight is longer than the way round two sides.
    if (walk > Math.abs(monster.x - spot.x) + Math.abs(monster.y - spot.y)) continue;
    const gun = bestGun(guns, distance(spot, monster), threat);
    const hasShot = gun && floor.between(spot, threat.spot)?.every(({ index }) => !occupants[index]);
    if (!hasShot && walk > 1) continue;
    const heading = headingOf(facingTo(spot, monster));
    if (hasShot) attacks.push({ approach, heading, gun });
    if (walk === 1) attacks.push({ approach, heading, gun: undefined });
  }
  return attacks;
}

function bestGun(guns: readonly ReadyGun[], away: number, { woundsLeft }: Threat): ReadyGun | undefined {
  let best: ReadyGun | undefined;
  for (const gun of guns) {
    if (away <= gun.range && (!best || shotsToKill(gun, woundsLeft) < shotsToKill(best, woundsLeft)))
      best = gun;
  }
  return best;
}

function shotsToKill({ chance, wounds }: ReadyGun, woundsLeft: number): number {
  return Math.ceil(woundsLeft / wounds) / chance;
}

export function isOpenTo({ heading, foes }: Stance, attack: Attack): boolean {
  const isAhead = arcAt(heading, attack.heading) === "front";
  return attack.gun
    ? isAhead && foes.length === 0
    : isAhead || foes.includes(attack.approach.threat.monster.id);
}

interface Outcome {
  readonly gain: number;
  readonly spent: number;
}

/** What comes of keeping up an attack with `ap`, on a monster that would otherwise do `danger`. */
export function outcomeOf(outlook: Outlook, { approach, gun }: Attack, ap: number, danger: number): Outcome {
  const { costs, frailty, temper, yetToAct } = outlook;
  const { bout, woundsLeft, worth } = approach.threat;
  const cost = gun ? costs.shoot : costs.attack;
  const wounds = Math.min(gun?.wounds ?? 1, woundsLeft);
  const volley = volleyOf(gun?.chance ?? bout.wins, Math.ceil(woundsLeft / wounds), Math.floor(ap / cost));
  const dealt = Math.min(woundsLeft, volley.hits * wounds);
  const risk = gun ? 0 : volley.tries * bout.loses * frailty * temper.caution;
  // Wounding what lives on helps only if a teammate may yet finish it.
  const relief = volley.kills + (dealt / woundsLeft - volley.kills) * temper.trust * yetToAct.length;
  return { gain: dealt * worth + relief * danger - risk, spent: volley.tries * cost };
}

/** Standing and fighting with the AP that are left, the most rewarding monster first. */
export function fightFrom(
  outlook: Outlook,
  stance: Stance,
  attacks: readonly Attack[],
): { readonly gain: number; readonly first: Attack } | undefined {
  const { haste } = outlook.temper;
  let left = outlook.ap - stance.spent;
  let open = attacks.filter((attack) => isOpenTo(stance, attack));
  let first: Attack | undefined;
  let gain = 0;
  while (open.length > 0) {
    let next: Attack | undefined;
    let best: Outcome = { gain: first ? haste : Number.NEGATIVE_INFINITY, spent: 1 };
    for (const attack of open) {
      const outcome = outcomeOf(outlook, attack, Math.round(left), attack.approach.danger);
      if (outcome.spent === 0 || outcome.gain / outcome.spent <= best.gain / best.spent) continue;
      next = attack;
      best = outcome;
    }
    if (!next) break;
    const { approach } = next;
    first ??= next;
    gain += best.gain;
    left = Math.max(0, left - best.spent);
    open = open.filter((attack) => attack.approach !== approach);
  }
  return first && { gain: gain + haste * left, first };
}

export function intentOf({ me }: Outlook, { approach, gun }: Attack): Intent {
  const target = approach.threat.monster.id;
  return gun
    ? { type: "shoot", model: me.id, item: gun.item, target }
    : { type: "attack", model: me.id, target };
}
