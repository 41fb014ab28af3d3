import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { backOfHead, headOf } from "./heads.ts";
import { armOf, type Build, legOf, pairOf, torsoOf } from "./limbs.ts";
import { marksOf } from "./marks.ts";
import { corners, curve, limb, mirrored, oval, slab } from "./outlines.ts";
import { FOLD, GORE, GUNMETAL, METAL, paintsOf, WHITE } from "./paints.ts";
import { glow, type Piece, paired, pairedDecal, placed, solid } from "./pieces.ts";

/** Sprawled with its head to the front: on its back if it lives, and face down if not. */
export function lying(look: ModelLook, build: Build, isAlive: boolean): Piece[] {
  const girth = 0.68 * build.width;
  const slim = { ...build, limbs: 0.85 * build.limbs };
  return [
    ...legOf(look, slim, [7, 12], pairOf("25,25 18,44"), 120),
    ...legOf(look, slim, [-7, 12], pairOf("-11,30 -14,47"), -130),
    ...armOf(look, slim, [-19 * girth, -15], pairOf("-33,-18 -31,-39"), true),
    ...placed({ at: [0, -4], scale: [girth, 1.5] }, [torsoOf(look)]),
    ...placed({ at: [0, -8], scale: girth }, marksOf(look)),
    ...armOf(look, slim, [19 * girth, -15], pairOf(isAlive ? "31,0 6,2" : "29,-6 35,11"), true),
    ...placed({ at: [1, -31], turn: 190, scale: 0.92 }, isAlive ? headOf(look, "shut") : backOfHead(look)),
  ];
}

const SNORE = corners("-6,-7 6,-7 6,-4.5 -2,4.5 6,4.5 6,7 -6,7 -6,4.5 2,-4.5 -6,-4.5");

/** On a hospital trolley, under a sheet, with one arm hanging over the side. */
export function sleeping(look: ModelLook, build: Build): Piece[] {
  const { clothes } = paintsOf(look);
  return placed({ at: [0, 7], scale: 0.9 }, [
    ...[-36, 36].flatMap((y) => paired(solid(slab(22, y, 6, 10), GUNMETAL))),
    solid(slab(0, 0, 43, 88), METAL),
    solid(slab(0, 0, 38, 82), "#cfd6d4"),
    solid(slab(0, -30, 33, 19), WHITE),
    ...armOf(look, { ...build, limbs: 0.8 }, [12, -9], pairOf("29,-6 32,11"), true),
    ...paired(solid(oval(7, 38, 4.4, 6.5), paintsOf(look).skin)),
    solid(
      curve(mirrored("0,-13! 19,-13! 21,8 17,35! 0,35")),
      clothes,
      [slab(0, -10, 44, 7), WHITE],
      ...pairedDecal(limb("14,-4,.3 12,12,1.2 11,33,.3"), FOLD),
      [limb("0,12,.3 0,34,1.2"), FOLD],
      [oval(-6, 5, 5, 6), `${GORE}b0`],
    ),
    ...placed({ at: [0, -24], turn: 172, scale: 1.15 }, headOf(look, "shut")),
    // Each leans further, so that one is a Z and not an N, whichever way the figure faces.
    ...corners("27,-26 37,-41 50,-56").flatMap((at, index) =>
      placed({ at, turn: 60 * index - 120, scale: 0.9 + 0.15 * index }, [glow(SNORE, WHITE)]),
    ),
  ]);
}
