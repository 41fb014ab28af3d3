import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { corners, curve, limb, mirrored, type Outline, oval, ragged, slab } from "./outlines.ts";
import { BLACK, BRASS, FOLD, paintsOf, RED, WHITE } from "./paints.ts";
import { type Decal, type Piece, pairedDecal, solid } from "./pieces.ts";

/** Drawn for `TORSO`, and stretched with it. */
interface Outfit {
  readonly cloth: string;
  readonly decals: readonly Decal[];
  /** How much of an arm its sleeve covers. Without a sleeve the arm is bare. */
  readonly sleeve?: { readonly paint: string; readonly isLong: boolean };
  readonly trousers: string;
  /** What hangs below the shoulders, and shows round them. */
  readonly skirts?: readonly Piece[];
}

export const TORSO: Outline = curve(mirrored("0,-13 16,-12 27,-6 27,7 16,15 0,17"));

const DENIM = "#39445c";
const REFLECTIVE = "#e9f75a";

export function outfitOf(look: ModelLook): Outfit {
  const { skin, clothes: cloth } = paintsOf(look);
  const [long, short] = [
    { paint: cloth, isLong: true },
    { paint: cloth, isLong: false },
  ];
  const plain = { cloth, sleeve: long, trousers: DENIM };
  switch (look.outfit ?? "jacket") {
    case "jacket":
      return {
        ...plain,
        decals: [[oval(0, 1, 16, 13), FOLD], ...pairedDecal(limb("19,-12,.5 17,0,.6 19,13,.5"), FOLD)],
      };
    case "uniform":
      return {
        ...plain,
        trousers: BLACK,
        decals: [...pairedDecal(slab(19, 1, 13, 6), BLACK), ...pairedDecal(slab(21, 1, 3, 5), BRASS)],
      };
    case "hiVis":
      return {
        ...plain,
        decals: [...pairedDecal(slab(17, 1, 6, 34), REFLECTIVE), [slab(0, 12, 54, 4), REFLECTIVE]],
      };
    case "apron":
      return {
        ...plain,
        sleeve: short,
        decals: [[oval(0, -9, 16, 7), RED], ...pairedDecal(slab(17, 1, 3, 34), FOLD)],
        skirts: [
          solid(
            oval(0, -8, 20, 14),
            WHITE,
            ...[-12, -4, 4, 12].map((x): Decal => [slab(x, -8, 3, 30), DENIM]),
          ),
        ],
      };
    case "overalls":
      return {
        ...plain,
        trousers: cloth,
        sleeve: { paint: "#d9d2c0", isLong: false },
        decals: pairedDecal(slab(25, 0, 12, 34), "#d9d2c0"),
      };
    case "vest":
      return { cloth: skin, trousers: BLACK, decals: [[slab(0, 2, 36, 34), cloth]] };
    case "coat":
      return {
        ...plain,
        decals: pairedDecal(corners("4,-13 20,-8 15,-2 17,6 0,15 0,0"), FOLD),
        skirts: [
          solid(
            curve(mirrored("0,-4 24,-4 27,14 14,27 0,28")),
            cloth,
            [slab(0, 22, 1.4, 14), BLACK],
            [slab(0, 18, 60, 3), FOLD],
          ),
        ],
      };
    case "gown":
      return {
        cloth,
        sleeve: short,
        trousers: skin,
        decals: [
          [corners("-6,0 6,0 1,17 -1,17"), skin],
          ...[-6, 2, 10].flatMap((y) => pairedDecal(oval(17 - y / 3, y, 1.3), WHITE)),
        ],
        skirts: [solid(ragged(0, 10, 24, 17, 26, 0.12), cloth)],
      };
    case "stripes":
      return {
        ...plain,
        trousers: cloth,
        sleeve: short,
        decals: [-9, -2, 5, 12].map((y) => [slab(0, y, 60, 3), WHITE]),
      };
    case "rags":
      return {
        ...plain,
        sleeve: short,
        decals: [[ragged(-17, 4, 9, 8, 12, 0.45), skin]],
        skirts: [solid(ragged(2, 9, 25, 16, 22, 0.35), cloth)],
      };
    case "bare":
      return { cloth: skin, trousers: cloth, decals: pairedDecal(limb("8,-6,.3 15,-3,1 18,-8,.3"), FOLD) };
  }
}
