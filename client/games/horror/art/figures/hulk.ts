import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import type { Bearing } from "./bearing.ts";
import { marksOf, veins } from "./marks.ts";
import { corners, curve, limb, mirrored, oval, ragged } from "./outlines.ts";
import { BLACK, BONE, EYE, FOLD, GORE, MAW, paintsOf, SINEW } from "./paints.ts";
import { type Decal, glow, type Piece, paired, pairedDecal, placed, solid, stepping } from "./pieces.ts";

export function hulk(look: ModelLook, { stride = 0, fallen }: Bearing): Piece[] {
  const { skin, clothes } = paintsOf(look);
  const talons = [-30, -8, 14, 38].flatMap((turn, index) =>
    placed({ at: [38, -28], turn, scale: index % 3 ? 1 : 0.75 }, [
      solid(limb("0,0,4.4 3,-20,3.6 -6,-37,.2"), BONE, [oval(-4, -35, 8, 10), GORE]),
    ]),
  );
  const legs = fallen
    ? paired(solid(limb("11,16,11 22,38,9 19,56,6"), clothes))
    : stepping(2 * stride, solid(limb("14,8,11 19,28,8"), clothes));
  return placed({ turn: 7 * stride }, [
    ...legs,
    solid(limb("-28,0,12 -49,-8,10 -40,-30,7"), skin, [limb("-50,-10,.6 -36,-16,.6"), MAW]),
    solid(
      ragged(-38, -33, 11, 10, 14, 0.14),
      skin,
      ...[-43, -38, -33].map((x): Decal => [limb(`${x},-43,.6 ${x},-36,.4`), MAW]),
    ),
    ...talons,
    solid(
      limb("28,2,15 52,-4,13 39,-26,10"),
      SINEW,
      ...[-5, 0, 5].map(
        (dx): Decal => [limb(`${40 + dx},6,.4 ${50 + dx},-7,1 ${39 + dx},-28,.3`), "#ffb0a060"],
      ),
    ),
    solid(
      curve(mirrored("0,-17 22,-19 39,-10 38,11 21,25 0,28")),
      skin,
      ...pairedDecal(limb("4,-4,.3 12,12,1.2 28,12,.3"), FOLD),
      ...veins(26, 0, 26, 7, `${SINEW}b0`),
    ),
    ...placed({ at: [-4, 9], scale: 1.2 }, marksOf(look)),
    solid(oval(28, -1, 13), SINEW),
    solid(
      oval(28, -1, 9.5, 8),
      "#ffd84a",
      [oval(28, -2, 5.5), "#f0601a"],
      [oval(28, -2, 1.6, 5.5), BLACK],
      [oval(24, -4, 1.6), "#ffffff"],
    ),
    solid(
      curve(mirrored("0,-39 9,-36 13,-20 10,-6 0,-3")),
      skin,
      ...pairedDecal(corners("1,-22 10,-17 10,-23 3,-25"), MAW),
      [limb("0,-17,.6 -2,-11,.6 1,-5,.6"), MAW],
    ),
    solid(
      oval(0, -32, 7.5, 5),
      MAW,
      ...[-4.5, -1.5, 1.5, 4.5].flatMap((x): Decal[] => [
        [corners(`${x - 1.5},-27 ${x + 1.5},-27 ${x},-32`), BONE],
        [corners(`${x - 1.5},-37 ${x + 1.5},-37 ${x},-33`), BONE],
      ]),
    ),
    ...paired(glow(corners("3,-23 9,-19.5 8,-23"), EYE)),
  ]);
}
