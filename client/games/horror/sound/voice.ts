import type { Sound } from "../../../ui/sound.ts";

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

/** One of ZzFX's sounds, with its parameters by name. Times are in seconds, and pitches in hertz. */
export interface Layer {
  readonly wave: keyof typeof WAVES;
  readonly volume: number;
  readonly length: number;
  /** When it begins. */
  readonly at?: number;
  /** Without it the layer is struck, and dies away quickly. With it the layer swells, and is held. */
  readonly attack?: number;
  readonly pitch?: number;
  /** The pitch that it has slid to by its end. */
  readonly slidesTo?: number;
  /** It throbs, and its slide begins again, this often. */
  readonly every?: number;
  /** How much its pitch jitters. About 1 makes a throat of a saw. */
  readonly rasp?: number;
  /** The cutoff of a low-pass filter, or else of a high-pass one. */
  readonly below?: number;
  readonly above?: number;
}

/** Layers that sound together. */
export type Voice = readonly Layer[];

/** ZzFX's slide is in units of this many hertz a second. */
const SLIDE_UNIT = 500;

/** ZzFX's envelope is made of straight lines, so a steep one and a shallow one stand in for a natural decay. */
export function soundOf(layer: Layer): Sound {
  const { wave, volume, length, attack = 0, pitch = 1000, slidesTo = pitch, every = 0, rasp = 0 } = layer;
  const decay = (length - attack) * 0.3;
  const release = length - attack - decay;
  const slide = (slidesTo - pitch) / (every || length) / SLIDE_UNIT;
  const sustainVolume = attack > 0 ? 0.75 : 0.25;
  const tremolo = every > 0 ? 0.5 : 0;
  // Its filter takes half the cutoff, negated for a low-pass.
  const filter = (layer.above ?? -(layer.below ?? 0)) / 2;
  const envelope = [attack, 0, release];
  const pitching = [slide, 0, 0, 0, every, rasp, 0];
  return [
    volume,
    0,
    pitch,
    ...envelope,
    WAVES[wave],
    1,
    ...pitching,
    0,
    0,
    sustainVolume,
    decay,
    tremolo,
    filter,
  ];
}
