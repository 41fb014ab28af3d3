import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { corners, curve, limb, mirrored, oval, ragged, slab, tube } from "./outlines.ts";
import { BLACK, BRASS, FOLD, GLASS, GLINT, GUNMETAL, LEATHER, METAL, RED, TIMBER, WHITE } from "./paints.ts";
import { type Decal, glow, moved, type Piece, paired, pairedDecal, placed, solid } from "./pieces.ts";

type Gear = NonNullable<ModelLook["gear"]>[number];

/** Where on a body a thing is drawn, each with its own origin: the torso's middle, or the left hand. */
type Mount = "floor" | "back" | "hand";

/** Glasses and gloves are drawn with the head and the hands. */
const GEAR: Record<Gear, Partial<Record<Mount, () => Piece[]>>> = {
  glasses: {},
  boxingGloves: {},
  scarf: {
    back: () => [
      solid(
        limb("6,8,4 20,20,4.5 22,32,4.5 34,38,4"),
        RED,
        ...[18, 26, 34].map((y): Decal => [slab(24, y, 30, 3.5), WHITE]),
      ),
      solid(oval(0, 1, 15.5, 14), RED, [slab(0, 2, 34, 4), WHITE]),
    ],
  },
  towel: {
    back: () => [
      solid(limb("-15,-14,4 -16,12,4.5 0,17,4.5 16,12,4.5 15,-14,4"), WHITE, [slab(0, -12, 44, 2), RED]),
    ],
  },
  radio: {
    back: () => [
      solid(limb("-21,4,1 -27,20,.7"), GUNMETAL),
      solid(slab(-19, 2, 8, 11), BLACK, [oval(-19, -1, 1.5), RED]),
    ],
  },
  camera: {
    hand: () => [
      solid(slab(0, -12, 11, 10), GUNMETAL, [slab(0, -16, 11, 2.5), "#8fdcff"]),
      solid(slab(0, -4, 21, 10), BLACK, [slab(0, -3, 21, 4), METAL], [oval(6, -3, 1.8), RED]),
      solid(oval(-12, -9, 6), METAL),
      glow(oval(-12, -9, 3), "#ffffff"),
    ],
  },
  medicalBag: {
    hand: () => [
      solid(slab(-3, 3, 19, 26), RED, [slab(-3, 3, 4.6, 15), WHITE], [slab(-3, 3, 14, 4.6), WHITE]),
    ],
  },
  parcel: {
    back: () =>
      placed({ at: [3, 24], turn: 12 }, [
        solid(slab(0, 0, 31, 23), "#c8955a", [slab(0, 0, 5, 24), "#f0dcae"], [slab(9, 4, 8, 6), WHITE]),
      ]),
  },
  bedroll: {
    back: () => [solid(slab(0, 23, 42, 13), "#b5562f", ...pairedDecal(slab(11, 23, 3, 14), LEATHER))],
  },
  airTank: {
    back: () =>
      paired(solid(limb("8,16,7 8,34,7"), METAL, [slab(8, 33, 16, 4), RED], [limb("6,18,1 6,36,1"), GLINT])),
  },
  guitar: {
    back: () =>
      placed({ at: [-12, 25], turn: 74 }, [
        solid(
          curve(mirrored("0,-17 11,-16 10,-6 6,-3 15,4 13,17 0,19")),
          "#e2a04a",
          [oval(0, -3, 4.4), BLACK],
          [slab(0, 9, 10, 2.6), LEATHER],
        ),
        solid(slab(0, -27, 4.6, 38), LEATHER, [slab(0, -27, 1, 38), GLINT]),
        solid(slab(0, -49, 7.5, 10), "#e2a04a"),
      ]),
  },
  broom: {
    hand: () =>
      placed({ turn: 14 }, [
        solid(limb("0,-14,1.8 0,48,1.8"), TIMBER),
        solid(
          corners("-4,44 4,44 12,66 6,64 3,68 -2,64 -6,67 -12,65"),
          "#e3c163",
          [slab(0, 49, 20, 2.5), RED],
          ...pairedDecal(limb("2,52,.4 5,66,.5"), FOLD),
        ),
      ]),
  },
  wrench: {
    hand: () =>
      placed({ turn: -50 }, [
        solid(corners(mirrored("0,-23 3.5,-24 3.5,-32 8,-28 8,-20 2.6,-15 2.6,8")), METAL, [
          slab(0, 0, 8, 18),
          RED,
        ]),
      ]),
  },
  lantern: {
    hand: () => [solid(ragged(-2, -8, 10, 10, 12, 0.1), GUNMETAL), glow(oval(-2, -8, 5.5), "#ffe08a")],
  },
  dripStand: {
    // Tipped over, as a pole seen from above is only a dot.
    hand: () => [
      solid(limb("-10,28,1.2 0,22,1.4 10,28,1.2"), METAL),
      ...paired(solid(oval(10, 30, 2.6), BLACK)),
      solid(limb("0,23,1.6 0,-42,1.6"), METAL),
      solid(limb("0,-42,1.4 -12,-45,1.4 -12,-38,1.2"), METAL),
      solid(limb("-12,-16,1.1 -13,0,1.1 4,8,1.1"), RED),
      solid(curve("-21,-39! -3,-39! -3,-19 -12,-13! -21,-19"), "#e6f2f2", [slab(-12, -22, 14, 16), RED]),
    ],
  },
  ballAndChain: {
    floor: () => [
      ...times(5, (link) => solid(oval(-6 + 5 * link, 34 + link, 3.2, link % 2 ? 1.3 : 2.6), METAL)),
      solid(oval(27, 38, 11), GUNMETAL, [oval(24, 35, 3), GLINT]),
    ],
  },
  steeringWheel: {
    hand: () =>
      placed({ at: [-3, -11] }, [
        ...[90, 180, 270].flatMap((turn) => placed({ turn }, [solid(slab(0, -7, 4.5, 14), METAL)])),
        solid(
          tube(
            times(15, (step) => moved([0, -15], { turn: 30 * step })),
            Array(15).fill(2.8),
          ),
          TIMBER,
        ),
        solid(oval(0, 0, 5), METAL, [oval(0, 0, 2.4), BLACK]),
      ]),
  },
  busBadge: {
    back: () =>
      placed({ at: [0, 29], turn: 180 }, [
        solid(
          slab(0, 0, 50, 22),
          BRASS,
          ...[-18, -8, 2].map((x): Decal => [slab(x, -3.5, 8, 8), "#1d3350"]),
          [slab(12, 0, 7, 16), "#1d3350"],
          [slab(22, -2.5, 7, 10), "#1d3350"],
          [slab(-9, 4, 32, 2), RED],
        ),
        ...[-14, 17].map((x) => solid(oval(x, 11, 5), BLACK, [oval(x, 11, 2.2), WHITE])),
      ]),
  },
  trainBadge: {
    back: () =>
      placed({ at: [0, 35], turn: 180 }, [
        solid(corners("13,-4 11,-16 21,-16 19,-4"), METAL),
        solid(corners("22,4 32,14 22,14"), BRASS),
        solid(slab(6, 1, 38, 14), RED, [slab(2, 1, 2, 14), BRASS], [slab(12, 1, 2, 14), BRASS]),
        solid(slab(-18, -3, 17, 23), RED, [slab(-18, -6, 9, 8), GLASS]),
        ...[-17, -1, 13].map((x) => solid(oval(x, 11, 6), WHITE, [oval(x, 11, 2.4), BLACK])),
        solid(limb("14,-20,2.4 6,-23,4 -3,-22,4.6"), WHITE),
      ]),
  },
  signalFlag: {
    hand: () => [
      solid(corners("0,-34 -22,-34 -22,-17 0,-17"), "#2fc463", [slab(-11, -25.5, 24, 5), WHITE]),
      solid(limb("0,6,1.3 0,-38,1.3"), WHITE),
    ],
  },
  flask: {
    hand: () =>
      placed({ at: [-9, -12], turn: -20 }, [
        solid(corners(mirrored("6,-20 6,-17 4,-17 4,-8 15,11 13,14")), GLASS, [
          slab(0, 9, 34, 17),
          "#3fdc5a",
        ]),
        glow(oval(2, -25, 2.4), "#7dff8e"),
        glow(oval(-2, -31, 1.6), "#7dff8e"),
      ]),
  },
  magnifier: {
    hand: () => [
      solid(limb("0,4,2.6 0,-12,2"), LEATHER),
      solid(
        oval(0, -20, 12),
        BRASS,
        [oval(0, -20, 9), GLASS],
        [limb("-6,-20,.6 -5,-25,1.2 0,-26,.6"), WHITE],
      ),
    ],
  },
};

export function gearOn(mount: Mount, { gear = [] }: ModelLook): Piece[] {
  return gear.flatMap((thing) => GEAR[thing][mount]?.() ?? []);
}

export function backpack(): Piece[] {
  return [
    solid(slab(0, 21, 30, 17), "#6f7a44"),
    solid(slab(0, 29, 19, 9), "#87934f", [slab(0, 29, 3, 5), BRASS]),
  ];
}
