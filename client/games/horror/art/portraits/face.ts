import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { oval } from "../../../../board/canvas/draw.ts";
import { BONE, EYE, MAW } from "../figures/paints.ts";
import { clipped, fill, flat, flipped, moved, OUTLINE, pair, SHADOW, stroke, TORCHLIGHT } from "./brush.ts";

/** How far an eye is open, as the height of its upper lid. */
const SHUT = 0;
const NARROW = 3;
const OPEN = 4.4;
const WIDE = 6;

export interface Expression {
  /** How far each brow's inner end is raised, left then right. A frown is negative. */
  readonly brows: readonly [number, number];
  readonly eyes: readonly [number, number];
  /** How far the eyes look to the right. */
  readonly gaze: number;
  readonly mouth: keyof typeof MOUTHS;
}

const TEETH = "M-6 65Q0 63.5 6 65L5.5 68.5Q0 67.5-5.5 68.5z";

const MOUTHS = {
  set: stroke("M-5.5 66.2Q0 65 5.5 66.2", 1.3),
  smirk: stroke("M-5.5 65.5Q1 67 6 64.3M5.5 63.3L7 65", 1.3),
  parted: flat("M-4.5 66.3Q0 63.5 4.5 66.3Q0 68-4.5 66.3z", MAW) + stroke("M-2 65.6H2", 0.8, BONE),
  gritted: flat(TEETH, BONE) + stroke("M-5.5 66.7Q0 65.5 5.5 66.7", 0.5),
  slack:
    flat("M-7 65Q-1 61 7 64L5 72Q-1 75-6 72z", MAW) +
    fill("M-5 64l1 3l1.5-3.5l1.5 3l2-3.5l2 4l1.5-3.5zM-3 73l1-3l2 3l2-2.5l1 2.5z", BONE),
  screaming:
    flat(oval(0, 70, 6, 8.5), MAW) + fill("M-4 64l1.5 3l1.5-4l1.5 4l1.5-4l1.5 3l.5-2.5Q0 60-4 64", BONE),
};

const CALM: Expression = { brows: [0, 0], eyes: [OPEN, OPEN], gaze: 0, mouth: "set" };
const HUNGRY: Expression = { brows: [1, -2], eyes: [WIDE, NARROW], gaze: 0, mouth: "slack" };

export const SENSELESS: Expression = { brows: [1.5, 1.5], eyes: [SHUT, SHUT], gaze: 0, mouth: "parted" };
export const IN_PAIN: Expression = { brows: [2, -2], eyes: [OPEN, SHUT], gaze: 0, mouth: "gritted" };

export const EXPRESSIONS: Record<NonNullable<ModelLook["pose"]>, Expression> = {
  standing: CALM,
  ready: { ...CALM, brows: [-1, 1.5], mouth: "smirk" },
  braced: { ...CALM, brows: [-2, -2], gaze: 0.6 },
  advancing: { ...CALM, brows: [-1, -1], gaze: -1.2 },
  sidelong: { brows: [-1, 0.5], eyes: [NARROW, NARROW], gaze: 1.8, mouth: "smirk" },
  wary: { ...CALM, brows: [1.5, -1], gaze: -1.8 },
  running: { brows: [0.5, 0.5], eyes: [WIDE, WIDE], gaze: 1.6, mouth: "parted" },
  guarding: { ...CALM, brows: [-2.5, -2.5], eyes: [NARROW, NARROW] },
  cowering: { brows: [2.5, 2.5], eyes: [WIDE, WIDE], gaze: -1.5, mouth: "parted" },
  shambling: HUNGRY,
  dragging: { ...HUNGRY, eyes: [NARROW, OPEN] },
  reaching: { ...HUNGRY, brows: [-2, -2], eyes: [OPEN, OPEN] },
  lunging: { ...HUNGRY, brows: [-3, -3], eyes: [WIDE, WIDE] },
  screaming: { brows: [3, 3], eyes: [WIDE, WIDE], gaze: 0, mouth: "screaming" },
  sleeping: SENSELESS,
};

