import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { oval } from "../../../../board/canvas/draw.ts";
import { BLACK, BONE, BRASS, GLASS, GORE, LEATHER, METAL, RED, TIMBER } from "../figures/paints.ts";
import { cord, fill, flat, OUTLINE, pair, SHADOW, solid, stroke, symmetric } from "./brush.ts";

export const SHOULDERS = symmetric("M0,70L10,70Q12,79 24,82Q42,85 46,104L0,104");
const SHIRT = symmetric("M0,87Q9,86 12,77Q16,80 24,82Q42,85 46,104L0,104");

/** Each is given the colour of the clothes, and lies over bare shoulders. */
export const OUTFITS: Record<NonNullable<ModelLook["outfit"]>, (colour: string) => string> = {
  jacket: (colour) =>
    solid(SHIRT, colour, flat("M-11 76L-6 104H6L11 76z", BLACK)) +
    pair(flat("M11 74L20 79L17 92L7 88Q11 82 11 74z", colour)),
  uniform: (colour) =>
    solid(SHIRT, colour, pair(flat("M21 80L36 85L35 89L20 84z", BLACK))) +
    flat("M-3 86H3L2 90L4 104H-4L-2 90z", BLACK) +
    pair(flat("M11 75L16 81L9 92L0 86Q9 82 11 75z", colour)) +
    flat("M17 91l3 1.5v3l-3 3l-3-3v-3z", BRASS),
  hiVis: (colour) =>
    solid(
      SHIRT,
      colour,
      pair(cord("M22 80L20 104", 7, "#e6f04a") + stroke("M22 80L20 104", 2.5, BONE)) + stroke("M0 87V104"),
    ) + pair(flat("M11 73L16 77L13 88L1 90Q10 83 11 73z", colour)),
  apron: (colour) =>
    solid(SHIRT, colour, pair(cord("M17 78L14 96", 3, "#39465c")) + flat("M-19 95H19V104H-19z", "#39465c")) +
    flat("M-12 77Q0 86 12 77L11 83L3 87L7 94L0 91L-6 95L-3 87L-11 83z", GORE),
  overalls: (colour) =>
    solid(
      SHIRT,
      "#b9ae98",
      flat(symmetric("M0,94L13,94L15,76L23,78L21,104L0,104"), colour) + pair(flat(oval(17, 94, 2), BRASS)),
    ),
  vest: (colour) => solid(symmetric("M0,95Q13,94 15,79L23,81.5Q22,96 28,104L0,104"), colour),
  coat: (colour) =>
    solid(SHIRT, colour, flat("M-11 76L0 104L11 76z", "#56627a")) +
    pair(flat("M12 70L23 76L21 86L16 87L20 91L3 104Q11 86 12 70z", colour)),
  gown: (colour) =>
    solid(
      SHIRT,
      colour,
      pair(stroke("M8 93h.1M17 88h.1M18 97h.1M27 92h.1M2 99h.1", 1.8, SHADOW)) +
        stroke("M-14 79Q0 99 14 79", 1.4, BONE),
    ),
  stripes: (colour) => solid(SHIRT, colour, stroke("M-44 84H44M-44 92H44M-44 100H44", 3.5, BLACK)),
  rags: (colour) =>
    solid(
      "M-46 104Q-42 85-24 82L-12 77L-10 88L-6 85L-3 97L3 89L8 94L12 77L23 82L21 91L28 88L27 98L40 94L46 104z",
      colour,
    ),
  bare: () => pair(stroke("M4 88Q12 85 22 87", 0.9, `${OUTLINE}99`)),
};

/** Where a piece of gear shows. What is carried lower than the shoulders shows by its strap or handle. */
export interface Gear {
  readonly behind?: string;
  readonly chest?: string;
  readonly face?: string;
  /** In front of everything. */
  readonly held?: string;
}

const strap = (colour: string) => cord("M25 83L2 104", 4, colour);

