import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { lerp } from "../../../../board/geometry.ts";
import { backpack, gearOn } from "./gear.ts";
import { backOfHead, headOf } from "./heads.ts";
import { marksOf } from "./marks.ts";
import { outfitOf, TORSO } from "./outfits.ts";
import { corners, curve, limb, mirrored, oval, slab, type Vertex } from "./outlines.ts";
import { BONE, FOLD, GORE, GUNMETAL, METAL, paintsOf, RED, WHITE } from "./paints.ts";
import {
  bearing,
  glow,
  moved,
  type Piece,
  type Placement,
  paired,
  pairedDecal,
  placed,
  solid,
} from "./pieces.ts";
import { STANCES, type Stance, type UprightPose } from "./stances.ts";
import { burden, WEAPONS, type Weapon } from "./weapons.ts";

/** What a survivor's items show on its figure. */
export interface Kit {
  readonly right?: Weapon | "burden";
  /** Shown only if the right hand's weapon leaves this hand free. */
  readonly left?: Weapon;
  readonly hasBackpack?: boolean;
}

/** The torso's width and depth, and the thickness of the limbs, against an average body's. */
export interface Build {
  readonly width: number;
  readonly depth: number;
  readonly limbs: number;
}

type Pair = readonly [Vertex, Vertex];

const ORIGIN: Vertex = [0, 0];
const SHOE = "#2c2622";
const STRIDE = 27;

function pairOf(points: string, spread = 1): Pair {
  const [first = ORIGIN, second = ORIGIN] = corners(points).map(([x, y]): Vertex => [x * spread, y]);
  return [first, second];
}

/** An open hand has its fingers spread. */
function handOf(look: ModelLook, isOpen: boolean): Piece[] {
  const { skin } = paintsOf(look);
  if (look.gear?.includes("boxingGloves"))
    return [solid(oval(0, -2, 8, 9), RED), solid(slab(0, 6, 11, 4), WHITE)];
  const [reach, tip, paint] = look.marks?.includes("claws") ? [17, 0.2, BONE] : [10, 1.2, skin];
  const finger = solid(limb(`0,0,2 0,${-reach / 2},1.8 0,${-reach},${tip}`), paint);
  const fingers = isOpen ? [-42, -14, 14, 42].flatMap((turn) => placed({ turn }, [finger])) : [];
  return [...fingers, solid(oval(0, 0, 4.8), skin)];
}

function armOf(
  look: ModelLook,
  { limbs }: Build,
  shoulder: Vertex,
  [elbow, hand]: Pair,
  isOpen: boolean,
): Piece[] {
  const { sleeve } = outfitOf(look);
  const cuff = (from: Vertex, to: Vertex): Vertex => [lerp(from[0], to[0], 0.7), lerp(from[1], to[1], 0.7)];
  const sleeveEnd = sleeve?.isLong
    ? ([
        [...elbow, 6.2 * limbs],
        [...cuff(elbow, hand), 4.8 * limbs],
      ] as const)
    : ([[...cuff(shoulder, elbow), 6 * limbs]] as const);
  return [
    solid(
      limb([
        [...shoulder, 6.4 * limbs],
        [...elbow, 5 * limbs],
        [...hand, 3.4 * limbs],
      ]),
      paintsOf(look).skin,
    ),
    ...placed({ at: hand, turn: bearing(elbow, hand) }, handOf(look, isOpen)),
    ...(sleeve ? [solid(limb([[...shoulder, 7.2 * limbs], ...sleeveEnd]), sleeve.paint)] : []),
  ];
}

function legOf(look: ModelLook, { limbs }: Build, hip: Vertex, [knee, foot]: Pair, turn = 0): Piece[] {
  return [
    ...placed({ at: foot, turn }, [solid(oval(0, -2, 5, 8.5), SHOE)]),
    solid(
      limb([
        [...hip, 7.5 * limbs],
        [...knee, 6 * limbs],
        [...foot, 4 * limbs],
      ]),
      outfitOf(look).trousers,
    ),
  ];
}

function torsoOf(look: ModelLook): Piece {
  const { cloth, decals } = outfitOf(look);
  return solid(TORSO, cloth, ...decals);
}

/** What takes both hands overrides the pose's arms. */
function gripOf(stance: Stance, held: Kit["right"]): Stance | undefined {
  if (held === "burden") return { ...stance, twist: 0, right: "28,-12 18,-28", left: "-28,-12 -18,-28" };
  const foregrip = held && WEAPONS[held].foregrip;
  return foregrip
    ? { ...stance, twist: 18, right: "31,-7 14,-19", left: `-15,-24 10,${-19 - foregrip}` }
    : undefined;
}

function scream(): Piece[] {
  return [43, 51, 59].map((away) => {
    const wave = `${-away / 3},${6 - away},.2 0,${-2 - away},1.5 ${away / 3},${6 - away},.2`;
    return glow(limb(wave), "#fff0a8");
  });
}

/** `stride` is 1 with the right foot forward, -1 with the left, and 0 at rest. */
export function upright(look: ModelLook, build: Build, pose: UprightPose, kit: Kit, stride: number): Piece[] {
  const grip = gripOf(STANCES[pose], kit.right);
  const { twist, stoop = 1, head = "0,-4", tilt = 0, face = "alert", ...limbs } = grip ?? STANCES[pose];
  const turn = twist + 11 * stride;
  const trunk: Placement = { turn, scale: [build.width, build.depth * stoop] };
  const back: Placement = { turn, at: [0, 8 * (build.depth * stoop - 1)] };
  const spread = Math.max(1, build.width / 1.12);
  const [right, left] = [pairOf(limbs.right, spread), pairOf(limbs.left, spread)];
  const isOpen = face !== "alert";
  const legs = pairOf(limbs.feet).flatMap(([x, y], index) => {
    const side = index ? -1 : 1;
    const foot: Vertex = stride ? [11 * side, 4 * stoop ** 4 - STRIDE * side * stride] : [x, y];
    return legOf(look, build, moved([8 * side, 6], trunk), [[foot[0] + 2 * side, foot[1] / 2], foot]);
  });
  const spare = !grip && kit.left && !WEAPONS[kit.left].foregrip ? WEAPONS[kit.left].pieces() : undefined;
  const isLeftFree = !grip && !spare && pose !== "braced";
  const [neck] = pairOf(head);
  return [
    ...gearOn("floor", look),
    ...legs,
    ...placed(trunk, outfitOf(look).skirts ?? []),
    ...(isLeftFree ? [] : placed({ at: [-29, 4] }, gearOn("hand", look))),
    ...armOf(look, build, moved([-20, -2], trunk), left, isOpen),
    ...armOf(look, build, moved([20, -2], trunk), right, isOpen),
    ...(isLeftFree ? placed({ at: left[1] }, gearOn("hand", look)) : []),
    ...placed({ at: left[1], turn: -12 }, spare ?? []),
    ...(kit.right === "burden"
      ? placed({ at: [0, -29] }, burden())
      : placed({ at: right[1] }, kit.right ? WEAPONS[kit.right].pieces() : [])),
    ...placed(trunk, [torsoOf(look)]),
    ...placed({ ...back, scale: build.width }, marksOf(look)),
    ...placed(back, [...(kit.hasBackpack ? backpack() : []), ...gearOn("back", look)]),
    ...placed(
      {
        at: [neck[0], neck[1] - 12 * Math.max(0, build.depth - 1.2)],
        turn: tilt,
        scale: face === "screaming" ? 1.25 : 1.05,
      },
      headOf(look, face),
    ),
    ...(face === "screaming" ? scream() : []),
  ];
}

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
  ]);
}