export interface Features {
  readonly expression: Expression;
  readonly browColour: string;
  /** Lashes, fuller lips and finer brows. */
  readonly isFine: boolean;
  /** Blank eyes in sunken sockets. */
  readonly isUndead: boolean;
  /** Any whole number, which picks the nose and the colour of the eyes. */
  readonly variant: number;
}

const NOSES = [
  "M-1.5 52Q-4.5 57-3 58.5Q0 60.5 3.5 58.5",
  "M-4 56Q-6 59-3 59.2Q0 61 3 59.2Q6 59 4.5 56",
  "M-1 47L-4.5 58Q-1 61 3.5 58.8",
];
const IRISES = ["#4a2c1a", "#2c4a52", "#33200f", "#4a4a22"];

/** The torch's hard shadows and highlights, to be clipped to the head. */
export const MODELLING =
  fill("M10 12Q14 30 10.5 40Q15 47 13.5 53Q8 58 9.5 64Q8 72 0 80H30V12z", SHADOW) +
  fill("M0 44Q5 41 12 43L13 48L4 49Q4 54 7 59L0 62L-3 59.5L1.5 58z", SHADOW) +
  fill(`M-15 44Q-9 42-4 45L-4 48H-15z${oval(-0.5, 70.8, 3, 0.9)}`, "#2a0b2e38") +
  fill("M-17 52Q-11 52-7 55Q-11 60-15 58zM-15 30Q-8 26-2 30L-4 38Q-10 37-16 39z", TORCHLIGHT);

export const WRINKLES = stroke(
  "M-10 36Q0 34 9 36M-13 53Q-9 55-5 52.5M13 53Q9 55 5 52.5M-6 58Q-10 62-9.5 67M6 58Q10 62 9.5 67",
  0.6,
  `${OUTLINE}88`,
);
export const FRECKLES = pair(stroke("M7 54.5h.1M10 56h.1M12.5 54h.1M13.5 57h.1M4.5 53h.1", 1, "#9c4a2499"));

export function eyesAndNose(features: Features): string {
  const nose = stroke(NOSES[features.variant % NOSES.length] ?? "", 1);
  return flipped(eye(features, 0)) + eye(features, 1) + nose;
}

export function mouth({ expression, isFine, isUndead }: Features): string {
  const lips = fill("M-5.5 66Q-2 62.8 0 64Q2 62.8 5.5 65.8Q3 69.5 0 69.5T-5.5 66", "#9c283899");
  return (isFine && !isUndead ? lips : "") + MOUTHS[expression.mouth];
}

/** Drawn as the right eye, with its brow. */
function eye({ expression, browColour, isFine, isUndead, variant }: Features, side: 0 | 1): string {
  const [lift, height] = [expression.brows[side], expression.eyes[side]];
  const thickness = isFine ? 1.6 : 2.8;
  const browPath = `M3 ${42.8 - lift}Q9 40.5 15 ${43 + lift / 3}Q10 ${39.5 - thickness} 3 ${42.8 - lift - thickness}z`;
  const brow = fill(browPath, browColour) + stroke(browPath, 0.6);
  const socket = isUndead ? fill(oval(8.7, 48.5, 6.6, 5.8), "#2a0b1ecc") : "";
  if (height === SHUT) return socket + brow + stroke("M4 48.5Q8.5 51.5 13.5 48.5", 1.5);

  const lid = `M4 49Q8 ${48.5 - height * 1.3} 13.5 48.2`;
  const white = `${lid}Q9 ${50 + height / 2.2} 4 49z`;
  const x = 8.6 + (side === 0 ? -expression.gaze : expression.gaze);
  const iris =
    fill(oval(x, 48, 2.5), IRISES[variant % IRISES.length] ?? OUTLINE) +
    fill(oval(x, 48, 1.3), OUTLINE) +
    moved(`translate(${side === 0 ? 1 : -1})`, fill(oval(x, 47.4, 0.7), "#ffffff"));
  if (isUndead) return socket + brow + fill(white, EYE) + fill(oval(x, 48.3, 0.6), MAW);
  return (
    fill(white, BONE) +
    clipped(white, iris) +
    stroke(isFine ? `${lid}l1.6-1.2` : lid, isFine ? 1.7 : 1.3) +
    brow
  );
}
