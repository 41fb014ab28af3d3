import { oval } from "../../../../board/canvas/draw.ts";
import { boot, hand, head, type Part, type Pose } from "./parts.ts";

/** A greatcoat, a peaked cap, a raised sabre and the gang's banner. */
export const LEADER: Pose = {
  emblem: [-37, -119, 21],
  parts: [
    ["brass", "M-18 -60L-22 -136", 3],
    ["cloth", "M-22 -134Q-38 -129 -56 -134L-51 -119L-56 -103Q-38 -102 -21 -106Z"],
    ["lining", "M-16 -84C-28 -60 -32 -36 -40 -16Q-4 -10 32 -17C25 -40 22 -60 16 -84Z"],
    ["iron", "M-6 -52L-10 -30L-12 -14M7 -52L13 -31L14 -14", 12],
    boot("leather", -12, -1),
    boot("leather", 14, 1),
    ["bone", "M-12 -86h25l-2 34h-21Z"],
    ["leather", "M-12 -58h25v8h-25Z"],
    ["brass", "M-3 -59h8v10h-8Z"],
    ["cloth", "M-19 -86L-6 -88L-4 -70L-9 -52L-19 -20L-37 -21C-27 -42 -19 -56 -19 -86Z"],
    ["cloth", "M19 -86L7 -88L5 -70L10 -52L21 -22L33 -24C24 -44 19 -56 19 -86Z"],
    ["cloth", "M-18 -80L-30 -65L-19 -56M18 -80L32 -73L38 -86", 10],
    hand("leather", -16, -55),
    ["steel", "M36 -96C37 -112 42 -126 55 -138C54 -122 49 -107 43 -94Z"],
    ["brass", "M32 -97L47 -93", 3.5],
    hand("leather", 39, -89),
    ["brass", "M-28 -79q1 -11 18 -9v6ZM28 -79q-1 -11 -18 -9v6Z"],
    ...head(1, -97),
    ["ink", "M-3 -90.5h9v1.5h-9Z"],
    ["cloth", "M-10 -106L-16 -114Q2 -126 19 -117L12 -106Z"],
    ["iron", "M-11 -108h23l8 6q-16 -2 -31 -1Z"],
    ["brass", oval(4, -114, 3.2)],
  ],
};

/** Twice as broad as anyone, in plate, with a rotary cannon at the hip. */
export const HEAVY: Pose = {
  emblem: [-28, -83, 19],
  parts: [
    ["iron", "M-24 -90V-112M-14 -92V-117", 6],
    ["iron", "M-13 -46L-22 -28L-23 -14M12 -46L21 -28L22 -14", 19],
    boot("steel", -23, -1, 20),
    boot("steel", 22, 1, 20),
    ["cloth", oval(-22, -28, 10, 9) + oval(22, -28, 10, 9)],
    ["cloth", "M-30 -90Q0 -102 30 -90Q32 -60 20 -42H-20Q-32 -60 -30 -90Z"],
    ["leather", "M-22 -48h44v10h-44Z"],
    ["skin", "M30 -78L37 -66L30 -60", 14],
    ["cloth", "M16 -92Q36 -104 43 -76L24 -72Z"],
    ["steel", "M-10 -100q0 -13 13 -13t13 13v9q-13 8 -26 0Z"],
    ["ink", "M-6 -104h21v8h-21Z"],
    ["lamp", "M-3 -102h16v3.5h-16Z"],
    ["brass", "M-6 -48Q-8 -26 -22 -34Q-38 -42 -34 -62", 7],
    ["steel", "M18 -63H57M18 -56H59M18 -49H57", 5],
    ["iron", "M-16 -66H18l4 4v13l-4 4H-16q-6 -10 0 -21Z"],
    ["brass", "M44 -68h6v24h-6Z"],
    ["lining", oval(6, -55, 7)],
    ["skin", "M-32 -76L-35 -58L-18 -55", 14],
    hand("leather", -13, -55, 7.5),
    ["cloth", "M-45 -72Q-48 -100 -24 -98Q-10 -96 -12 -80Q-24 -70 -45 -72Z"],
  ],
};

function mask(x: number, y: number): Part {
  return ["cloth", `M${x - 12} ${y + 1}q12 3 24 0q-1 10 -10 18q-12 -7 -14 -18Z`];
}