export const GEAR: Record<NonNullable<ModelLook["gear"]>[number], Gear> = {
  glasses: {
    face:
      pair(
        fill(oval(8.7, 48.5, 6.6, 5.4), "#cfe8ff30") +
          stroke(`${oval(8.7, 48.5, 6.6, 5.4)}M0 47H2M15.5 47L19 46`, 1.3),
      ) + stroke("M-13 47l2-2M4.5 47l2-2", 0.9, "#ffffffbb"),
  },
  scarf: {
    chest:
      solid("M4 86L16 84L19 104H7z", RED) +
      solid(
        symmetric("M0,80Q9,79 13,73Q20,78 17,85Q9,92 0,91"),
        RED,
        stroke("M-15 81Q0 90 15 81", 1.6, BONE),
      ),
  },
  towel: {
    chest: pair(solid("M11 74Q22 76 23 86L22 104H11Q14 88 11 74z", BONE, stroke("M10 96H24", 2, GORE))),
  },
  radio: {
    chest:
      cord("M-27 83V72", 0.8, BLACK) +
      flat("M-29 82h9v14h-9z", BLACK) +
      stroke("M-27 86h5M-27 89h5", 0.9, METAL),
  },
  camera: {
    chest:
      pair(stroke("M14 79L9 92", 1.6)) +
      flat("M-12 90h6l2-3h8l2 3h6v14h-24z", BLACK) +
      flat(oval(0, 96, 5.5), METAL) +
      flat(oval(0, 96, 3), "#27506e"),
  },
  boxingGloves: {
    held:
      solid("M-34 92C-48 68-24 58-17 73Q-9 77-17 89L-16 96z", RED, stroke("M-17 73Q-24 76-23 83")) +
      flat("M-34 89L-17 87L-14 100H-30z", BONE),
  },
  medicalBag: {
    chest: strap(BONE) + flat(oval(12, 93, 5.5), BONE) + stroke("M12 90.5v5M9.5 93h5", 2, "#1f8a4c"),
  },
  parcel: {
    behind: solid("M20 66L42 62L46 96H22z", "#b98c55", stroke("M32 62L35 96", 3, BONE)),
    chest: strap(BLACK),
  },
  bedroll: {
    behind: solid(
      "M-34 64H34a9 10 0 0 1 0 20H-34a9 10 0 0 1 0-20z",
      "#9c4a34",
      pair(stroke("M30 62Q34 74 30 86", 2.5, BLACK)),
    ),
  },
  airTank: {
    behind:
      cord("M-31 60V53h5", 2.5, METAL) +
      solid("M-40 96V67a9 9 0 0 1 18 0V96z", METAL, stroke("M-41 72H-21", 3, RED)),
  },
  guitar: {
    behind:
      cord("M-23 90L-35 50", 4.5, LEATHER) +
      stroke("M-42 45l10-3M-41 50l10-3", 1.6, BONE) +
      flat("M-41 40l7-2l3 14l-6 2z", TIMBER),
    chest: strap(TIMBER),
  },
  broom: {
    behind:
      cord("M-33 96L-35 54", 2.4, TIMBER) +
      solid(
        "M-39 56L-45 36L-27 34L-31 56z",
        "#d9b560",
        stroke("M-37 52L-40 36M-34 52L-33 35M-41 52H-29", 0.8),
      ),
  },
  wrench: { held: solid("M-33 104L-34 78Q-43 72-37 63L-34 71L-29 70L-29 61Q-20 68-27 77L-25 104z", METAL) },
  lantern: {
    held:
      fill(oval(-30, 80, 15), "#ffd98040") +
      stroke(oval(-30, 69, 3.5), 1.4) +
      flat("M-35 74h10l1 13h-12z", "#ffe9a8") +
      flat("M-37 75l3-4h8l3 4zM-37 87h14v3h-14z", BLACK),
  },
  dripStand: { behind: cord("M-30 96V28h-7", 1.2, METAL) + flat("M-42 31h9v14l-4.5 4l-4.5-4z", "#cfe8e0") },
  ballAndChain: { chest: `<g stroke-dasharray="3 4.5">${cord("M-22 82Q0 106 22 82", 3, METAL)}</g>` },
  steeringWheel: { held: cord("M-24 100H24", 3, METAL) + cord("M-27 106a27 19 0 0 1 54 0", 4, TIMBER) },
  busBadge: {
    chest: flat("M20 87h17v8H20z", BRASS) + stroke("M23 90h.1M27 90h.1M31 90h3M24 95h.1M33 95h.1", 2.4),
  },
  trainBadge: {
    chest: flat("M22 86h6v4h5v-4h3v4h2v5H22z", BONE) + stroke("M25 96h.1M30 96h.1M35 96h.1", 3.5, RED),
  },
  signalFlag: { behind: solid("M-28 52L-45 56L-43 73L-28 69z", "#2fc463") + cord("M-28 96V50", 1.6, TIMBER) },
  flask: { held: solid("M-33 70h7v9l8 16h-23l8-16z", GLASS, fill("M-42 85h26v11h-26z", "#3fdc5a")) },
  magnifier: {
    held:
      cord("M-27 104L-30 82", 3, LEATHER) + flat(oval(-31, 75, 9), BRASS) + flat(oval(-31, 75, 6.5), GLASS),
  },
};
