import { arcAt, type Heading } from "./headings.ts";
import type { Outlook } from "./outlook.ts";
import type { Link, Spot } from "./rooms.ts";
import { harmOf, type Threat } from "./threats.ts";

/** A hunter needs about this many AP to get round to a back. */
const CIRCLING = 2;
/** How often a hunter passes over a nearer teammate. */
const WHIM = 0.3;

/** How a threat bears on a survivor who ends its turn on some spot. */
export interface Approach {
  readonly threat: Threat;
  /** In AP, to the spot itself. */
  readonly away: number;
  /** The link that it would come in by. */
  readonly link: Link | undefined;
  /** What it will cost the group in the Horde's turn. */
  readonly danger: number;
  /** What it costs on top of that if it finds the survivor's back. */
  readonly backstab: number;
  readonly circles: boolean;
}

/** `delay` is what the survivor's own work on doors adds to the monster's way, or takes off it. */
export function approachOf(
  { frailty, temper }: Outlook,
  threat: Threat,
  spot: Spot,
  delay: number,
): Approach {
  const { distances, ap, hunts, bout, woundsLeft } = threat;
  const away = Math.max(1, distances.to(spot) + delay);
  const link = distances.linkBack(spot);
  // A door that is shut on it keeps it from the teammates too.
  const toMate = threat.toMate + Math.max(0, delay);
  const harmToMate = toMate > ap ? 0 : threat.harmToMate;
  const attacks = ap - away + 1;

  const share = away < toMate ? 1 : away === toMate ? 0.5 : hunts ? WHIM : 0;
  if (attacks <= 0 || share === 0)
    return { threat, away, link, danger: harmToMate, backstab: 0, circles: false };
  const weight = share * frailty * temper.caution;
  const harm = weight * harmOf(bout, woundsLeft, attacks, false);
  const danger = Math.max(harm + (1 - share) * harmToMate, hunts ? harmToMate : 0);
  const backstab = weight * harmOf(bout, woundsLeft, attacks, true) - harm;
  return { threat, away, link, danger, backstab, circles: hunts && attacks > CIRCLING };
}

/** Whether there are only walls and teammates behind a survivor that stands so. */
export function isBackGuarded({ occupants }: Outlook, spot: Spot, heading: Heading): boolean {
  for (const link of spot.links) {
    if (arcAt(heading, link.heading) === "rear" && occupants[link.to.index]?.kind !== "survivor")
      return false;
  }
  return true;
}

export function dangerOf(
  { link, danger, backstab, circles }: Approach,
  heading: Heading,
  isGuarded: boolean,
): number {
  const isBehind = link !== undefined && arcAt(heading, link.heading) === "rear";
  return isBehind || (circles && !isGuarded) ? danger + backstab : danger;
}

export function totalDanger(approaches: readonly Approach[]): number {
  let total = 0;
  for (const { danger } of approaches) total += danger;
  return total;
}
