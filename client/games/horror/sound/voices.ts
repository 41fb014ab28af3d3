import type { DoorAction } from "../../../../shared/games/horror/state/intents.ts";
import { times } from "../../../../shared/util/collections.ts";
import type { GunKind } from "../scene/weapons.ts";
import type { Layer, Voice } from "./voice.ts";

/** The weight of an impact. A triangle has overtones that a phone's speaker can play. */
function thump(volume: number, pitch: number, length: number): Layer {
  return { wave: "triangle", volume, pitch, slidesTo: pitch / 3, length, below: 900 };
}

/** The edge of an impact. */
function crack(volume: number, above: number, length: number): Layer {
  return { wave: "noise", volume, above, length };
}

/** The body of an impact. */
function rumble(volume: number, below: number, length: number): Layer {
  return { wave: "noise", volume, below, length };
}

function ring(volume: number, pitch: number, length: number): Layer {
  return { wave: "sine", volume, pitch, length };
}

function throat(volume: number, pitch: number, slidesTo: number, length: number): Layer {
  return {
    wave: "sawtooth",
    volume,
    pitch,
    slidesTo,
    length,
    attack: length / 5,
    rasp: 1.2,
    below: 400 + 4 * pitch,
  };
}

function later(seconds: number, ...layers: Voice): Voice {
  return layers.map((layer) => ({ ...layer, at: (layer.at ?? 0) + seconds }));
}

function repeated(count: number, gap: number, ...layers: Voice): Voice {
  return times(count, (index) => later(index * gap, ...layers)).flat();
}

export const CLICK: Voice = [crack(0.3, 2500, 0.02), ring(0.2, 1500, 0.03)];
export const RACK: Voice = [...CLICK, ...later(0.11, crack(0.35, 1200, 0.05), thump(0.4, 320, 0.04))];
const CASE: Voice = [ring(0.1, 4200, 0.06), ...later(0.08, ring(0.06, 5100, 0.08))];

export const GUNS: Record<GunKind, Voice> = {
  pistol: [crack(0.8, 1800, 0.06), rumble(1.5, 1800, 0.2), thump(1.2, 210, 0.12), ...later(0.35, ...CASE)],
  automatic: [
    ...repeated(4, 0.055, crack(0.55, 2400, 0.035), rumble(1, 2400, 0.07), thump(0.8, 240, 0.06)),
    ...later(0.38, ...repeated(2, 0.05, ...CASE)),
  ],
  scattergun: [crack(0.6, 900, 0.1), rumble(3, 900, 0.5), thump(1.7, 130, 0.26), ...later(0.42, ...RACK)],
  longGun: [crack(1.2, 3200, 0.05), rumble(1.3, 3000, 0.14), thump(1.3, 170, 0.2), rumble(1.2, 600, 0.8)],
  flamethrower: [
    { ...rumble(2.6, 700, 0.7), attack: 0.06 },
    { ...crack(0.15, 3500, 0.6), attack: 0.1, every: 0.037 },
  ],
};
export const RICOCHET: Voice = [crack(0.2, 3000, 0.02), { ...ring(0.2, 3000, 0.25), slidesTo: 1400 }];

export const SWING: Voice = [{ ...rumble(0.5, 1400, 0.13), attack: 0.09 }];
export const BLOW: Voice = [thump(1.3, 150, 0.13), rumble(1.2, 800, 0.1)];
export const CUT: Voice = [crack(0.4, 4000, 0.12), ring(0.2, 2350, 0.22), ring(0.12, 3720, 0.15), ...BLOW];
export const PARRY: Voice = [thump(0.7, 260, 0.06), crack(0.2, 1200, 0.04)];
export const GORE: Voice = [{ ...rumble(0.9, 1500, 0.2), every: 0.03 }, thump(0.6, 110, 0.1)];
export const CRY: Voice = [{ ...throat(0.45, 310, 200, 0.26), rasp: 0.4 }];
export const FALL: Voice = [
  thump(1.2, 100, 0.18),
  rumble(1.2, 450, 0.16),
  ...later(0.12, thump(0.5, 120, 0.1)),
];
export const BURST: Voice = [thump(1.8, 120, 0.25), { ...rumble(2, 1300, 0.7), every: 0.045 }];

const LATCH: Voice = [crack(0.25, 1800, 0.03), thump(0.4, 380, 0.04)];
const CREAK: Layer = { ...throat(0.25, 210, 390, 0.4), rasp: 0.15, below: 1800 };
export const HAMMER: Voice = repeated(3, 0.12, thump(1, 260, 0.06), crack(0.3, 1500, 0.03));
export const SLAM: Voice = [thump(1.3, 130, 0.18), rumble(1.1, 600, 0.14), ...later(0.03, ...LATCH)];
export const BATTER: Voice = [thump(1.7, 115, 0.22), { ...rumble(1.3, 1000, 0.28), every: 0.05 }];
export const SPLINTER: Voice = [...BATTER, crack(0.7, 1400, 0.09), { ...crack(0.4, 900, 0.5), every: 0.06 }];

