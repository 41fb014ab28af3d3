import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import type { Bearing } from "./bearing.ts";
import { backpack, gearOn } from "./gear.ts";
import { headOf } from "./heads.ts";
import { armOf, type Build, legOf, pairOf, torsoOf } from "./limbs.ts";
import { marksOf } from "./marks.ts";
import { outfitOf } from "./outfits.ts";
import { limb, type Vertex } from "./outlines.ts";
import { EYE, WHITE } from "./paints.ts";
import { glow, moved, type Piece, type Placement, placed } from "./pieces.ts";
import { STANCES, type Stance, type UprightPose } from "./stances.ts";
import { burden, WEAPONS, type Weapon } from "./weapons.ts";

const STRIDE = 27;
/** The degrees that the shoulders swing with a stride. */
const SWAGGER = 11;
/** Where what the left hand carries for show hangs, while that hand is busy. */
const HIP: Vertex = [-29, 4];

/** What takes both hands overrides the pose's arms. */
function gripping(stance: Stance, held: Bearing["right"]): Stance {
  const both = { ...stance, usesBothHands: true };
  if (held === "burden") return { ...both, twist: 0, right: "28,-12 18,-28", left: "-28,-12 -18,-28" };
  const foregrip = held && WEAPONS[held].foregrip;
  if (!foregrip) return stance;
  return { ...both, twist: 18, right: "33,-7 18,-19", left: `-19,-28 14,${-19 - foregrip}` };
}

function legsOf(
  look: ModelLook,
  build: Build,
  { feet, stoop = 1 }: Stance,
  trunk: Placement,
  stride: number,
): Piece[] {
  const trail = 40 * (stoop - 1);
  return pairOf(feet).flatMap((resting, index) => {
    const side = index === 0 ? 1 : -1;
    const foot: Vertex = stride ? [12 * side, 4 + trail - STRIDE * side * stride] : resting;
    const knee: Vertex = [foot[0] + 2 * side, foot[1] / 2];
    return legOf(look, build, moved([8 * side, 6], trunk), [knee, foot]);
  });
}

function armsOf(look: ModelLook, build: Build, stance: Stance, trunk: Placement, bearing: Bearing): Piece[] {
  const spread = Math.max(1, 0.9 * build.width);
  const [right, left] = [pairOf(stance.right, spread), pairOf(stance.left, spread)];
  const isOpen = stance.face !== undefined;
  const arms = [
    ...armOf(look, build, moved([-20, -2], trunk), left, isOpen),
    ...armOf(look, build, moved([20, -2], trunk), right, isOpen),
  ];
  const held =
    bearing.right === "burden" ? placed({ at: [0, -29] }, burden()) : weaponAt(right[1], bearing.right);
  const carried = gearOn("hand", look);
  if (stance.usesBothHands) return [...placed({ at: HIP }, carried), ...arms, ...held];
  if (bearing.left)
    return [...placed({ at: HIP }, carried), ...arms, ...weaponAt(left[1], bearing.left), ...held];
  return [...arms, ...placed({ at: left[1] }, carried), ...held];
}

function weaponAt(at: Vertex, weapon: Weapon | undefined): Piece[] {
  return weapon ? placed({ at }, WEAPONS[weapon].pieces()) : [];
}

function scream(): Piece[] {
  return [43, 51, 59].map((away) => {
    const wave = `${-away / 3},${6 - away},.2 0,${-2 - away},1.5 ${away / 3},${6 - away},.2`;
    return glow(limb(wave), EYE);
  });
}

function speedLines(): Piece[] {
  return ["-22,34,1.6 -22,58,.2", "-10,28,1.8 -10,66,.2", "1,38,1.6 1,62,.2", "24,20,1.8 24,58,.2"].map(
    (line) => glow(limb(line), WHITE),
  );
}

export function upright(look: ModelLook, build: Build, pose: UprightPose, bearing: Bearing): Piece[] {
  const { stride = 0, hasBackpack } = bearing;
  const stance = gripping(STANCES[pose], bearing.right);
  const { stoop = 1, head: [x, y] = [0, -4], tilt = 0, face = "alert" } = stance;
  const turn = stance.twist + SWAGGER * stride;
  const depth = build.depth * stoop;
  const trunk: Placement = { turn, scale: [build.width, depth] };
  const back: Placement = { turn, at: [0, 8 * (depth - 1)] };
  // A deep body pushes the head forward.
  const neck: Vertex = [x, y - 12 * Math.max(0, build.depth - 1.2)];
  const screams = face === "screaming";
  return [
    ...gearOn("floor", look),
    ...legsOf(look, build, stance, trunk, stride),
    ...placed(trunk, outfitOf(look).skirts ?? []),
    ...armsOf(look, build, stance, trunk, bearing),
    ...placed(trunk, [torsoOf(look)]),
    ...placed({ ...back, scale: build.width }, marksOf(look)),
    ...placed(back, [...(hasBackpack ? backpack() : []), ...gearOn("back", look)]),
    ...placed({ at: neck, turn: tilt, scale: screams ? 1.25 : 1.05 }, headOf(look, face)),
    ...(screams ? scream() : []),
    ...(stance.hasSpeedLines ? speedLines() : []),
  ];
}
