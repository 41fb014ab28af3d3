import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { corners, curve, limb, mirrored, oval, ragged, slab } from "./outlines.ts";
import {
  BLACK,
  BONE,
  BRASS,
  EYE,
  FOLD,
  GLASS,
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

export type Face = "alert" | "shut" | "slack" | "screaming";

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
  bob: (paint) => [...paired(solid(limb("6,8,6 15,2,5 13,-12,4 10,-17,.6"), paint)), crown(paint)],
  long: (paint) => [...paired(solid(limb("5,9,7 16,3,6 14,-12,5 19,-22,4 16,-30,.5"), paint)), crown(paint)],
  ponytail: (paint) => [solid(limb("0,10,3 9,22,6 20,24,5 24,10,.5"), paint), crown(paint)],
  bun: (paint) => [crown(paint), solid(oval(0, 17, 7), paint, [limb("-3,16,.4 0,20,.7 3,16,.4"), FOLD])],
  braids: (paint) => [
    ...paired(...times(5, (knot) => solid(oval(19 - 1.6 * knot, -22 + 5.5 * knot, 3.2, 4), paint))),
    crown(paint),
  ],
  curls: (paint) => [
    ...times(9, (curl) => solid(oval(...moved([0, 11.5], { at: [0, 4], turn: 33 * (curl - 4) }), 6), paint)),
    ...times(5, (curl) => solid(oval(...moved([0, -5.5], { at: [0, 4], turn: 72 * curl }), 5.5), paint)),
  ],
  wild: (paint) => [solid(ragged(0, 9, 19, 17, 22, 0.42), paint, [ragged(0, 8, 9, 9, 14, 0.7), FOLD])],
};

const HEADGEAR: Record<Headgear, (paint: string) => Piece[]> = {
  peakedCap: (paint) => [
    solid(oval(0, -7, 11.5, 8), BLACK, [limb("-6,-11,.5 0,-13,.9 6,-11,.5"), GLINT]),
    solid(corners(mirrored("11,-8 16,1 13,11 0,16")), paint, [slab(0, -6.5, 30, 3.6), WHITE]),
    solid(corners(mirrored("0,-5 4,-1 4,6 0,8")), BRASS),
  ],
  flatCap: (paint) => [
    solid(
      curve(mirrored("0,-15 10,-14 13,0 11,10 0,12")),
      paint,
      [limb("-10,-7,.5 0,-11,.7 10,-7,.5"), FOLD],
      ...[-3, 2, 7].map((y): Decal => [slab(0, y, 30, 1), FOLD]),
      ...pairedDecal(slab(4, 3, 1, 22), FOLD),
    ),
  ],
  beanie: (paint) => [
    solid(oval(0, -1, 12.5, 11), paint),
    solid(oval(0, 3, 10), paint),
    solid(ragged(0, 12, 5, 6, 16, 0.2), WHITE),
  ],
  beret: (paint) => [solid(oval(4, -1, 14, 10), paint), solid(limb("3,3,1.2 5,1,1"), BLACK)],
  toque: () => [
    ...corners("-10,13 10,13 0,19").map(([x, y]) => solid(oval(x, y, 8.5, 10), "#ffffff")),
    solid(slab(0, 0, 22, 21), "#ffffff", ...[-6, 0, 6].map((x): Decal => [slab(x, 4, 1, 14), FOLD])),
  ],
  brimmedHat: (paint) => [
    solid(oval(0, 5, 21, 19), paint),
    solid(oval(0, 5, 11.5), LEATHER),
    solid(oval(0, 7, 9.5), paint, ...[4, 11].flatMap((y) => pairedDecal(oval(4, y, 2.2), FOLD))),
  ],
  fedora: (paint) => [
    solid(oval(0, 1, 21, 14), paint),
    solid(oval(0, 3, 11.5, 11.5), BLACK),
    solid(curve(mirrored("0,-7 9,-3 11,9 6,20")), paint, [oval(0, 10, 2.2, 7), FOLD]),
  ],
  cycleHelmet: (paint) => [
    solid(
      curve(mirrored("0,-11 11,-9 13,5 7,16 0,24!")),
      paint,
      [limb("0,-6,1 0,5,1.8 0,15,.5"), BLACK],
      ...pairedDecal(limb("5,-5,1 8,3,1.6 5,11,.5"), BLACK),
    ),
  ],
  fireHelmet: (paint) => [
    solid(curve(mirrored("0,-14 15,-13 19,4 15,17 0,21")), paint),
    solid(oval(0, 1, 10.5, 11.5), paint, [slab(0, 1, 24, 1.4), FOLD]),
    solid(limb("0,-7,1.8 0,12,1.4"), paint),
    solid(slab(0, -10, 10, 4.5), RED),
  ],
  goggles: () => [
    solid(limb("-13,2,1.5 0,-5,1.5 13,2,1.5"), LEATHER),
    ...paired(solid(oval(5.2, -4, 5), METAL), solid(oval(5.2, -4, 3.2), "#5fe0e8")),
  ],
  bandages: () => [
    solid(limb("8,11,2.4 17,19,2.4 12,28,2.2 19,36,2"), BONE),
    solid(oval(0, 2, 12.5, 12), BONE, [ragged(9, 8, 5, 5, 10, 0.3), GORE]),
    ...["-12,7,2.2 11,-4,2.2", "-11,-4,2.2 12,4,2.2", "-8,11,2 5,7,2"].map((turn) => solid(limb(turn), BONE)),
  ],
};

