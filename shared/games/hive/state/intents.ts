import { z } from "zod";
import { ABILITIES, FORMS, RELICS } from "../content/cards.ts";

const unit = z.string().max(40);
const location = z.int().min(0).max(255);
const use = z.array(z.enum(FORMS)).max(ABILITIES.length);
// These bounds only keep a message small. The rules say what is legal, and why.
const path = z.array(location).max(8);
const targets = z.array(unit).max(8);

export const intentValidator = z.discriminatedUnion("type", [
  /** Moves and Attacks: a path, the targets, and another path. A Move with no Attack is in `before`. */
  z.object({ type: z.literal("act"), unit, use, before: path, targets, after: path }),
  z.object({ type: z.literal("order"), unit, use, targets }),
  z.object({ type: z.literal("treat"), unit, use, target: unit }),
  z.object({ type: z.literal("promote"), unit }),
  z.object({ type: z.literal("take"), unit, relic: z.enum(RELICS) }),
  z.object({ type: z.literal("give"), unit, relic: z.enum(RELICS), target: unit }),

  z.object({ type: z.literal("deploy"), at: location }),
  /** `unit` is the Monster. */
  z.object({ type: z.literal("provoke"), unit }),
  /** Gives up the extra actions of an order. */
  z.object({ type: z.literal("waive") }),
  z.object({ type: z.literal("pass") }),
  z.object({ type: z.literal("resign") }),
  /** Midnight. Only the server sends it. */
  z.object({ type: z.literal("endDay") }),
]);

export type Intent = z.infer<typeof intentValidator>;
export type IntentOf<Type extends Intent["type"]> = Extract<Intent, { type: Type }>;

/** The intents that cost a unit its action. */
export type UnitIntent = IntentOf<"act" | "order" | "treat" | "promote" | "take" | "give">;
