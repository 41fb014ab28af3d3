import { oval } from "../../../../board/canvas/draw.ts";
import { BONE, EYE, MAW } from "../figures/paints.ts";
import { cord, fill, flat, OUTLINE, pair, SHADOW, solid, stroke, symmetric } from "./brush.ts";

const VEIN = "#5a102888";

const glaring = (path: string) => stroke(path, 3.5, "#ff5a2a66") + flat(path, EYE);

function egg(x: number, y: number, size: number, skin: string): string {
  const embryo = fill(oval(x, y + size / 5, size / 2.2, size / 1.8), "#5a102866");
  const veins = stroke(
    `M${x} ${y - size * 1.3}q${-size} ${size} ${-size / 2} ${size * 2.4}M${x} ${y - size * 1.3}q${size} ${size} ${size / 3} ${size * 2.4}`,
    1,
    VEIN,
  );
  return solid(oval(x, y, size, size * 1.25), skin, embryo + veins);
}

/** The bodies that are not human. Each is given the colour of its skin. */
export const CREATURES = {
  hulk: (skin: string) =>
    solid(
      symmetric("M0,34Q24,34 32,54Q52,56 56,104L0,104"),
      skin,
      pair(stroke("M30 56Q22 76 6 90M34 70Q40 80 38 96", 1.2, VEIN)),
    ) +
    solid(
      "M-2 17C10 12 21 22 19 38L23 56Q20 78 9 88L-6 89Q-21 78-22 56L-18 42C-21 28-13 20-2 17z",
      skin,
      fill("M4 14Q8 34 1 46L6 58L2 90H30V14z", SHADOW) +
        fill("M-2 47L-19 38L-17 52L-7 53zM2 46Q8 30 19 36Q23 50 8 54z", OUTLINE) +
        stroke("M-4 18L-9 38M-10 23l7 2M-12 30l8 2M-18 56l5 3"),
    ) +
    glaring(`M-6 49L-15 44.5L-13 49.5z${oval(12, 44, 4.2)}`) +
    fill(`${oval(12, 44, 0.9, 3.5)}M-1 52l-3 7h2zM1 52l3 7h-2z`, OUTLINE) +
    flat("M-15 68Q-10 59 0 62Q10 59 16 66Q14 82 5 84H-4Q-14 81-15 68z", MAW) +
    pair(flat("M0 62l2 8l2-8.5l3 12l2-11l3 8l2-6zM1 84l2-7l2 6.5l4-7l1 4z", BONE)),
  hound: (skin: string) =>
    solid(symmetric("M0,50L22,50L30,70L27,72L40,104L0,104"), skin, fill(oval(0, 80, 24), SHADOW)) +
    solid(
      symmetric("M0,24L10,25L27,7Q32,24 25,37L29,52L23,54L24,62L14,70L10,88L0,91"),
      skin,
      pair(fill("M16 27L26 15L24 32zM4 47L21 36L19 48z", OUTLINE)),
    ) +
    pair(glaring("M8 46L19 40L16 47z")) +
    flat(symmetric("M0,64L13,62L8,84L0,87"), MAW) +
    pair(flat("M12 64l-2 13l-3-10l-2 4l-2-4l-3 4V64zM8 84l-1.5-8l-2.5 9z", BONE)) +
    solid(symmetric("M0,44Q6,46 8,53Q15,60 13,65Q6,68 0,65"), skin, stroke("M-5 50Q0 47 5 50")) +
    flat(symmetric("M0,54Q7,54 6,58L0,63"), OUTLINE),
  spider: (skin: string) =>
    pair(cord("M16 54L32 16L48 40M20 60L42 42L52 70M18 68L38 66L42 100", 4, skin)) +
    solid(
      oval(0, 34, 23, 25),
      skin,
      fill(oval(0, 34, 26), SHADOW) + fill("M-6 14H6L0 23L6 32H-6L0 23z", BONE),
    ) +
    pair(flat("M3 76L14 72Q17 88 3 97Q8 86 3 76z", BONE)) +
    solid(symmetric("M0,36C18,36 25,48 23,60Q20,76 8,80L0,74"), skin) +
    pair(
      glaring(oval(7, 58, 4.5) + oval(17, 53, 2.5) + oval(5, 47, 2) + oval(12, 45, 1.6)) +
        fill(oval(7, 58, 1, 3), OUTLINE),
    ),
  sac: (skin: string) =>
    pair(cord("M10 84Q26 92 40 84M14 30Q28 20 30 4", 2, "#7a3040")) + egg(0, 54, 28, skin),
  nest: (skin: string) =>
    pair(cord("M14 40Q34 30 28 6M24 60Q44 54 50 34", 3.5, skin)) +
    solid(
      symmetric("M0,22Q20,20 25,42Q42,52 38,70Q50,84 46,104L0,104"),
      skin,
      pair(stroke("M8 24Q20 50 36 62", 1.2, VEIN)),
    ) +
    flat(oval(0, 52, 13, 15), MAW) +
    pair(
      flat("M1 37l2 9l4-7zM10 42l-4 8l7-1zM13 55l-7 1l4 6zM7 65l-4-6l-2 8z", BONE) +
        egg(24, 82, 9, "#dccb94"),
    ) +
    egg(0, 88, 10, "#dccb94"),
  shadow: () =>
    stroke("M-34 104Q-30 78-14 72Q-26 20 2 18Q26 22 15 72Q32 78 36 104", 7, "#9aa3b530") +
    fill(
      "M-38 104L-34 84L-26 86L-14 70L-22 58L-17 54L-21 40Q-16 18 2 18L8 12L10 21Q22 30 19 46L24 50L15 70L30 80L28 86L40 104z",
      "#07060b",
    ) +
    pair(fill("M4 48L14 44L12 50z", "#c8d0e0")),
};
