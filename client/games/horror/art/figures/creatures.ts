/* The bodies that are not human. `stride` is 1 or -1 in mid-step, and 0 at rest. */

import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { marksOf } from "./marks.ts";
import { corners, curve, limb, mirrored, oval, ragged, type Vertex } from "./outlines.ts";
import { BLACK, BONE, EYE, FOLD, GLINT, GORE, MAW, paintsOf } from "./paints.ts";
import { type Decal, glow, moved, type Piece, paired, pairedDecal, placed, solid } from "./pieces.ts";

const SINEW = "#a8323c";
const YOLK = "#f0e2a8";
const RED_EYE = "#ff5a3c";

/** A right limb and its mirror image, one ahead of the other in mid-step. */
function stepping(stride: number, ...pieces: Piece[]): Piece[] {
  return [1, -1].flatMap((side) => placed({ at: [0, -6 * side * stride], scale: [side, 1] }, pieces));
}

function veins(x: number, y: number, reach: number, count: number, paint: string): Decal[] {
  return times(count, (index) => {
    const vein = limb("0,-1,.05 .14,-.75,.035 -.1,-.55,.025 .05,-.3,.005");
    return [
      vein.map((vertex) =>
        moved(vertex, { at: [x, y], turn: (360 * index) / count + 9 * Math.sin(index * 5), scale: reach }),
      ),
      paint,
    ];
  });
}

function egg([x, y]: Vertex, radius: number, paint = YOLK): Piece {
  return solid(
    oval(x, y, radius, 1.12 * radius),
    paint,
    [oval(x + radius / 8, y + radius / 6, radius / 2.4), "#7a4a2070"],
    [oval(x - radius / 3, y - radius / 2.4, radius / 4), "#ffffffb0"],
  );
}

function roots(count: number, reach: number, paint: string): Piece[] {
  return times(count, (index) => {
    const scale = reach * (0.9 + 0.1 * Math.sin(index * 7));
    const root = solid(limb("0,-.3,.15 .16,-.62,.09 -.12,-.82,.05 .06,-1,.012"), paint);
    return placed({ turn: (360 * index) / count + 20, scale: [index % 2 ? scale : -scale, scale] }, [root]);
  }).flat();
}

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

export function hound(look: ModelLook, stride: number, isDead: boolean): Piece[] {
  const { skin } = paintsOf(look);
  const paw = (x: number, y: number) =>
    solid(
      oval(x, y, 4, 5),
      skin,
      ...[-1.3, 1.3].map((dx): Decal => [limb(`${x + dx},${y - 5},.4 ${x + dx},${y - 1},.3`), BLACK]),
    );
  const legs = isDead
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
    ...placed({ at: [isDead ? 5 : 0, -30], turn: isDead ? 55 : 0 }, houndHead(skin)),
  ];
}

export function hulk(look: ModelLook, stride: number, isDead: boolean): Piece[] {
  const { skin, clothes } = paintsOf(look);
  const talons = [-30, -8, 14, 38].flatMap((turn, index) =>
    placed({ at: [38, -28], turn, scale: index % 3 ? 1 : 0.75 }, [
      solid(limb("0,0,4.4 3,-20,3.6 -6,-37,.2"), BONE, [oval(-4, -35, 8, 10), GORE]),
    ]),
  );
  const legs = isDead
    ? paired(solid(limb("11,16,11 22,38,9 19,56,6"), clothes))
    : stepping(2 * stride, solid(limb("14,8,11 19,28,8"), clothes));
  return [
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
  ];
}

const SPIDER_LEGS = ["8,-18 30,-36 27,-62", "10,-14 44,-28 58,-44", "10,-9 46,-6 63,8", "9,-4 42,18 50,48"];

export function spider(look: ModelLook, stride: number, isDead: boolean): Piece[] {
  const { skin } = paintsOf(look);
  const legs = SPIDER_LEGS.flatMap((points, index) => {
    const [hip = [0, 0], knee = hip, tip = knee] = corners(points);
    // A dead spider's legs curl in.
    const foot: Vertex = isDead ? [0.5 * tip[0], 0.7 * tip[1]] : tip;
    const step = index % 2 ? stride / 2 : -stride / 2;
    return stepping(
      step,
      solid(
        limb([
          [...knee, 3.8],
          [...foot, 0.5],
        ]),
        BONE,
      ),
      solid(
        limb([
          [...hip, 5],
          [...knee, 3.8],
        ]),
        skin,
      ),
    );
  });
  return placed({ at: [0, 5], scale: 0.88 }, [
    ...legs,
    solid(oval(0, 23, 28, 31), skin, ...veins(0, 23, 30, 11, `${MAW}90`)),
    ...corners("-12,36 11,38 0,44 -16,21 16,23 -7,9 8,10 0,26").map((at, index) =>
      egg(at, index === 7 ? 9.5 : 7),
    ),
    solid(
      oval(0, -12, 16, 15),
      skin,
      ...[-14, -8, -2].map((y): Decal => [limb(`-14,${y - 3},.3 0,${y + 3},1 14,${y - 3},.3`), FOLD]),
    ),
    ...placed({ at: [0, -12], scale: 0.6 }, marksOf(look)),
    ...paired(solid(limb("6,-34,3.6 13,-45,2.8 3,-54,.2"), BONE, [oval(4, -53, 6), GORE])),
    solid(oval(0, -30, 12, 10), "#4a2420"),
    ...paired(
      glow(oval(3.6, -34, 2.3), RED_EYE),
      glow(oval(8, -30, 1.6), RED_EYE),
      glow(oval(3, -28, 1.2), RED_EYE),
    ),
  ]);
}

export function sac(look: ModelLook, _stride: number, isDead: boolean): Piece[] {
  const { skin } = paintsOf(look);
  if (isDead) return [solid(ragged(0, 0, 32, 34, 18, 0.5), skin, [ragged(0, 0, 16, 17, 12, 0.3), MAW])];
  return [
    ...roots(7, 39, "#7c5a48"),
    solid(
      curve(mirrored("0,-33 17,-26 28,4 20,27 0,31")),
      skin,
      ...veins(0, 0, 32, 9, `${SINEW}b0`),
      [limb("5,-8,7 -9,-3,6 -7,12,4 6,13,2 9,6,.5"), "#5a301ca0"],
      [oval(6, -9, 1.6), EYE],
      [limb("-8,-23,1.4 -15,-16,2.4 -18,-6,1"), "#ffffffb0"],
    ),
    ...placed({ at: [0, 12], scale: 0.8 }, marksOf(look)),
    egg([20, 22], 8, skin),
    egg([-22, 19], 6.5, skin),
  ];
}

export function nest(look: ModelLook, _stride: number, isDead: boolean): Piece[] {
  const { skin } = paintsOf(look);
  const around = (count: number, away: number, from: number) =>
    times(count, (index) => moved([0, -away], { turn: from + (360 * index) / count }));
  return [
    ...roots(11, 60, skin),
    solid(ragged(0, 0, 39, 39, 30, 0.12), skin, ...veins(0, 0, 39, 13, `${MAW}90`)),
    ...placed({ at: [0, 26] }, marksOf(look)),
    solid(oval(0, 0, 27), MAW),
    ...times(9, (strand) =>
      placed({ turn: 40 * strand }, [
        solid(limb("-19,-20,1 0,-34,4.4 22,-24,.8"), skin, [limb("-8,-28,.4 0,-32,.9 12,-28,.3"), GLINT]),
      ]),
    ).flat(),
    ...(isDead ? [] : [...around(6, 15, 10).map((at) => egg(at, 7.4)), egg([0, 0], 9)]),
  ];
}
