import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { oval } from "../../../../board/canvas/draw.ts";
import { BONE, GORE, MAW } from "../figures/paints.ts";
import { cord, fill, flat, pair, solid, stroke } from "./brush.ts";

interface Layers {
  readonly behind: string;
  readonly chest: string;
  readonly face: string;
}

const boil = (x: number, y: number, radius: number) =>
  flat(oval(x, y, radius), "#a8484a") + fill(oval(x - radius / 4, y - radius / 4, radius / 2.2), "#e8cf7a");

const MARKS: Record<NonNullable<ModelLook["marks"]>[number], Partial<Layers>> = {
  blood: {
    face: stroke("M-7 67Q-8 72-6.5 78M-3 74V77M6 69Q6.5 71 5.5 73", 1.8, GORE),
    chest: fill("M-16 90q8-4 12 2q8-2 9 4l-3 8h-15z", `${GORE}cc`),
  },
  ribs: { chest: fill(oval(19, 95, 9, 8), MAW) + cord("M12 91q7-3 13 1M11 96q8-3 16 1", 1.4, BONE) },
  claws: {
    chest: flat(
      "M-38 94Q-42 76-33 66L-33 92zM-31 98Q-33 78-24 70L-26 98zM-24 104Q-24 85-15 79L-19 104z",
      BONE,
    ),
  },
  growths: {
    face: boil(13, 30, 6) + boil(18, 39, 3.5) + boil(-16, 62, 3.5),
    chest: boil(-24, 86, 7) + boil(27, 88, 5),
  },
  spines: { behind: pair(solid("M18 84L27 40L29 78L43 50L38 90z", BONE)) },
};

/** What a look's marks add to each layer of a portrait. */
export function marksOf({ marks = [] }: ModelLook): Layers {
  const on = (layer: keyof Layers) => marks.map((mark) => MARKS[mark][layer] ?? "").join("");
  return { behind: on("behind"), chest: on("chest"), face: on("face") };
}
