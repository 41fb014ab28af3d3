import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { corners, curve, limb, mirrored, oval, ragged, slab } from "./outlines.ts";
import { BLACK, BRASS, FOLD, GLINT, GORE, GUNMETAL, LEATHER, METAL, RED, TIMBER, WHITE } from "./paints.ts";
import { type Decal, glow, type Piece, paired, pairedDecal, placed, solid } from "./pieces.ts";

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
    hand: () =>
      placed({ at: [-3, -4] }, [
        ...times(5, (leg) =>
          placed({ turn: 72 * leg }, [
            solid(limb("0,0,1.3 0,-14,1.3"), METAL),
            solid(oval(0, -15, 2.4), BLACK),
          ]),
        ).flat(),
        solid(slab(-3, -3, 12, 17), "#e6f2f2", [slab(-3, 0, 9, 9), GORE]),
      ]),
  },
  ballAndChain: {
    floor: () => [
      ...times(5, (link) => solid(oval(-6 + 5 * link, 34 + link, 3.2, link % 2 ? 1.3 : 2.6), METAL)),
      solid(oval(27, 38, 11), GUNMETAL, [oval(24, 35, 3), GLINT]),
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
