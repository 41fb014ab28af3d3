import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { hound, hulk, nest, sac, spider } from "./creatures.ts";
import { type Build, type Kit, lying, sleeping, upright } from "./humans.ts";
import type { Piece } from "./pieces.ts";

/** What a figure is doing, which its look does not say. */
export interface Bearing extends Kit {
  /** 1 with the right foot forward, and -1 with the left. */
  readonly stride?: number;
  readonly fallen?: "down" | "dead";
}

type Creature = (look: ModelLook, stride: number, isDead: boolean) => Piece[];

const BODIES: Record<ModelLook["body"], Build | Creature> = {
  slight: { width: 0.86, depth: 0.9, limbs: 0.86 },
  average: { width: 1, depth: 1, limbs: 1 },
  heavy: { width: 1.12, depth: 1.2, limbs: 1.18 },
  bloated: { width: 1.4, depth: 2.4, limbs: 1.35 },
  hulk,
  hound,
  spider,
  sac,
  nest,
  shadow: () => [],
};

export function piecesOf(look: ModelLook, { stride = 0, fallen, ...kit }: Bearing): Piece[] {
  const { pose = "ready" } = look;
  const body = BODIES[look.body];
  if (typeof body === "function") return body(look, stride, fallen !== undefined);
  if (fallen) return lying(look, body, fallen === "down");
  return pose === "sleeping" ? sleeping(look, body) : upright(look, body, pose, kit, stride);
}