const BEARDS: Record<NonNullable<ModelLook["beard"]>, (paint: string) => Decal[]> = {
  stubble: (paint) => [[oval(0, -15, 13, 7), `${paint}50`]],
  moustache: (paint) => pairedDecal(limb("0,-9.4,1.6 4,-9.6,1.9 7.5,-12,.6"), paint),
  goatee: (paint) => [[oval(0, -13, 5, 5), paint]],
  full: (paint) => [[curve("-14,0! -7,-9 0,-8 7,-9 14,0! 14,-20! -14,-20!"), paint]],
};

function livingFace(look: ModelLook, isAwake: boolean): Piece[] {
  const { skin, hair } = paintsOf(look);
  const eyes = isAwake
    ? [...pairedDecal(oval(4.8, -4.6, 2.7, 1.9), WHITE), ...pairedDecal(oval(4.5, -4.8, 1.5, 1.9), BLACK)]
    : pairedDecal(limb("2.4,-4,.6 5,-5.6,.8 7.6,-4,.6"), BLACK);
  const glasses = look.gear?.includes("glasses")
    ? [...pairedDecal(oval(5, -4.6, 4.9, 4), BLACK), ...pairedDecal(oval(5, -4.6, 3.8, 2.9), GLASS)]
    : [];
  return [
    ...paired(solid(oval(11.4, -2, 2.2, 3), skin)),
    solid(
      curve(mirrored("0,-17 8,-14 12.5,-3 11,10 0,13")),
      skin,
      ...(look.beard ? BEARDS[look.beard](hair) : []),
      ...glasses,
      ...eyes,
      ...pairedDecal(limb("2,-2.8,.8 8,-1.2,.7"), hair),
      [oval(0, -8.6, 1.8, 0.8), FOLD],
      [limb("-2.8,-12,.6 2.8,-12,.6"), "#6e2c26"],
    ),
  ];
}

function deadFace(look: ModelLook, gape: number): Piece[] {
  const skull = curve(mirrored(`0,${-12 - 2 * gape} 8,${-9 - 2 * gape} 12,-3 11,9 0,13`));
  const teeth = (y: number): Decal[] => [-3, 0, 3].map((x) => [slab(x, y, 2.2, 3), BONE]);
  return [
    solid(skull, paintsOf(look).skin, ...pairedDecal(curve("0,-5! 5,-8 10,-5 10,2! 5,0"), MAW)),
    solid(oval(0, -8 - gape, 3.6 + gape / 3, gape), MAW, ...teeth(-8.5), ...teeth(-7.5 - 2 * gape)),
    ...paired(glow(oval(5.4, -3.6, 1.8, 1.4), EYE)),
  ];
}

const FACES: Record<Face, (look: ModelLook) => Piece[]> = {
  alert: (look) => livingFace(look, true),
  shut: (look) => livingFace(look, false),
  slack: (look) => deadFace(look, 4),
  screaming: (look) => deadFace(look, 9),
};

/** Centred on the origin, and tipped back so that its face shows which way the figure looks. */
export function headOf(look: ModelLook, face: Face): Piece[] {
  const { hair, headgear } = paintsOf(look);
  return [
    ...FACES[face](look),
    ...placed(
      { at: [0, look.hair === "balding" ? 1 : 6], scale: [1, 0.85] },
      look.hair ? HAIR[look.hair](hair) : [],
    ),
    ...placed({ at: [0, 10], scale: [1.05, 0.78] }, look.headgear ? HEADGEAR[look.headgear](headgear) : []),
  ];
}

/** What is left of a head that lies face down. */
export function backOfHead(look: ModelLook): Piece[] {
  const { skin, hair } = paintsOf(look);
  return [solid(oval(0, 1, 11, 12.5), skin), ...(look.hair ? HAIR[look.hair](hair) : [])];
}
