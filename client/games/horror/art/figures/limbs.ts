import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { lerp } from "../../../../board/geometry.ts";
import { outfitOf, TORSO } from "./outfits.ts";
import { corners, limb, oval, slab, tube, type Vertex } from "./outlines.ts";
import { BONE, paintsOf, RED, WHITE } from "./paints.ts";
import { angleTo, type Piece, placed, solid } from "./pieces.ts";

/** The torso's width and depth, and the thickness of the limbs, against an average body's. */
export interface Build {
  readonly width: number;
  readonly depth: number;
  readonly limbs: number;
}

export type Pair = readonly [Vertex, Vertex];

const SHOE = "#2c2622";

export function pairOf(points: string, spread = 1): Pair {
  const [first = [0, 0], second = first] = corners(points).map(([x, y]): Vertex => [x * spread, y]);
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

function cuffBetween([fromX, fromY]: Vertex, [toX, toY]: Vertex): Vertex {
  return [lerp(fromX, toX, 0.7), lerp(fromY, toY, 0.7)];
}

export function armOf(
  look: ModelLook,
  { limbs }: Build,
  shoulder: Vertex,
  [elbow, hand]: Pair,
  isOpen: boolean,
): Piece[] {
  const { sleeve } = outfitOf(look);
  const covered = sleeve?.isLong ? [elbow, cuffBetween(elbow, hand)] : [cuffBetween(shoulder, elbow)];
  return [
    solid(tube([shoulder, elbow, hand], [6.4, 5, 3.4], limbs), paintsOf(look).skin),
    ...placed({ at: hand, turn: angleTo(elbow, hand) }, handOf(look, isOpen)),
    ...(sleeve ? [solid(tube([shoulder, ...covered], [7.2, 6.2, 4.8], limbs), sleeve.paint)] : []),
  ];
}

export function legOf(look: ModelLook, { limbs }: Build, hip: Vertex, [knee, foot]: Pair, turn = 0): Piece[] {
  return [
    ...placed({ at: foot, turn }, [solid(oval(0, -2, 5, 8.5), SHOE)]),
    solid(tube([hip, knee, foot], [7.5, 6, 4], limbs), outfitOf(look).trousers),
  ];
}

export function torsoOf(look: ModelLook): Piece {
  const { cloth, decals } = outfitOf(look);
  return solid(TORSO, cloth, ...decals);
}
