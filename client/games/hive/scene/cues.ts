import type { EventOf } from "../../../../shared/games/hive/state/events.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import type { Particles, TimedCue } from "../../../board/canvas/cues.ts";
import { DUST, SPARKS } from "../../../board/canvas/particles.ts";
import { centreOf, directionOf } from "../../../board/geometry.ts";
import { IMPACT } from "../../../board/timeline.ts";
import { crestOf } from "../art/crests.ts";
import { ICHOR, RUBBLE, shardsOf, WITCHFIRE } from "../art/particles.ts";
import type { Stage } from "../stage.ts";
import { type Clip, type HitKind, hitKindOf } from "./clips.ts";
import { FLOOR } from "./token.ts";

const DEBRIS: Record<HitKind, Particles> = {
  cut: SPARKS,
  shot: SPARKS,
  bite: ICHOR,
  strain: WITCHFIRE,
  quake: DUST,
};

/** The particles and jolts of a clip, on each stage that shows it. */
export function cuesOf(stages: readonly Stage[], clip: Clip): TimedCue[] {
  const [first] = clip.events;
  const hits = clip.events.filter((event) => event.type === "hit");
  const blows = stages.flatMap((stage) => hits.flatMap((hit) => blowCues(stage, clip, hit)));
  if (first.type === "quakeAnnounced" || hits[0]?.cause === "quake") {
    const falls = stages.flatMap((stage) => quakeCues(stage, clip));
    return [{ kind: "shake", reach: 0.22, duration: 800, when: 0 }, ...falls, ...blows];
  }
  if (first.type === "deployed") return stages.flatMap((stage) => landingCues(stage, clip, first.team));
  if (first.type !== "hit" || first.cause === "psyker") return blows;
  const weight = first.hits + (unitOf(clip.after, first.unit).hits === 0 ? 3 : 0);
  return [{ kind: "shake", reach: 0.025 * weight, duration: 140 + 30 * weight, when: IMPACT }, ...blows];
}

/** Debris flies away from the attacker, and more of it for each Hit. */
function blowCues(stage: Stage, { before, after }: Clip, hit: EventOf<"hit">): TimedCue[] {
  const placements = stage.placementsOf(before);
  const [to, from] = [placements.get(hit.unit), placements.get(hit.by ?? "")];
  if (!to) return [];
  const burst = { kind: "burst", x: to.x, y: to.y, force: to.scale, when: IMPACT } as const;
  const direction = from && directionOf(from, to);
  const blow = { ...burst, particles: DEBRIS[hitKindOf(before, hit)], count: 3 + 5 * hit.hits, direction };
  const { hits, team } = unitOf(after, hit.unit);
  if (hits > 0) return [blow];
  return [
    blow,
    { ...burst, particles: shardsOf(crestOf(before, team).face), count: 14 },
    { ...burst, y: to.y + FLOOR * to.scale, particles: DUST, count: 8, when: 0.8 },
  ];
}

/** Rubble falls from the roof of every district but the safe one. */
function quakeCues({ plots }: Stage, { after }: Clip): TimedCue[] {
  return plots
    .filter(({ at }) => at !== after.quake?.safe)
    .map(({ at, bounds }) => ({
      kind: "burst",
      particles: RUBBLE,
      count: 7,
      x: centreOf(bounds).x,
      y: bounds.y,
      direction: Math.PI / 2,
      force: Math.min(bounds.width, bounds.height),
      when: 0.1 * (at % 4),
    }));
}

function landingCues(stage: Stage, { after }: Clip, team: number): TimedCue[] {
  return [...stage.placementsOf(after)]
    .filter(([id]) => unitOf(after, id).team === team)
    .map(([, { x, y, scale }]) => ({
      kind: "burst",
      particles: DUST,
      count: 5,
      x,
      y: y + FLOOR * scale,
      force: scale,
      when: 0.7,
    }));
}
