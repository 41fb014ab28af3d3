import type { Cell } from "../../../../../shared/games/horror/content/mission.ts";
import { TILE_SIZE } from "../../../../../shared/games/horror/state/plan.ts";
import { cached, LruCache } from "../../../../../shared/util/cache.ts";
import type { Art, Context } from "../../../../board/canvas/sprite.ts";
import { lerp, smoothstep } from "../../../../board/geometry.ts";
import { squaresOf } from "../../layout.ts";
import type { Barriers } from "./barriers.ts";
import { coverageOf, type Litness, NO_FLOOR } from "./coverage.ts";
import { COARSE, FINE, type Field, type Sampling } from "./field.ts";
import { emitterOf, type Light, lightKey, type Rgb } from "./lights.ts";
import { castLight } from "./shadows.ts";

/** All that decides the light in one room. */
export interface RoomLight {
  readonly cell: Cell;
  readonly barriers: Barriers;
  readonly ambient: Rgb;
  readonly lights: readonly Light[];
  readonly litness: Litness;
  /** From 0 to 1: how far beams may stray from the lit squares, as they must while they sweep. */
  readonly slack: number;
}

/*
 * The rules light whole squares, by their middles, but a true shadow cuts across them. So a beam dies away before
 * the middle of a dark square, and a lit square that is partly in shadow is topped up to the least level. Each pair
 * is the coverage over which that sets in.
 */
const GATE = [0.1, 0.6] as const;
const TOP_UP = [0.3, 0.85] as const;
const LEAST_LEVEL = 0.44;

/** The level that any number of lights approach together, so that they never bleach a room. */
const CEILING = 1.45;
/** The levels over which light pales, as the hot spot of a beam does, and how far it goes. */
const PALING = { from: 0.6, to: 1.9, most: 0.4 };
/** The byte that leaves a floor as it is painted. */
const NEUTRAL = 127.5;

function samplingOf({ slack }: RoomLight): Sampling {
  return slack > 0 ? COARSE : FINE;
}

/** Enough for every light at rest, so that only the one that moves is cast again. */
const CASTS_KEPT = 64;
let casts = { among: "", fields: new LruCache<string, Field>(CASTS_KEPT) };

function recentCast(light: Light, room: RoomLight): Field {
  const { cell, barriers } = room;
  const sampling = samplingOf(room);
  if (casts.among !== barriers.key) casts = { among: barriers.key, fields: new LruCache(CASTS_KEPT) };
  return cached(casts.fields, `${lightKey(light)} ${cell.x} ${cell.y} ${sampling.density}`, () =>
    castLight(light, cell, barriers.occluders, sampling),
  );
}

/** A coarser sampling uses only their start. */
const [reds, greens, blues] = [FINE.newField(), FINE.newField(), FINE.newField()];

function addLights(room: RoomLight, areFree: boolean): void {
  for (const light of room.lights) {
    const { colour, isFree = false } = emitterOf(light);
    if (isFree !== areFree) continue;
    const [red, green, blue] = colour;
    const field = recentCast(light, room);
    for (let index = 0; index < field.length; index++) {
      const level = (field[index] ?? 0) * light.strength;
      if (level === 0) continue;
      reds[index] = (reds[index] ?? 0) + level * red;
      greens[index] = (greens[index] ?? 0) + level * green;
      blues[index] = (blues[index] ?? 0) + level * blue;
    }
  }
}

function holdToRules(room: RoomLight): void {
  const { barriers, cell, litness, slack, lights } = room;
  const first = lights.find((light) => !emitterOf(light).isFree);
  if (!first) return;
  const coverage = coverageOf(barriers.grid, cell, litness, samplingOf(room));
  const [tintRed, tintGreen, tintBlue] = emitterOf(first).colour;
  for (let index = 0; index < coverage.length; index++) {
    const covered = coverage[index] ?? NO_FLOOR;
    if (covered === NO_FLOOR) continue;
    const level = Math.max(reds[index] ?? 0, greens[index] ?? 0, blues[index] ?? 0);
    // The brighter a beam is, the sooner it must die away.
    const passed = smoothstep(GATE[0], GATE[1], covered) / (1 + 2 * level * (1 - covered));
    const gate = lerp(passed, 1, slack);
    const red = gate * (reds[index] ?? 0);
    const green = gate * (greens[index] ?? 0);
    const blue = gate * (blues[index] ?? 0);
    const wanted = LEAST_LEVEL * smoothstep(TOP_UP[0], TOP_UP[1], covered);
    const lacking = Math.max(0, wanted - gate * level);
    reds[index] = red + lacking * tintRed;
    greens[index] = green + lacking * tintGreen;
    blues[index] = blue + lacking * tintBlue;
  }
}

/** Raises a channel towards the brightest. A weak one gains little, so a flare stays red. */
function paled(level: number, peak: number, paling: number): number {
  return level * (1 + paling * (peak - level));
}

function paintLightMap(ctx: Context, room: RoomLight): void {
  const { span } = samplingOf(room);
  for (const channel of [reds, greens, blues]) channel.fill(0);
  addLights(room, false);
  holdToRules(room);
  addLights(room, true);
  const [ambientRed, ambientGreen, ambientBlue] = room.ambient;
  const image = ctx.createImageData(span, span);
  const pixels = image.data;
  for (let index = 0; index < span * span; index++) {
    const red = reds[index] ?? 0;
    const green = greens[index] ?? 0;
    const blue = blues[index] ?? 0;
    const peak = Math.max(red, green, blue);
    const exposure = 1 / Math.sqrt(1 + (peak / CEILING) ** 2);
    const paling = peak > PALING.from ? (PALING.most * smoothstep(PALING.from, PALING.to, peak)) / peak : 0;
    // Storing a whole number is much faster than having the array round one.
    pixels[4 * index] = (NEUTRAL * (ambientRed + exposure * paled(red, peak, paling))) | 0;
    pixels[4 * index + 1] = (NEUTRAL * (ambientGreen + exposure * paled(green, peak, paling))) | 0;
    pixels[4 * index + 2] = (NEUTRAL * (ambientBlue + exposure * paled(blue, peak, paling))) | 0;
    pixels[4 * index + 3] = 255;
  }
  ctx.putImageData(image, 0, 0);
}

/** A room has one light map of each `name` at a time. */
export function lightMapArt(name: string, room: RoomLight): Art {
  const { cell, barriers, ambient, lights, litness, slack } = room;
  const { density } = samplingOf(room);
  const slot = `${name}:${cell.x},${cell.y}:${density}`;
  const sources = lights.map((light) => `${lightKey(light)} ${light.strength}`);
  const inputs = lights.length > 0 ? [sources, slack, squaresOf(cell, 1).map(litness), barriers.key] : [];
  return {
    key: [slot, ambient, ...inputs].join(":"),
    slot,
    width: TILE_SIZE,
    height: TILE_SIZE,
    density,
    transient: true,
    paint: (ctx) => paintLightMap(ctx, room),
  };
}
