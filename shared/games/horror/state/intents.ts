import { z } from "zod";
import { FACINGS, SIDES } from "./geometry.ts";

export const DOOR_ACTIONS = ["open", "close", "unlock", "block", "unblock"] as const;
export type DoorAction = (typeof DOOR_ACTIONS)[number];

const id = z.string().max(40);

const STEP = { way: z.enum(FACINGS) };
const TURN = { facing: z.enum(FACINGS) };
const DOOR = { side: z.enum(SIDES), action: z.enum(DOOR_ACTIONS) };
const ATTACK = { target: id };

/** An action that does not name its model. */
function bare<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return z.object({ type: z.literal(type), ...fields });
}

function intentOf<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return bare(type, { model: id, ...fields });
}

/** `model` is the survivor that acts or, in `takeOver`, the one that changes hands. */
export const survivorIntent = z.discriminatedUnion("type", [
  intentOf("step", STEP),
  intentOf("turn", TURN),
  intentOf("door", DOOR),
  intentOf("layTile", { turns: z.int().min(0).max(3) }),
  intentOf("shoot", { item: id, target: id }),
  intentOf("unjam", { item: id }),
  intentOf("snapFire", { item: id }),
  intentOf("attack", ATTACK),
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
  bare("step", STEP),
  bare("attack", ATTACK),
  z.object({ type: z.enum(["open", "force"]), side: z.enum(SIDES) }),
]);

/** Rule 39. `model` is the monster whose turn it is. */
const hordeIntent = z.discriminatedUnion("type", [
  intentOf("command", { action: monsterAction }),
  intentOf("choosePrey", { target: id }),
  z.object({ type: z.literal("spawn"), at: z.object({ x: z.int(), y: z.int() }) }),
  z.object({ type: z.literal("playRest") }),
]);

/** More than any model has the AP for. */
export const MAX_LEGS = 32;

const leg = z.discriminatedUnion("type", [bare("step", STEP), bare("turn", TURN)]);
const walkEnd = z.discriminatedUnion("type", [bare("door", DOOR), bare("attack", ATTACK)]);

/** Several actions of the model whose turn it is, sent as one. A monster only steps and attacks in it. */
const walkIntent = intentOf("walk", { path: z.array(leg).min(1).max(MAX_LEGS), end: walkEnd.optional() });

export const intentValidator = z.discriminatedUnion("type", [
  ...survivorIntent.options,
  walkIntent,
  ...hordeIntent.options,
]);

export type MonsterAction = z.infer<typeof monsterAction>;
export type HordeIntent = z.infer<typeof hordeIntent>;
/** One decision of the Horde's, whoever makes it. */
export type HordeMove = Exclude<HordeIntent, { type: "playRest" }>;

export type Intent = z.infer<typeof survivorIntent>;
export type IntentOf<Type extends Intent["type"]> = Extract<Intent, { type: Type }>;

export type WalkIntent = z.infer<typeof walkIntent>;
export type Leg = z.infer<typeof leg>;

/** Sent by the server, for a player who leaves or a latecomer. No client can send them. */
export type SeatIntent =
  | { readonly type: "resign"; readonly heir?: number }
  | { readonly type: "handOver"; readonly model: string; readonly seat: number };