export const DOORS: Record<DoorAction, Voice> = {
  open: [...LATCH, ...later(0.04, CREAK)],
  close: later(0.08, ...SLAM),
  unlock: [...repeated(2, 0.09, ring(0.25, 1320, 0.06)), ...later(0.2, ...LATCH)],
  block: HAMMER,
  unblock: [{ ...CREAK, pitch: 420, slidesTo: 160, length: 0.2 }, ...later(0.18, ...PARRY)],
};

export const COLLAPSE: Voice = [
  thump(1.7, 80, 0.6),
  rumble(3.6, 350, 1.3),
  { ...crack(0.3, 1000, 0.9), every: 0.09 },
];

export const STEP: Voice = [thump(0.25, 170, 0.05), rumble(0.2, 1600, 0.04)];
export const RUMMAGE: Voice = [{ ...rumble(0.3, 2600, 0.25), attack: 0.04, every: 0.08 }];
export const CHIME: Voice = [ring(0.35, 523, 0.3), ...later(0.08, ring(0.35, 784, 0.45))];
export const KNELL: Voice = [ring(0.7, 98, 1.4), ring(0.45, 233, 1.1), ring(0.25, 467, 0.7)];
export const HEARTBEAT: Voice = [thump(1.3, 80, 0.16), ...later(0.2, thump(0.9, 70, 0.2))];
export const HISS: Voice = [...CLICK, { ...crack(0.25, 3000, 0.8), attack: 0.05 }];
export const CLATTER: Voice = repeated(3, 0.09, ring(0.3, 1180, 0.1), ring(0.2, 1930, 0.07));
export const SQUEAK: Voice = [{ ...ring(0.2, 2600, 0.3), attack: 0.02, slidesTo: 3600, every: 0.075 }];
export const POWER_UP: Voice = [...LATCH, { ...throat(0.3, 50, 120, 0.5), rasp: 0 }];
export const POWER_DOWN: Voice = [
  ...LATCH,
  { wave: "sawtooth", volume: 0.7, pitch: 160, slidesTo: 25, length: 0.8, below: 900 },
];

/** A cluster of semitones, as from strings. */
export const STING: Voice = [622, 659, 932].map((pitch) => ({
  ...throat(0.22, pitch, pitch * 0.97, 0.9),
  attack: 0.015,
  rasp: 0.2,
}));
/** Lamps that fail, over a swell. */
export const OMEN: Voice = [
  { wave: "sawtooth", volume: 0.2, pitch: 100, length: 0.6, attack: 0.05, every: 0.3, above: 500 },
  { ...rumble(1.6, 300, 0.66), attack: 0.6 },
];

export type MonsterKind =
  "hidden" | "giant" | "swollen" | "shrill" | "dormant" | "beast" | "runner" | "walker";

const SHUFFLE: Voice = [{ ...rumble(0.35, 700, 0.18), attack: 0.06 }];
const PATTER: Voice = repeated(2, 0.06, thump(0.25, 240, 0.04), rumble(0.15, 2000, 0.03));
const SCRAPE: Voice = [{ ...crack(0.1, 1500, 0.35), attack: 0.15, every: 0.05 }];
const STOMP: Voice = [thump(1.6, 85, 0.24), rumble(1.4, 300, 0.22)];
export const FOOTFALLS: Voice = repeated(3, 0.42, ...STOMP);

export const MONSTERS: Record<MonsterKind, { readonly step: Voice; readonly call: Voice }> = {
  hidden: { step: SCRAPE, call: SCRAPE },
  giant: {
    step: STOMP,
    call: [
      throat(1, 74, 48, 1),
      throat(0.6, 113, 66, 0.9),
      { ...rumble(0.9, 900, 0.9), attack: 0.1, every: 0.035 },
    ],
  },
  swollen: {
    step: [...SHUFFLE, { ...rumble(0.3, 1200, 0.12), every: 0.03 }],
    call: [{ ...throat(0.8, 70, 130, 0.55), every: 0.07 }],
  },
  shrill: { step: SHUFFLE, call: [throat(0.35, 820, 1250, 0.7), throat(0.25, 1170, 1660, 0.7)] },
  dormant: { step: SHUFFLE, call: [{ ...rumble(0.35, 1100, 0.7), attack: 0.35 }] },
  beast: {
    step: [...PATTER, ...later(0.03, crack(0.08, 4000, 0.02))],
    call: repeated(2, 0.17, throat(0.7, 330, 150, 0.13)),
  },
  runner: { step: PATTER, call: [throat(0.4, 240, 380, 0.3), { ...crack(0.12, 2500, 0.3), attack: 0.05 }] },
  walker: { step: SHUFFLE, call: [throat(0.55, 105, 72, 0.65)] },
};
