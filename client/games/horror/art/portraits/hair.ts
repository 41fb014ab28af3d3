import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { oval } from "../../../../board/canvas/draw.ts";
import { OUTLINE, symmetric } from "./brush.ts";

/** The paths of a hairstyle. */
interface Hairstyle {
  /** Behind the head, and over the shoulders. */
  readonly back?: string;
  readonly front: string;
  readonly strands: string;
}

const PULLED_BACK = {
  front: "M-20 48C-26 24-14 14 0 14S26 24 20 48Q18 35 9 32Q1 30-4 26Q-8 32-13 34Q-18 38-20 48z",
  strands: "M-4 26Q-6 20-3 15M-8 27Q-16 29-20 37M0 24Q12 24 19 34M2 19Q11 19 16 24",
};

const PLAIT = "q-5 5 0 9q-5 5 0 9q-4 5 0 9q-3 5 1 9l-1 7l4-3l3 3l-1-7q4-4 1-9q4-4 0-9q5-4 0-9q4-4 0-9z";

export const HAIRSTYLES: Record<NonNullable<ModelLook["hair"]>, Hairstyle> = {
  balding: {
    front: "M-19 51Q-26 42-20 29L-15 28Q-18 38-17 49zM19 51Q26 42 20 29L15 28Q18 38 17 49z",
    strands: "M-20 34V44M20 34V44",
  },
  cropped: {
    front: symmetric("M0,16C14,16 22,24 20,46L17.5,48L17,37L14,35L14,29Q7,27.5 0,28"),
    strands: "M-12 23l1-1M-6 21h1M-8 25h1M1 23h1",
  },
  short: {
    front:
      "M-19 49Q-25 34-21 26L-25 23Q-18 13-7 13L-8 10Q6 10 12 15Q26 18 20 49L17.5 47Q17 37 13 31Q6 37-4 36L-1 32Q-9 37-15 34Q-18 40-17 48z",
    strands: "M13 29Q6 19-8 19M8 28Q-2 24-14 28M15 21Q19 27 19 34",
  },
  bob: {
    back: symmetric("M0,15C20,15 27,30 27,52Q28,66 20,72L0,68"),
    front:
      "M-19 70C-31 62-30 14 0 14S31 62 19 70Q19 52 15 39L7 39L5 32L3 39L-10 38L-11 33L-13 39L-16 39Q-19 52-19 70z",
    strands: "M-6 18Q-13 24-14 31M-14 22Q-24 36-22 60M2 18Q5 23 5 30M12 22Q23 36 22 58",
  },
  long: {
    back: symmetric("M0,14C22,14 26,32 26,50Q26,66 32,82L27,80L28,93L21,87L17,95Q12,82 0,76"),
    front: "M-20 78C-29 58-31 14 0 14S30 56 21 78Q21 58 17 46Q4 40-5 27Q-9 37-16 43Q-19 58-20 78z",
    strands: "M-5 27L-4 16M-9 24Q-23 38-23 62M0 23Q8 35 20 41M6 20Q22 28 23 58",
  },
  ponytail: {
    ...PULLED_BACK,
    back: "M8 24C30 12 34 36 30 52Q28 66 36 80L30 78L30 92Q16 80 18 60z",
  },
  bun: { ...PULLED_BACK, back: oval(19, 60, 9) },
  braids: {
    ...PULLED_BACK,
    back: `M-23 50${PLAIT}M18 50${PLAIT}`,
    strands:
      "M-4 26V15M-10 31Q-13 22-9 16M-16 35Q-20 27-16 21M3 28Q6 21 3 15M10 31Q14 24 10 17M16 35Q20 28 17 22",
  },
  curls: {
    back: "M-19 65a7 7 0 0 1-8-10a8 8 0 0 1-3-14a8 8 0 0 1 3-14a9 9 0 0 1 10-12a11 11 0 0 1 17-3a11 11 0 0 1 17 3a9 9 0 0 1 10 12a8 8 0 0 1 3 14a8 8 0 0 1-3 14a7 7 0 0 1-8 10z",
    front:
      "M-20 46a7 7 0 0 1-2-13a9 9 0 0 1 8-12a9 9 0 0 1 14-3a9 9 0 0 1 14 3a9 9 0 0 1 8 12a7 7 0 0 1-2 13a6 6 0 0 1-4-8a6 6 0 0 1-8-4a6 6 0 0 1-9-1a6 6 0 0 1-9 1a6 6 0 0 1-6 4a6 6 0 0 1-4 8z",
    strands: "M-16 30a3 3 0 0 1 4-4M-5 27a3 3 0 0 1 4-4M6 24a3 3 0 0 1 4 4M15 29a3 3 0 0 1 3 4",
  },
  wild: {
    back: "M-16 74L-28 78L-24 66L-35 64L-27 53L-37 44L-27 38L-33 24L-21 24L-20 10L-9 15L0 5L7 14L20 9L21 21L33 23L27 36L37 45L27 52L34 65L24 65L27 78L16 74z",
    front: "M-20 58Q-28 17 0 17T20 58L15 36L11 42L7 30L2 43L-3 29L-10 40L-13 33z",
    strands: "M-2 19L-3 27M-9 21L-14 31M7 21L13 32",
  },
};

/** For strands, which must show on black hair as well as on white. */
export function strandColour(luma: number): string {
  return luma < 45 ? "#ffd9a05c" : `${OUTLINE}77`;
}

const MOUSTACHE = symmetric("M0,61.5Q5,59 9,62.5Q11,65 11.5,68Q6,65 0,64.5");

/** The lower lip, which shows through a full beard. */
export const LIP = "M-5.5 66H4.5Q3 69.5-.5 69.5T-5.5 66";

export const BEARDS: Record<NonNullable<ModelLook["beard"]>, string> = {
  stubble: symmetric("M0,61Q7,59 10,63Q17,60 21,50L24,80L0,80"),
  moustache: MOUSTACHE,
  goatee: symmetric("M0,61.5Q6,61 8,65Q4,63.5 0,64") + symmetric("M0,71Q4,71 6.5,70Q6,79 0,80"),
  full: symmetric("M0,61Q6,59 10,62Q16,60 18,48L21,48Q24,66 16,77Q8,85 0,86"),
};
