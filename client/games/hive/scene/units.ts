import type { Intent } from "../../../../shared/games/hive/state/intents.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { CROSSHAIR } from "../../../board/canvas/markers.ts";
import { INK } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { easeOut, lerp, lerpPoint } from "../../../board/geometry.ts";
import { type Frame, IMPACT, sinceImpact, swing } from "../../../board/timeline.ts";
import { DRAW_BACK, type WindUpFrame } from "../../../board/wind-up.ts";
import type { Placement } from "../stage.ts";
import type { Clip } from "./clips.ts";
import { around } from "./previews.ts";
import { tokenSprites, type View } from "./token.ts";

/** The fraction of the distance to its target that an attacker lunges. */
const LUNGE = 0.4;
/** How high a token is lifted on its way to another district, in its own scale. */
const HOP = 0.45;
/** In radians. */
const LEAN = { striking: 0.35, struck: 0.4, fallen: Math.PI / 2 };

/** `rims` has the colour of each unit that is marked. The first row is drawn last, so that no head hides its Hits. */
export function restingSprites(view: View, table: Table, rims: ReadonlyMap<string, string>): Sprite[] {
  return [...view.stage.placementsOf(table)]
    .toReversed()
    .flatMap(([id, placement]) =>
      tokenSprites(table, unitOf(table, id), placement, view, { rim: rims.get(id) }),
    );
}

/** A unit that comes to the stage fades in, and one that leaves it or dies fades out. */
export function movingSprites(
  view: View,
  { clip: { before, events, after }, progress }: Frame<Clip>,
): Sprite[] {
  const hits = events.filter((event) => event.type === "hit");
  const [starts, ends] = [view.stage.placementsOf(before), view.stage.placementsOf(after)];
  const table = hits.length > 0 && progress < IMPACT ? before : after;
  const since = sinceImpact(progress);
  const t = easeOut(hits.length > 0 ? since : progress);
  return [...new Map([...ends, ...starts])].toReversed().flatMap(([id, from]) => {
    const [to, was, is] = [ends.get(id) ?? from, unitOf(before, id), unitOf(after, id)];
    const dealt = hits.find(({ by, unit }) => by === id && unitOf(before, unit).at === was.at);
    const taken = since > 0 ? hits.find(({ unit }) => unit === id) : undefined;
    const victim = starts.get(dealt?.unit ?? "");

    // The others close ranks only once the dead have fallen.
    const shift = hits.length > 0 ? since ** 6 : t;
    const point = lerpPoint(from, to, shift);
    const { x, y } = lerpPoint(point, victim ?? point, LUNGE * swing(progress));
    const scale = lerp(from.scale, to.scale, shift);
    const lift = is.hits > 0 && is.at !== was.at ? HOP * scale * Math.sin(Math.PI * t) : 0;
    const reel = is.hits > 0 ? LEAN.struck * Math.sin(Math.PI * t) : LEAN.fallen * t;
    const lean = taken
      ? -reel * sideOf(starts.get(taken.by ?? ""), from)
      : LEAN.striking * swing(progress) * (victim ? sideOf(victim, from) : 0);
    const fading = taken ? since ** 3 : t;
    const alpha = ends.has(id) ? (starts.has(id) ? 1 : t) : 1 - fading;
    const flash = taken ? (1 - since) ** 3 : 0;
    return tokenSprites(table, unitOf(table, id), { ...to, x, y: y - lift, scale }, view, {
      alpha,
      lean,
      flash,
    });
  });
}

/** -1 if the other is to the left, and otherwise 1. */
function sideOf(other: Placement | undefined, own: Placement): number {
  return other && other.x < own.x ? -1 : 1;
}

/** The units while the server decides: the one that acts is lit, and an attacker aims and draws back. */
export function windUpSprites(view: View, table: Table, { intent, progress }: WindUpFrame<Intent>): Sprite[] {
  const placements = view.stage.placementsOf(table);
  const actor = "unit" in intent ? unitOf(table, intent.unit) : undefined;
  const targets = intent.type === "act" ? intent.targets : [];
  const victim = placements.get(targets[0] ?? "");
  return [
    ...[...placements].toReversed().flatMap(([id, from]) => {
      const isActor = id === actor?.id;
      const reach = isActor && victim && Math.hypot(victim.x - from.x, victim.y - from.y);
      const point = reach ? lerpPoint(from, victim, (-DRAW_BACK * progress) / reach) : from;
      const bearing = isActor ? { rim: INK, flash: 0.35 * progress } : {};
      return tokenSprites(table, unitOf(table, id), { ...from, ...point }, view, bearing);
    }),
    ...targets
      .filter((id) => unitOf(table, id).team !== actor?.team)
      .flatMap((id) => around(placements, id, CROSSHAIR, lerp(1.7, 1.25, progress))),
  ];
}
