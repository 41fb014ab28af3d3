import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { times } from "../../../../../shared/util/collections.ts";
import type { Bearing } from "./bearing.ts";
import { marksOf, veins } from "./marks.ts";
import { corners, curve, limb, mirrored, oval, ragged, tube, type Vertex } from "./outlines.ts";
import { BONE, FOLD, GLINT, GORE, MAW, paintsOf, RED_EYE, SINEW } from "./paints.ts";
import { type Decal, glow, moved, type Piece, paired, placed, solid, stepping } from "./pieces.ts";

const YOLK = "#f0e2a8";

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

const SPIDER_LEGS = ["8,-18 30,-36 27,-62", "10,-14 44,-28 58,-44", "10,-9 46,-6 63,8", "9,-4 42,18 50,48"];

export function spider(look: ModelLook, { stride = 0, fallen }: Bearing): Piece[] {
  const { skin } = paintsOf(look);
  const legs = SPIDER_LEGS.flatMap((points, index) => {
    const [hip = [0, 0], knee = hip, tip = knee] = corners(points);
    // A dead spider's legs curl in.
    const foot: Vertex = fallen ? [0.5 * tip[0], 0.7 * tip[1]] : tip;
    const step = index % 2 ? stride / 2 : -stride / 2;
    return stepping(
      step,
      solid(tube([knee, foot], [3.8, 0.5]), BONE),
      solid(tube([hip, knee], [5, 3.8]), skin),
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

export function sac(look: ModelLook, { fallen }: Bearing): Piece[] {
  const { skin } = paintsOf(look);
  if (fallen) return [solid(ragged(0, 0, 32, 34, 18, 0.5), skin, [ragged(0, 0, 16, 17, 12, 0.3), MAW])];
  return [
    ...roots(7, 42, SINEW),
    solid(ragged(0, 0, 29, 29, 18, 0.2), MAW),
    ...times(3, (index) =>
      placed({ turn: 60 + 120 * index }, [
        solid(
          curve(mirrored("0,-42 8,-39 17,-20 13,-2 0,0")),
          skin,
          ...veins(0, -20, 18, 5, `${SINEW}90`),
          [limb("3,-25,5 -4,-21,3.6 -3,-13,2.4 4,-11,1"), `${MAW}d0`],
          [oval(-5, -32, 2.2, 3.4), "#ffffffe0"],
        ),
      ]),
    ).flat(),
    ...placed({ at: [0, 12], scale: 0.8 }, marksOf(look)),
  ];
}

export function nest(look: ModelLook, { fallen }: Bearing): Piece[] {
  const { skin } = paintsOf(look);
  const around = (count: number, away: number, from: number) =>
    times(count, (index) => moved([0, -away], { turn: from + (360 * index) / count }));
  return placed({ scale: 0.8 }, [
    ...roots(7, 72, skin),
    solid(ragged(0, 0, 39, 39, 30, 0.12), skin, ...veins(0, 0, 39, 13, `${MAW}90`)),
    ...placed({ at: [0, 26] }, marksOf(look)),
    solid(oval(0, 0, 27), MAW),
    ...times(9, (strand) =>
      placed({ turn: 40 * strand }, [
        solid(limb("-19,-20,1 0,-34,4.4 22,-24,.8"), skin, [limb("-8,-28,.4 0,-32,.9 12,-28,.3"), GLINT]),
      ]),
    ).flat(),
    ...(fallen ? [] : [...around(6, 15, 10).map((at) => egg(at, 7.4)), egg([0, 0], 9)]),
  ]);
}
