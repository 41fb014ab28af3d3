import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { limb, oval, ragged } from "./outlines.ts";
import { BONE, GLINT, GORE, MAW } from "./paints.ts";
import { type Decal, moved, type Piece, paired, solid } from "./pieces.ts";

type Mark = NonNullable<ModelLook["marks"]>[number];

function boil(x: number, y: number, radius: number): Piece[] {
  return [
    solid(oval(x, y, radius), "#b5503f"),
    solid(oval(x, y, 0.72 * radius), "#e6ee6a", [oval(x - radius / 4, y - radius / 4, radius / 4), GLINT]),
  ];
}

/** Drawn for a back 50 wide and 30 long. */
const ON_THE_BACK: Record<Mark, () => Piece[]> = {
  blood: () => [solid(ragged(16, 3, 7, 8, 14, 0.35), GORE, [oval(16, 3, 2.5, 3), MAW])],
  ribs: () => [
    solid(oval(0, 5, 13, 9), "#6a0d14"),
    ...[-1, 3.5, 8].flatMap((y) => paired(solid(limb(`0,${y},1.2 8,${y},1.1 13,${y + 3},.5`), BONE))),
    solid(limb("0,-5,1.8 0,14,1.5"), BONE),
  ],
  growths: () => [...boil(-15, 3, 6), ...boil(12, 8, 5), ...boil(-3, 10, 4), ...boil(19, -2, 3.4)],
  spines: () =>
    paired(solid(limb("5,8,3 7,18,2 6,28,.2"), BONE), solid(limb("15,5,3 21,14,2 23,24,.2"), BONE)),
  // Drawn with the hands.
  claws: () => [],
};

export function marksOf({ marks = [] }: ModelLook): Piece[] {
  return marks.flatMap((mark) => ON_THE_BACK[mark]());
}

/** They run in from the edge of a disc. */
export function veins(x: number, y: number, reach: number, count: number, paint: string): Decal[] {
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
