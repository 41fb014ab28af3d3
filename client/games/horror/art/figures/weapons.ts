import type { ItemCard } from "../../../../../shared/games/horror/content/cards.ts";
import { corners, curve, limb, oval, slab } from "./outlines.ts";
import { BLACK, GLINT, GUNMETAL, LEATHER, METAL, RED, TIMBER, WHITE } from "./paints.ts";
import { glow, type Piece, paired, solid } from "./pieces.ts";

export type Weapon =
  "pistol" | "shotgun" | "submachineGun" | "rifle" | "flamethrower" | "knife" | "axe" | "club";

interface WeaponModel {
  /** How far ahead of the right hand the left one holds it. Without this it takes one hand. */
  readonly foregrip?: number;
  /** With its grip on the origin. */
  pieces(): Piece[];
}

const stock = () => solid(limb("0,-4,2.6 1,14,3.6"), TIMBER);

export const WEAPONS: Record<Weapon, WeaponModel> = {
  pistol: { pieces: () => [solid(slab(0, -10, 6, 21), GUNMETAL, [slab(0, -12, 3, 17), METAL])] },
  shotgun: {
    foregrip: 16,
    pieces: () => [
      stock(),
      solid(slab(0, -15, 11, 15), TIMBER),
      ...paired(solid(slab(2.1, -20, 4, 34), METAL)),
    ],
  },
  submachineGun: {
    foregrip: 13,
    pieces: () => [
      solid(limb("0,-13,2.6 9,-14,2.6 15,-18,2.6"), GUNMETAL),
      solid(slab(0, -28, 3.4, 12), METAL),
      solid(slab(0, -9, 8, 30), GUNMETAL, [slab(0, -11, 2, 22), METAL]),
    ],
  },
  rifle: {
    foregrip: 17,
    pieces: () => [
      stock(),
      solid(limb("0,0,3 0,-26,2.6"), TIMBER),
      solid(slab(0, -28, 3, 36), METAL),
      solid(slab(0, -9, 5, 16), BLACK, [slab(0, -16, 5, 2), "#8fdcff"]),
    ],
  },
  flamethrower: {
    foregrip: 16,
    pieces: () => [
      solid(slab(0, -14, 5, 36), METAL),
      solid(limb("7,-4,5 7,-16,5"), RED, [limb("6,-4,1 6,-16,1"), GLINT]),
      solid(corners("-3,-26 3,-26 6,-35 -6,-35"), GUNMETAL),
      glow(curve("0,-46! 4,-38 0,-34 -4,-38"), "#ffb03a"),
    ],
  },
  knife: {
    pieces: () => [
      solid(curve("-3,-5! -3,-28! 4,-19 4,-5!"), "#e4ebf2", [slab(-2, -15, 2, 24), METAL]),
      solid(slab(0, -5, 9, 2.4), LEATHER),
    ],
  },
  axe: {
    pieces: () => [
      solid(limb("0,9,2.2 0,-27,2.2"), TIMBER),
      solid(curve("-10,-22! 0,-26! 13,-30! 17,-22 13,-13! 0,-18!"), RED, [oval(18, -22, 7, 12), WHITE]),
    ],
  },
  club: { pieces: () => [solid(limb("0,6,2 0,-10,2.4 0,-25,4.4"), TIMBER)] },
};

/** A weapon whose icon has no model is drawn by what it does. */
export function weaponOf({ look: { icon }, gun }: ItemCard): Weapon {
  return (
    Object.keys(WEAPONS).find((weapon): weapon is Weapon => weapon === icon) ?? (gun ? "pistol" : "club")
  );
}

/** Rule 57: what takes both hands. */
export function burden(): Piece[] {
  return [
    solid(
      slab(0, 0, 32, 21),
      WHITE,
      [slab(0, 0, 26, 15), "#4aa3d8"],
      [slab(0, 0, 3.4, 11), WHITE],
      [slab(0, 0, 11, 3.4), WHITE],
    ),
  ];
}