/** Every Ganger has bare arms, a mask and a weapon in each hand. */
export const GANGERS: readonly Pose[] = [
  // A mohawk and two knives, in a lunge.
  {
    emblem: [2, -58, 16],
    parts: [
      ["lining", "M-6 -42L-17 -26L-28 -14M5 -42L22 -33L21 -14", 13],
      boot("leather", -29, -1),
      boot("leather", 21, 1),
      ["skin", "M-10 -71L-26 -68L-32 -82M17 -70L28 -58L38 -63", 9],
      ["cloth", "M-13 -77Q4 -83 21 -75L13 -43L-12 -44Z"],
      ["leather", "M-14 -48l28 1v8l-29 -1Z"],
      ["steel", "M-36 -87Q-42 -104 -33 -117L-28 -88ZM40 -69Q44 -86 58 -92Q56 -74 46 -63Z"],
      hand("iron", -32, -84),
      hand("iron", 40, -63),
      ["cloth", "M-4 -92L-15 -101L-5 -103L-10 -115L1 -110L3 -123L10 -111L19 -119L17 -106L25 -106L16 -96Z"],
      ...head(7, -90),
      mask(7, -90),
    ],
  },
  // A ponytail, goggles and two pistols.
  {
    emblem: [0, -64, 15],
    parts: [
      ["leather", "M-6 -106Q-24 -122 -28 -102Q-29 -92 -40 -88Q-18 -82 -14 -100Z"],
      ["lining", "M-5 -48L-13 -30L-16 -14M5 -48L12 -30L17 -14", 12],
      boot("iron", -16, -1, 12),
      boot("iron", 17, 1, 12),
      ["skin", "M-13 -78L-23 -63L-28 -50M13 -78L34 -80", 8.5],
      ["cloth", "M-15 -83Q0 -88 15 -83L10 -56L17 -40L0 -45L-18 -38L-10 -56Z"],
      ["leather", "M-13 -55l25 4v6l-26 -4Z"],
      ["steel", "M33 -92h25v8h-16l-2 9h-8ZM-36 -52l-7 24l8 2l5 -15l8 1l1 -8Z"],
      hand("iron", 35, -80, 4.5),
      hand("iron", -28, -49, 4.5),
      ...head(1, -97),
      ["leather", "M-11 -97q-2 -16 13 -15q11 0 11 10q-14 -4 -24 5Z"],
      mask(1, -96),
      ["brass", oval(-2, -100, 4.5) + oval(8, -100, 4.5)],
      ["ink", oval(-2, -100, 2.5) + oval(8, -100, 2.5)],
    ],
  },
  // A headscarf, an axe held high and a cleaver.
  {
    emblem: [0, -60, 17],
    parts: [
      ["lining", "M-7 -44L-19 -30L-19 -14M7 -44L18 -30L20 -14", 14],
      boot("leather", -19, -1),
      boot("leather", 20, 1),
      ["skin", "M-16 -74L-28 -62L-27 -50M16 -74L31 -78L33 -93", 10],
      ["cloth", "M-18 -80Q0 -86 18 -80L15 -44H-15Z"],
      ["iron", "M-16 -49h32v8h-32Z"],
      ["leather", "M35 -82L29 -126", 4],
      ["steel", "M29 -122L40 -124L47 -133Q59 -117 50 -101L41 -110L31 -111Z"],
      ["steel", "M-25 -45L-29 -19L-45 -22L-39 -46Z"],
      hand("iron", 33, -94),
      hand("iron", -28, -49),
      ["cloth", "M-9 -100L-27 -106L-20 -98L-27 -89Z"],
      ...head(1, -93),
      ["cloth", "M-11 -97q0 -12 12 -12t12 11Z"],
      mask(1, -92),
    ],
  },
];

/** Hooded and off the ground, with witchfire in each hand. */
export const WYRD: Pose = {
  emblem: [0, -52, 18],
  parts: [
    ["warp", oval(1, -104, 24), 2.5],
    ["lining", "M-14 -70L-27 -18L-16 -25L-10 -8L0 -20L10 -6L16 -24L27 -16L14 -70Z"],
    ["cloth", "M-14 -86L-30 -72L-38 -80L-42 -48L-30 -55L-12 -62ZM14 -86L30 -72L38 -80L42 -48L30 -55L12 -62Z"],
    ["cloth", "M-15 -88H15Q13 -58 21 -28L10 -35L2 -18L-7 -34L-20 -26Q-13 -58 -15 -88Z"],
    ["bone", "M-13 -80Q0 -60 13 -80", 3],
    hand("skin", -40, -81, 4.5),
    hand("skin", 40, -81, 4.5),
    ["warp", "M-41 -88c-13 -2 -10 -14 -5 -19l2 6q5 -8 2 -17c13 10 15 28 1 30Z"],
    ["warp", "M41 -88c13 -2 10 -14 5 -19l-2 6q-5 -8 -2 -17c-13 10 -15 28 -1 30Z"],
    ["cloth", "M-18 -84Q-17 -110 -1 -126Q18 -110 19 -84Q0 -74 -18 -84Z"],
    ["ink", "M-10 -90Q-9 -104 1 -113Q11 -104 12 -90Q1 -81 -10 -90Z"],
    ["warp", `M-7 -98l6 2v3l-5 -1ZM9 -98l-6 2v3l5 -1Z${oval(1, -104, 1.6, 2.6)}`],
  ],
};

/** The NPC: short and stooped under a pack, with a miner's helmet and a lantern on a staff. */
export const PORTER: Pose = {
  emblem: [4, -40, 15],
  parts: [
    ["leather", "M-38 -80q14 -8 28 -2l4 44q-18 8 -34 0Z"],
    ["bone", "M-36 -86L-12 -89", 12],
    ["iron", "M-6 -30L-10 -14M8 -30L11 -14", 10],
    boot("leather", -10, 1, 10),
    boot("leather", 12, 1, 10),
    ["cloth", "M-14 -66Q2 -76 16 -62L23 -27L2 -20L-19 -26Z"],
    ["leather", "M33 -2L34 -94Q36 -106 47 -100V-92", 3.5],
    ["iron", "M41 -92h12l2 19h-16Z"],
    ["lamp", "M43 -88h8l1 12h-10Z"],
    ["lining", "M10 -58L21 -49L30 -54", 8],
    hand("skin", 33, -55, 4.5),
    ...head(8, -69),
    ["lining", "M-5 -74q0 -14 13 -14t13 13l7 3l-38 1Z"],
    ["lamp", oval(14, -80, 3)],
  ],
};
