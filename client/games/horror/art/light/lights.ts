import { sum } from "../../../../../shared/util/collections.ts";
import { lerp, type Point, smoothstep } from "../../../../board/geometry.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Light extends Point {
  readonly kind: LightKind;
  /** Radians, clockwise from north. */
  readonly rotation?: number;
  /** 1 when it is fully on. */
  readonly strength: number;
}

interface Emitter {
  readonly colour: Rgb;
  /** A light at 1 shows a floor as it is painted. `ahead` is the cosine of the angle from where it points. */
  intensity(distance: number, ahead: number): number;
  /** It hangs from the ceiling, so nothing in its room casts a shadow. */
  readonly isOverhead?: boolean;
  /** It is not held to the squares that the rules light. */
  readonly isFree?: boolean;
}

const cosine = (degrees: number) => Math.cos((degrees * Math.PI) / 180);

/** Rule 16's front arc ends at 67.5 degrees. A beam fades out just inside that, and has a bright core. */
const ARC = { outer: cosine(69), inner: cosine(60) };
const CORE = { outer: cosine(30), inner: cosine(10) };

/** Sight has no range, so a beam never fades out altogether. */
function beam(distance: number, ahead: number): number {
  const wide = 0.42 + 0.75 / (1 + 0.16 * distance * distance);
  const core = 1.5 / (1 + 0.06 * distance * distance);
  return wide * smoothstep(ARC.outer, ARC.inner, ahead) + core * smoothstep(CORE.outer, CORE.inner, ahead);
}

/** What a survivor makes out on the squares that it touches. */
function spill(distance: number): number {
  return 0.5 * smoothstep(2.1, 0.5, distance);
}

function pool(peak: number, radius: number): Emitter["intensity"] {
  return (distance) => peak / (1 + (distance / radius) ** 2);
}

const WARM: Rgb = [1, 0.7, 0.36];

const KINDS = {
  torch: { colour: WARM, intensity: (distance, ahead) => Math.max(beam(distance, ahead), spill(distance)) },
  /** What a survivor sees, where there is no darkness. */
  sight: { colour: WARM, intensity: beam },
  /** What it would see after a move. It is blue, so as not to be taken for a torch. */
  plan: { colour: [0.4, 0.62, 1], intensity: beam },
  /** What a monster sees. */
  gaze: { colour: [1, 0.26, 0.16], intensity: beam },
  lamp: { colour: [0.7, 0.93, 1], intensity: pool(1.15, 2.1), isOverhead: true },
  flare: { colour: [1, 0.13, 0.08], intensity: pool(3, 1.5) },
  shot: { colour: [1, 0.92, 0.76], intensity: pool(3, 3), isFree: true },
  /** Gives a room some depth where there is no darkness. */
  gloom: { colour: [0.9, 0.95, 0.9], intensity: pool(0.45, 1.9), isOverhead: true, isFree: true },
} as const satisfies Record<string, Emitter>;

export type LightKind = keyof typeof KINDS;

export function emitterOf({ kind }: Light): Emitter {
  return KINDS[kind];
}

/** The unit vector that a light points along. */
export function aimOf({ rotation = 0 }: Light): Point {
  return { x: Math.sin(rotation), y: -Math.cos(rotation) };
}

/** How much of a light's colour a figure takes, and how bright it is in the faintest light. */
const FIGURE = { hue: 0.45, leastLevel: 0.8 };

/** The tint, as 0xRRGGBB, of a figure that stands in these lights. It is mild, so that the figure stays readable. */
export function tintIn(lights: readonly Light[], at: Point): number {
  const levels = lights.map((light) => {
    const [x, y, aim] = [at.x - light.x, at.y - light.y, aimOf(light)];
    const { colour, intensity } = emitterOf(light);
    const distance = Math.hypot(x, y);
    return { colour, level: light.strength * intensity(distance, (x * aim.x + y * aim.y) / (distance || 1)) };
  });
  const channels = ([0, 1, 2] as const).map((channel) =>
    sum(levels.map(({ colour, level }) => level * colour[channel])),
  );
  const peak = Math.max(...channels);
  const brightness = lerp(FIGURE.leastLevel, 1, Math.min(1, 2 * peak));
  return channels.reduce(
    (tint, level) =>
      (tint << 8) | Math.round(255 * brightness * lerp(1, peak > 0 ? level / peak : 1, FIGURE.hue)),
    0,
  );
}

/** All of a light but its strength. */
export function lightKey({ kind, x, y, rotation = 0 }: Light): string {
  return `${kind} ${x} ${y} ${rotation}`;
}
