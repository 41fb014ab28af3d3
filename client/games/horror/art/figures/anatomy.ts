import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import type { Bearing } from "./bearing.ts";
import { nest, sac, spider } from "./brood.ts";
import { hound } from "./hound.ts";
import { hulk } from "./hulk.ts";
import type { Build } from "./limbs.ts";
import { lying, sleeping } from "./lying.ts";
import { type Piece, placed } from "./pieces.ts";
import { upright } from "./upright.ts";

/** How far from its middle a figure may reach, along either axis. */
export const REACH = 68;

type Creature = (look: ModelLook, bearing: Bearing) => Piece[];

const BODIES: Record<ModelLook["body"], Build | Creature> = {
  slight: { width: 0.86, depth: 0.9, limbs: 0.86 },
  average: { width: 1, depth: 1, limbs: 1 },
  heavy: { width: 1.12, depth: 1.2, limbs: 1.18 },
  bloated: { width: 1.3, depth: 2.25, limbs: 1.35 },
  hulk,
  hound,
  spider,
  sac,
  nest,
  // It is a smear, which has no outline.
  shadow: () => [],
};

function assembled(look: ModelLook, bearing: Bearing): Piece[] {
  const { pose = "ready" } = look;
  const body = BODIES[look.body];
  if (typeof body === "function") return body(look, bearing);
  if (bearing.fallen) return lying(look, body, bearing.fallen === "down");
  return pose === "sleeping" ? sleeping(look, body) : upright(look, body, pose, bearing);
}

/** A mix of parts that would reach too far is shrunk to fit. */
export function piecesOf(look: ModelLook, bearing: Bearing): Piece[] {
  const pieces = assembled(look, bearing);
  const furthest = Math.max(...pieces.map(({ outline }) => Math.max(...outline.flat().map(Math.abs))));
  return furthest > REACH ? placed({ scale: REACH / furthest }, pieces) : pieces;
}
