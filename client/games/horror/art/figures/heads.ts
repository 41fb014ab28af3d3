import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { corners, curve, limb, mirrored, oval, ragged, slab } from "./outlines.ts";
import {
  BLACK,
  BONE,
  BRASS,
  EYE,
  FOLD,
  GLINT,
  GORE,
  LEATHER,
  MAW,
  METAL,
  paintsOf,
  RED,
  WHITE,
} from "./paints.ts";
import { type Decal, glow, moved, type Piece, paired, pairedDecal, placed, solid } from "./pieces.ts";

/** A level head shows its brow and nose. The others are tipped back, and show the whole face. */
export type Face = "level" | "slack" | "screaming" | "shut";

type Hair = NonNullable<ModelLook["hair"]>;
type Headgear = NonNullable<ModelLook["headgear"]>;

function crown(paint: string): Piece {
  const outline = curve(mirrored("0,-7 8,-7 13,-1 12,10 5,15"));
  return solid(
    outline,
    paint,
    [limb("-3,-6,.5 -2,3,.6 0,11,.2"), FOLD],
    [limb("3,-3,1 7,1,1.3 6,7,.3"), "#ffffff2c"],
  );
}

const HAIR: Record<Hair, (paint: string) => Piece[]> = {
  balding: (paint) => [solid(limb("-11,0,1.5 -10,11,3.4 0,13,3.4 10,11,3.4 11,0,1.5"), paint)],
  cropped: (paint) => [solid(curve(mirrored("0,-5 9,-6! 12,2 10,11 4,14")), paint)],
  short: (paint) => [crown(paint), solid(limb("-8,-3,2.5 0,-6,3 8,-7,.6"), paint)],
  bob: (paint) => [solid(curve(mirrored("0,-4 10,-5 13,-9! 17,2 14,15 0,18")), paint), crown(paint)],
  long: (paint) => [
    solid(
      curve(mirrored("0,-3 13,-5 16,10 16,24 12,32! 8,26 3,35! 0,29")),
      paint,
      ...pairedDecal(limb("8,12,.6 10,20,.7 8,27,.2"), FOLD),
    ),
    crown(paint),
  ],
  ponytail: (paint) => [solid(limb("0,12,3 1,22,6 6,31,4 13,35,.5"), paint), crown(paint)],
  bun: (paint) => [crown(paint), solid(oval(0, 17, 7), paint, [limb("-3,16,.4 0,20,.7 3,16,.4"), FOLD])],
  braids: (paint) => [
    ...paired(...times(5, (knot) => solid(oval(14 - 1.6 * knot, 31 - 5 * knot, 3.2, 3.8), paint))),
    crown(paint),
  ],
  curls: (paint) => [
    ...times(9, (curl) => solid(oval(...moved([0, 11.5], { at: [0, 4], turn: 33 * (curl - 4) }), 6), paint)),
    ...times(5, (curl) => solid(oval(...moved([0, -5.5], { at: [0, 4], turn: 72 * curl }), 5.5), paint)),
  ],
  wild: (paint) => [solid(ragged(0, 9, 19, 17, 22, 0.42), paint, [ragged(0, 8, 9, 9, 14, 0.7), FOLD])],
};

