import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { oval } from "../../../../board/canvas/draw.ts";
import { BLACK, BONE, BRASS, GLINT, GORE, LEATHER } from "../figures/paints.ts";
import { cord, fill, flat, OUTLINE, pair, SHADOW, solid, stroke, symmetric } from "./brush.ts";

const SEAM = `${OUTLINE}88`;
const CHIN_STRAP = pair(stroke("M19 38Q19 62 7 74", 1.6, BLACK));

export const HEADGEAR: Record<NonNullable<ModelLook["headgear"]>, (colour: string) => string> = {
  peakedCap: (colour) =>
    solid(symmetric("M0,10Q16,11 27,20Q27,25 21,29L0,29"), colour) +
    flat(symmetric("M0,26Q12,26 21,28L21,35L0,34"), BLACK) +
    stroke("M-20 31Q0 28 20 31", 2.6, BONE) +
    `<g stroke-dasharray="3" stroke-linecap="butt">${stroke("M-20 31Q0 28 20 31", 2.6, BLACK)}</g>` +
    flat(symmetric("M0,32.5Q14,32 22,35Q14,40.5 0,40"), OUTLINE) +
    stroke("M-16 35.5Q-10 37.5-4 37.5", 1, GLINT) +
    flat("M-1 14l4.5 2v4q0 4-4.5 6q-4.5-2-4.5-6v-4z", BRASS),
  flatCap: (colour) =>
    solid(
      "M-22 36C-30 22-14 14 2 14S30 24 22 37z",
      colour,
      stroke("M0 15Q-10 20-13 31M3 15Q12 21 13 31", 0.8, SEAM),
    ) + solid("M-23 36Q-3 26 21 35Q0 41-23 36z", colour, fill(oval(0, 36, 30), SHADOW)),
  beanie: (colour) =>
    solid(
      "M-21 32C-22 14-8 9 4 9S26 16 21 32z",
      colour,
      stroke("M-11 28Q-10 17-4 12M0 27Q1 17 4 11M10 28Q12 19 11 13", 0.8, SEAM),
    ) +
    solid(
      symmetric("M0,26Q13,26 22,30L22,40Q12,35.5 0,35.5"),
      colour,
      pair(stroke("M2 27v8M7 27v9M12 28v9M17 29v9", 0.8, SEAM)),
    ),
  beret: (colour) =>
    cord("M2 14l1-4", 1.4, colour) +
    solid(
      "M-20 32C-29 22-12 12 4 13S36 26 28 36Q25 39 20 37Q0 27-20 32z",
      colour,
      stroke("M-19 29Q4 23 22 34", 0.9, SEAM),
    ),
  toque: () =>
    solid(
      "M-18 27C-32 20-27 5-14 7C-9-1 9-1 14 7C27 5 32 20 18 27z",
      BONE,
      stroke("M-12 25Q-16 16-14 8M-2 24V10M9 25Q14 17 14 8", 0.9, SEAM),
    ) + solid(symmetric("M0,23Q11,23 19,25L20,35Q11,32.5 0,32.5"), BONE),
  brimmedHat: (colour) =>
    solid(oval(0, 32, 38, 6.5), colour, fill(oval(0, 32, 40), SHADOW)) +
    solid(
      symmetric("M0,8Q4,8 7,11Q16,13 19,30Q10,34 0,34"),
      colour,
      pair(stroke("M5 13Q6 19 10 21", 1, SEAM)) + stroke("M-20 27Q0 34 20 27", 4.5, LEATHER),
    ),
  fedora: (colour) =>
    solid(
      "M-19 31Q-19 14-12 10Q-5 9 0 13Q6 9 12 11Q19 16 19 31z",
      colour,
      stroke("M-20 25Q0 30 20 26", 6, BLACK),
    ) + solid("M-33 28Q-18 28 0 30Q20 29 33 33Q22 40 2 39Q-22 38-33 28z", colour),
  cycleHelmet: (colour) =>
    CHIN_STRAP +
    solid(
      symmetric("M0,10C17,10 27,22 25,39L20,38Q12,33 0,35"),
      colour,
      pair(stroke("M8 15Q11 20 11 27M17 21Q19 25 19 30", 3.2, BLACK)) + stroke("M0 14V27", 3.4, BLACK),
    ),
  fireHelmet: (colour) =>
    CHIN_STRAP +
    solid(symmetric("M0,9C15,9 23,19 23,33L0,33"), colour, pair(stroke("M11 12Q16 21 16 32", 1, SEAM))) +
    solid(symmetric("M0,30Q18,29 25,33Q32,38 33,46Q22,36 0,37.5"), colour) +
    flat(symmetric("M0,10Q7,12 8,17L6.5,29L0,29"), BRASS) +
    fill("M0 15q5 6 3 9q-3 4-6 0q-1-3 1-5l1 2z", GORE),
  goggles: () =>
    cord("M-21 34Q0 24 21 34", 3.5, LEATHER) +
    pair(flat(oval(8.5, 28, 7.5, 6.5), BRASS) + flat(oval(8.5, 28, 5, 4.2), "#3f8fa0")) +
    stroke("M-11 28l3-2.5M6 28l3-2.5", 1.2, GLINT),
  bandages: () =>
    solid(
      "M-20 41C-23 22-12 17 0 17S23 22 20 42L20 56L2 51L-2 39z",
      BONE,
      fill("M6 44q3-6 8-2q3 6-3 8q-6 0-5-6", GORE) +
        stroke("M-20 33L16 22M-20 26L21 38M-2 39L21 31M1 46L21 49", 0.8, SEAM),
    ),
};
