import { actionsLeft } from "../../../../shared/games/hive/rules/turns.ts";
import type { Intent } from "../../../../shared/games/hive/state/intents.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { isCharacter, relicsOf, unitOf } from "../../../../shared/games/hive/state/units.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { CROSSHAIR } from "../../../board/canvas/markers.ts";
import type { Art, Sprite } from "../../../board/canvas/sprite.ts";
import { easeOut, lerp, lerpPoint } from "../../../board/geometry.ts";
import type { Frame } from "../../../board/timeline.ts";
import { IMPACT, sinceImpact, swing } from "../../../board/timeline.ts";
import { DRAW_BACK, type WindUpFrame } from "../../../board/wind-up.ts";
import { crestOf, pipsOf } from "../art/crests.ts";
import { auraArt, VENOM } from "../art/effects.ts";
import { ACTIVE_RING, actionsArt, hitsArt, nameArt, relicArt, roleArt, tokenArt } from "../art/tokens.ts";
import { type Placement, placementsOf } from "../layout.ts";
import type { Clip } from "./clips.ts";
import { around } from "./previews.ts";

/** The fraction of the distance to its target that an attacker lunges. */
const LUNGE = 0.4;

export const restingSprites = memo((table: Table): Sprite[] =>
  [...placementsOf(table)].flatMap(([id, placement]) => tokenSprites(table, unitOf(table, id), placement, 1)),
);

export function movingSprites({
  clip: {
    before,
    events: [first],
    after,
  },
  progress,
}: Frame<Clip>): Sprite[] {
  const hit = first.type === "hit" ? first : undefined;
  const table = hit && progress < IMPACT ? before : after;
  const t = easeOut(hit ? sinceImpact(progress) : progress);
  return [...placementsOf(before)].flatMap(([id, from]) => {
    const to = placementsOf(after).get(id);
    const point = lerpPoint(from, to ?? from, t);
    const isLunging = hit?.by === id && unitOf(before, id).at === unitOf(before, hit.unit).at;
    const victim = isLunging ? placementsOf(before).get(hit.unit) : undefined;
    const placement = {
      ...lerpPoint(point, victim ?? point, LUNGE * swing(progress)),
      scale: lerp(from.scale, (to ?? from).scale, t),
    };
    return tokenSprites(table, unitOf(table, id), placement, to ? 1 : 1 - t);
  });
}

/** The units while the server decides: a ring closes on the one that acts, and an attacker aims and draws back. */
export function windUpSprites(table: Table, { intent, progress }: WindUpFrame<Intent>): Sprite[] {
  const actor = "unit" in intent ? intent.unit : undefined;
  const targets = intent.type === "act" ? intent.targets : [];
  const victim = placementsOf(table).get(targets[0] ?? "");
  return [
    ...[...placementsOf(table)].flatMap(([id, from]) => {
      const reach = id === actor && victim && Math.hypot(victim.x - from.x, victim.y - from.y);
      const point = reach ? lerpPoint(from, victim, (-DRAW_BACK * progress) / reach) : from;
      const ring = { art: ACTIVE_RING, ...point, scale: from.scale * lerp(1.8, 1.3, progress) };
      return [
        ...(id === actor ? [ring] : []),
        ...tokenSprites(table, unitOf(table, id), { ...from, ...point }, 1),
      ];
    }),
    ...targets.flatMap((id) => around(table, id, CROSSHAIR, lerp(1.7, 1.25, progress))),
  ];
}

function tokenSprites(table: Table, unit: Unit, { x, y, scale }: Placement, alpha: number): Sprite[] {
  const actions = actionsLeft(table, unit);
  const part = (art: Art, dx: number, dy: number, size = 1) => ({
    art,
    x: x + dx * scale,
    y: y + dy * scale,
    scale: size * scale,
    alpha,
  });
  return [
    ...(isCharacter(unit) ? [] : [part(auraArt(VENOM), 0, 0, 1.9)]),
    part(tokenArt(crestOf(table, unit.team)), 0, 0),
    part(hitsArt(pipsOf(table, unit)), 0, 0.52),
    part(nameArt(unit.role === "npc" ? "NPC" : unit.name), 0, 0.77),
    ...(isCharacter(unit) ? [part(roleArt(unit.role), -0.32, -0.3, 0.4)] : []),
    ...(actions > 0 ? [part(actionsArt(actions), 0.34, -0.33, 0.32)] : []),
    ...relicsOf(table, unit.id).map((relic, index) => part(relicArt(relic), 0.35 - index * 0.17, 0.14, 0.42)),
  ];
}