const HEADGEAR: Record<Headgear, (cloth: string) => Piece[]> = {
  peakedCap: (cloth) => [
    solid(oval(0, -8, 10.5, 9.5), BLACK, [limb("-5,-14,.5 0,-16,.9 5,-14,.5"), GLINT]),
    solid(
      corners(mirrored("5,-11 13,-5 14,4 8,12 0,14")),
      cloth,
      [oval(0, 2, 10, 9), FOLD],
      [slab(0, -9, 30, 3.6), WHITE],
    ),
    solid(ragged(0, -6, 4.6, 4.6, 10, 0.45), BRASS),
  ],
  flatCap: () => [
    solid(
      curve(mirrored("0,-15 10,-14 13,0 11,10 0,12")),
      "#8d7d62",
      [limb("-10,-7,.5 0,-11,.7 10,-7,.5"), FOLD],
      ...[-3, 2, 7].map((y): Decal => [slab(0, y, 30, 1), FOLD]),
      ...pairedDecal(slab(4, 3, 1, 22), FOLD),
    ),
  ],
  beanie: () => [
    solid(oval(0, 3, 12.5, 11.5), "#d98a2b"),
    solid(oval(0, 5, 9.5), "#d98a2b"),
    solid(ragged(0, 8, 5, 5, 16, 0.2), WHITE),
  ],
  beret: () => [solid(oval(3, 3, 14, 11.5), "#33303e"), solid(limb("3,3,1.2 5,1,1"), BLACK)],
  toque: () => [
    ...times(7, (pleat) =>
      solid(oval(...moved([0, 9], { at: [0, 6], turn: (360 / 7) * pleat }), 7), "#ffffff"),
    ),
    solid(oval(0, 6, 8.5), "#ffffff"),
  ],
  brimmedHat: () => [
    solid(oval(0, 2, 20), "#c9a566"),
    solid(oval(0, 2, 11.5), LEATHER),
    solid(oval(0, 2, 9), "#d8b677", ...[-2, 6].flatMap((y) => pairedDecal(oval(4, y, 2.2), FOLD))),
  ],
  fedora: () => [
    solid(oval(0, 1, 16, 18), "#6a5a48"),
    solid(oval(0, 2, 10.5, 12.5), BLACK),
    solid(curve(mirrored("0,-11 6,-6 9,5 6,12")), "#7d6b55", [oval(0, 3, 2.2, 7), FOLD]),
  ],
  cycleHelmet: () => [
    solid(
      curve(mirrored("0,-11 11,-9 13,5 7,16 0,24!")),
      "#2fc4d8",
      [limb("0,-6,1 0,5,1.8 0,15,.5"), BLACK],
      ...pairedDecal(limb("5,-5,1 8,3,1.6 5,11,.5"), BLACK),
    ),
  ],
  fireHelmet: () => [
    solid(curve(mirrored("0,-14 13,-11 17,6 15,22 0,27")), "#f2c022"),
    solid(oval(0, 1, 10.5, 11.5), "#f7d23c", [slab(0, 1, 24, 1.4), FOLD]),
    solid(limb("0,-7,1.8 0,12,1.4"), "#f7d23c"),
    solid(slab(0, -10, 10, 4.5), RED),
  ],
  goggles: () => [
    solid(limb("-13,2,1.5 0,-5,1.5 13,2,1.5"), LEATHER),
    ...paired(solid(oval(5.2, -4, 5), METAL), solid(oval(5.2, -4, 3.2), "#5fe0e8")),
  ],
  bandages: () => [
    solid(
      oval(0, 4, 12.5, 10),
      WHITE,
      [limb("-13,0,.4 13,6,.4"), FOLD],
      [limb("-12,9,.4 12,-1,.4"), FOLD],
      [ragged(4, 6, 4.5, 4, 10, 0.3), GORE],
    ),
    solid(limb("8,11,2 15,17,2 13,24,1.6"), WHITE),
  ],
};

function beardOf({ beard }: ModelLook, paint: string): Piece[] {
  if (beard === "full") return [solid(curve(mirrored("0,-19 8,-16 12,-4 0,0")), paint)];
  if (beard === "goatee") return [solid(oval(0, -13, 5), paint)];
  return beard === "moustache" ? paired(solid(limb("0,-14,2 5,-14,2 9,-15,.5"), paint)) : [];
}

function levelHead(look: ModelLook): Piece[] {
  const { skin, hair } = paintsOf(look);
  const glasses = look.gear?.includes("glasses") ? paired(solid(oval(5, -10.5, 4, 2.6), "#d5ecf5")) : [];
  return [
    ...beardOf(look, hair),
    ...paired(solid(oval(11, -1, 2.2, 3), skin)),
    solid(oval(0, -1, 11, 12.5), skin, ...pairedDecal(limb("2.5,-10,.9 6.5,-8.6,.7"), BLACK)),
    solid(oval(0, -13, 2.2, 2.8), skin),
    ...glasses,
  ];
}

function tippedHead(look: ModelLook, face: Face): Piece[] {
  const { skin } = paintsOf(look);
  if (face === "shut") {
    const lids = pairedDecal(limb("2.5,-3,.6 5,-4.6,.8 7.5,-3,.6"), BLACK);
    return [solid(oval(0, -1, 11, 13), skin, ...lids, [oval(0, -10, 2.6, 1.5), MAW])];
  }
  const gape = face === "screaming" ? 9 : 4;
  const teeth = (y: number): Decal[] => [-3, 0, 3].map((x) => [slab(x, y, 2.2, 3), BONE]);
  return [
    solid(
      curve(mirrored(`0,${-12 - 2 * gape} 8,${-9 - 2 * gape} 12,-3 11,9 0,13`)),
      skin,
      ...pairedDecal(oval(5, -3, 4.2, 3.6), MAW),
    ),
    solid(
      oval(0, -8 - gape, 3.6 + gape / 3, gape),
      face === "screaming" ? MAW : "#6a0d14",
      ...teeth(-8.5),
      ...teeth(-7.5 - 2 * gape),
    ),
    ...paired(glow(oval(5, -3.2, 2, 1.6), EYE)),
  ];
}

/** Centred on the origin. */
export function headOf(look: ModelLook, face: Face): Piece[] {
  const { hair, clothes } = paintsOf(look);
  const top = [
    ...(look.hair ? HAIR[look.hair](hair) : []),
    ...(look.headgear ? HEADGEAR[look.headgear](clothes) : []),
  ];
  if (face === "level") return [...levelHead(look), ...top];
  const setBack = look.hair === "balding" && !look.headgear ? 0 : 9;
  return [...tippedHead(look, face), ...placed({ at: [0, setBack], scale: [1, 0.8] }, top)];
}

/** What is left of a head that lies face down. */
export function backOfHead(look: ModelLook): Piece[] {
  const { skin, hair } = paintsOf(look);
  return [solid(oval(0, 1, 11, 12.5), skin), ...(look.hair ? HAIR[look.hair](hair) : [])];
}
