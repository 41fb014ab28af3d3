import { z } from "zod";
import { between, id, sentence } from "./values.ts";

/**
 * Which of the laid rooms an effect is for. `here` is where it was set off, or else where the first survivor
 * stands, and `beside` the rooms around that. `near`, `far` and `any` are one room with no survivor in it: the
 * nearest, the furthest, or one drawn by lot.
 */
const room = z.union([z.enum(["here", "beside", "near", "far", "any", "all"]), z.strictObject({ tile: id })]);

function effectOf<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return z.strictObject({ type: z.literal(type), ...fields });
}

const plainEffect = z.discriminatedUnion("type", [
  effectOf("say", { text: sentence }),
  /** The way out, the door nearest the survivors, or all the others of a room. `closed` unlocks. */
  effectOf("door", {
    door: z.union([z.enum(["exit", "nearest"]), z.strictObject({ room })]),
    state: z.enum(["open", "closed", "blocked", "locked", "sealed"]),
  }),
  /** With no room they come in as by rule 42. A stalker is heard first. */
  effectOf("spawn", { monsters: z.array(id).min(1).max(20), room: room.optional() }),
  /** Every monster there dies for good, a stalker too. */
  effectOf("destroy", { room }),
  /** Every sleeper there. */
  effectOf("wake", { room }),
  effectOf("lights", { room, on: z.boolean() }),
  /** With no room, to the survivor who set it off. */
  effectOf("give", { item: id, room: room.optional() }),
  /** A new search mark, which draws from that deck. */
  effectOf("cache", { deck: id, room }),
  effectOf("site", { site: id, room }),
  /** A bystander joins the seat of the nearest survivor. */
  effectOf("join", { survivor: id, room }),
  effectOf("dread", { by: between(-100, 100) }),
  effectOf("collapse", { room }),
  /** Brings in a hidden objective. */
  effectOf("objective", { objective: id }),
]);

const MAX_EFFECTS = 20;

/** One of its choices, drawn by lot. It cannot hold another, which bounds the work of any effect. */
const oneOf = effectOf("oneOf", { choices: z.array(z.array(plainEffect).max(MAX_EFFECTS)).min(2).max(12) });

export const effects = z
  .array(z.discriminatedUnion("type", [...plainEffect.options, oneOf]))
  .max(MAX_EFFECTS);

export type Room = z.infer<typeof room>;
export type Effect = z.infer<typeof effects>[number];
/** One that a lot may choose. */
export type PlainEffect = z.infer<typeof plainEffect>;
export type EffectOf<Type extends Effect["type"]> = Extract<Effect, { type: Type }>;

/** All that these might come to, whichever way the lots fall. */
export function effectsIn(written: readonly Effect[]): Effect[] {
  return written.flatMap((effect) => (effect.type === "oneOf" ? effect.choices.flat() : effect));
}
