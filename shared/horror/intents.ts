import { z } from "zod";
import { FACINGS, SIDES } from "./geometry.ts";

export const DOOR_ACTIONS = ["open", "close", "unlock", "block", "unblock"] as const;
export type DoorAction = (typeof DOOR_ACTIONS)[number];

const id = z.string().max(40);

function intentOf<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return z.object({ type: z.literal(type), model: id, ...fields });
}

/** `model` is the survivor that acts or, in `takeOver`, the one that changes hands. */
export const intentValidator = z.discriminatedUnion("type", [
  intentOf("step", { way: z.enum(FACINGS) }),
  intentOf("turn", { facing: z.enum(FACINGS) }),
  intentOf("door", { side: z.enum(SIDES), action: z.enum(DOOR_ACTIONS) }),
  intentOf("layTile", { turns: z.int().min(0).max(3) }),
  intentOf("shoot", { item: id, target: id }),
  intentOf("unjam", { item: id }),
  intentOf("snapFire", { item: id }),
  intentOf("attack", { target: id }),
  intentOf("search", {}),
  intentOf("pickUp", { item: id }),
  intentOf("drop", { item: id }),
  intentOf("use", { item: id }),
  intentOf("pass", { item: id, target: id }),
  intentOf("endTurn", {}),
  intentOf("takeOver", {}),
]);

export type Intent = z.infer<typeof intentValidator>;
export type IntentOf<Type extends Intent["type"]> = Extract<Intent, { type: Type }>;

/** Sent by the server, for a player who leaves or a latecomer. No client can send them. */
export type SeatIntent =
  | { readonly type: "resign"; readonly heir?: number }
  | { readonly type: "handOver"; readonly model: string; readonly seat: number };
