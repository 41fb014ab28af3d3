import { z } from "zod";
import { MATCH_LIMITS } from "../content/limits.ts";
import { FACINGS, SIDES } from "./geometry.ts";

export const DOOR_ACTIONS = ["open", "close", "unlock", "block", "unblock"] as const;
export type DoorAction = (typeof DOOR_ACTIONS)[number];

const id = z.string().max(40);

const STEP = { way: z.enum(FACINGS) };
const SWAP = { way: z.enum(SIDES) };
const TURN = { facing: z.enum(FACINGS) };
const DOOR = { side: z.enum(SIDES), action: z.enum(DOOR_ACTIONS) };
const ATTACK = { target: id };

/** An action that does not name its model. */
function bare<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return z.object({ type: z.literal(type), ...fields });
}

const square = z.object({ x: z.int(), y: z.int() });

/** Rule 46: what a player was shown of an intent. With it, the intent is judged afresh on a newer table. */
const preview = z.object({
  round: z.int(),
  ap: z.int(),
  /** Where the survivor ends. */
  at: square,
  /** The model that it really lands on: in a walk, the last. */
  target: id.optional(),
  /** Of a hit or a win, in thousandths. */
  chance: z.int().optional(),
});

function intentOf<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return bare(type, { model: id, ...fields, preview: preview.optional() });
}

/** `model` is the survivor that acts or, in `takeOver`, the one that changes hands. */
export const survivorIntent = z.discriminatedUnion("type", [
  intentOf("step", STEP),
  intentOf("swap", SWAP),
  intentOf("turn", TURN),
  intentOf("holdGround", { on: z.boolean() }),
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
  intentOf("reload", { item: id }),
  intentOf("lift", { target: id }),
  intentOf("talent", { at: square.optional() }),
  intentOf("work", {}),
  intentOf("endTurn", {}),
  bare("resume", { model: id }),
  bare("takeOver", { model: id }),
]);

/** Rules 34 and 35: all that a monster can do. */
const monsterAction = z.discriminatedUnion("type", [
  bare("step", STEP),
  bare("attack", ATTACK),
  z.object({ type: z.enum(["open", "force"]), side: z.enum(SIDES) }),
]);

/** Rules 39 and 56. `model` is the monster whose turn it is. */
const hordeIntent = z.discriminatedUnion("type", [
  bare("command", { model: id, action: monsterAction }),
  bare("choosePrey", { model: id, target: id, to: square.optional() }),
  bare("spawn", { at: square }),
  /** With no card, one is drawn. */
  bare("reveal", { card: id.optional() }),
  bare("placeShape", { at: square }),
  bare("jamDoor", { door: square.extend({ side: z.enum(["E", "S"]) }) }),
  bare("cutLights", { room: z.int() }),
  bare("endPlotting", {}),
  bare("playRest", {}),
]);

/** No model has the AP for more. */
export const MAX_LEGS = MATCH_LIMITS.ap;

const leg = z.discriminatedUnion("type", [bare("step", STEP), bare("swap", SWAP), bare("turn", TURN)]);
const walkEnd = z.discriminatedUnion("type", [bare("door", DOOR), bare("attack", ATTACK)]);

/** Several actions of one model, sent as one. A monster only steps and attacks in it. */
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
export type Preview = z.infer<typeof preview>;
export type Leg = z.infer<typeof leg>;

const HORDE_TYPES = new Set<string>(hordeIntent.options.map(({ shape }) => shape.type.value));

export function isHordeIntent(intent: { readonly type: string }): intent is HordeIntent {
  return HORDE_TYPES.has(intent.type);
}

/** Sent by the server, for a player who leaves or a latecomer. No client can send them. */
export type SeatIntent =
  | { readonly type: "resign"; readonly heir?: number }
  | { readonly type: "handOver"; readonly model: string; readonly seat: number };

/** Equal for two actions that are the same. */
export function actionKey(action: MonsterAction): string {
  if (action.type === "attack") return `attack ${action.target}`;
  return `${action.type} ${action.type === "step" ? action.way : action.side}`;
}
