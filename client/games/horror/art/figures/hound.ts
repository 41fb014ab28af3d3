import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import type { Bearing } from "./bearing.ts";
import { marksOf } from "./marks.ts";
import { corners, curve, limb, mirrored, oval } from "./outlines.ts";
import { BLACK, BONE, FOLD, GORE, MAW, paintsOf, RED_EYE } from "./paints.ts";
import { type Decal, glow, type Piece, paired, pairedDecal, placed, solid, stepping } from "./pieces.ts";

function houndHead(skin: string): Piece[] {
  return [
    solid(limb("1,-14,2.4 7,-21,2.6 10,-20,2"), "#d9566a"),
    ...paired(...[-12, -17].map((y) => solid(corners(`3,${y - 2} 9,${y - 1} 4,${y + 3}`), BONE))),
    solid(
      curve(mirrored("0,-25 5,-24 5,-9 12,-4 11,7 0,11")),
      skin,
      [limb("0,-20,1.5 0,-6,2.4 0,6,.4"), FOLD],
      ...pairedDecal(oval(5.4, -4, 3.4), MAW),
    ),
    solid(oval(0, -23, 3.6, 2.8), BLACK),
    ...paired(
      solid(curve("4,3! 13,-1! 18,14!"), skin, [corners("8,4 12,2 15,10"), MAW]),
      glow(oval(5.4, -4.4, 2, 1.7), RED_EYE),
    ),
  ];
}

export function hound(look: ModelLook, { stride = 0, fallen }: Bearing): Piece[] {
  const { skin } = paintsOf(look);
  const paw = (x: number, y: number) =>
    solid(
      oval(x, y, 4, 5),
      skin,
      ...[-1.3, 1.3].map((dx): Decal => [limb(`${x + dx},${y - 5},.4 ${x + dx},${y - 1},.3`), BLACK]),
    );
  const legs = fallen
    ? [-16, -7, 19, 28].map((y, index) =>
        solid(limb(`4,${y},6 20,${y + 5},3 34,${y + (index % 2 ? 6 : -3)},2.8`), skin),
      )
    : [
        ...stepping(stride, solid(limb("8,-9,6.5 22,-9,4 21,-26,2.6"), skin), paw(21, -28)),
        ...stepping(-stride, solid(limb("5,23,8 21,17,5.5 17,31,2.6 22,38,2.4"), skin), paw(22, 39)),
      ];
  return [
    ...legs,
    solid(limb(`0,28,3.4 ${3 * stride},42,3 -8,50,2 -5,59,.4`), skin),
    solid(curve(mirrored("0,-26 8,-23 16,-10 14,5 7,16 12,27 6,35")), skin, [
      limb("0,-20,4 0,5,5 0,34,3"),
      FOLD,
    ]),
    ...placed({ at: [0, -4], scale: [0.72, 1.15] }, marksOf(look)),
    solid(limb("-9,-20,2 0,-16,2.2 9,-20,2"), GORE),
    ...placed({ at: [fallen ? 5 : 0, -30], turn: fallen ? 55 : 0 }, houndHead(skin)),
  ];
}
