import { z } from "zod";
import { FACINGS, SIDES } from "./geometry.ts";

export const DOOR_ACTIONS = ["open", "close", "unlock", "block", "unblock"] as const;
export type DoorAction = (typeof DOOR_ACTIONS)[number];

const id = z.string().max(40);

function intentOf<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return z.object({ type: z.literal(type), model: id, ...fields });
}

/** `model` is the survivor that acts or, in `takeOver`, the one that changes hands. */
export const survivorIntent = z.discriminatedUnion("type", [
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

/** Rules 34 and 35: all that a monster can do. */
const monsterAction = z.discriminatedUnion("type", [
  z.object({ type: z.literal("step"), way: z.enum(FACINGS) }),
  z.object({ type: z.literal("attack"), target: id }),
  z.object({ type: z.enum(["open", "force"]), side: z.enum(SIDES) }),
]);

/** Rule 39. `model` is the monster whose turn it is. */
const hordeIntent = z.discriminatedUnion("type", [
  intentOf("command", { action: monsterAction }),
  intentOf("choosePrey", { target: id }),
  z.object({ type: z.literal("spawn"), at: z.object({ x: z.int(), y: z.int() }) }),
  z.object({ type: z.literal("playRest") }),
]);

export const intentValidator = z.discriminatedUnion("type", [
  ...survivorIntent.options,
  ...hordeIntent.options,
]);

export type MonsterAction = z.infer<typeof monsterAction>;
export type HordeIntent = z.infer<typeof hordeIntent>;
/** One decision of the Horde's, whoever makes it. */
export type HordeMove = Exclude<HordeIntent, { type: "playRest" }>;

export type Intent = z.infer<typeof survivorIntent>;
export type IntentOf<Type extends Intent["type"]> = Extract<Intent, { type: Type }>;

/** Sent by the server, for a player who leaves or a latecomer. No client can send them. */
export type SeatIntent =
  | { readonly type: "resign"; readonly heir?: number }
  | { readonly type: "handOver"; readonly model: string; readonly seat: number };
