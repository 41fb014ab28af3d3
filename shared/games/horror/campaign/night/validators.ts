import { z } from "zod";
import { effects } from "../../content/effects.ts";
import { modelLook } from "../../content/looks.ts";
import { costs } from "../../content/rules.ts";
import { between, id, name, sentence } from "../../content/values.ts";

const step = between(-6, 6);

/** What is added to the numbers of a survivor's card, and to what it starts with. */
const change = z
  .strictObject({
    ap: step,
    wounds: step,
    dice: step,
    modifier: step,
    extraRange: step,
    extraHealing: step,
    /** The prices that the source game fixes are left out. */
    costs: z.partialRecord(costs.keyof().exclude(["turn", "pass"]), step),
    /** The rounds that its talent takes to come back. */
    rest: step,
    startsWith: z.array(id).max(2),
  })
  .partial();

/** An advance or a scar. */
const trait = z.strictObject({ name, text: sentence, change });

/** How a mission differs from the one in the pack. */
const twist = z
  .strictObject({
    /** How many more Shapes come, in percent. */
    shapes: between(-50, 300),
    /** Added in hand-to-hand, for every monster that moves. */
    monsterModifier: between(0, 3),
    /** At set-up. */
    effects,
    everyone: change,
  })
  .partial();

const road = z.strictObject({
  name,
  /** The number of the mission that it leads to, from 1. */
  leg: between(1, 20),
  /** It opens when one of these missions ends that way. The night's first road has neither. */
  after: z.strictObject({ missions: z.array(id).min(1), isWon: z.boolean() }).optional(),
  to: id,
  /** Before it is taken, and in the story afterwards. */
  text: sentence,
  told: sentence,
  /** The twist, in words. */
  effect: sentence,
  twist,
});

/** A mission's place in the night. */
const stop = z.strictObject({
  won: sentence,
  lost: sentence,
  /** Earned by an optional objective, and kept for every later mission. */
  keepsake: z.strictObject({ name, told: sentence, effect: sentence, twist }),
});

const range = z.strictObject({ least: between(0, 200), most: between(0, 200) }).partial();

const ending = z.strictObject({
  name,
  /** The first ending whose every condition holds is the night's. `mission` and `isWon` are of the last mission. */
  when: z
    .strictObject({
      mission: id,
      isWon: z.boolean(),
      wins: range,
      deaths: range,
      keepsakes: range,
    })
    .partial(),
  text: z.array(sentence).min(1).max(4),
});

/** What new survivors are made from. A trade's look goes over a person's. */
const strangers = z.strictObject({
  people: z.array(z.strictObject({ firstName: name, look: modelLook.omit({ colour: true }) })).min(1),
  lastNames: z.array(name).min(1),
  trades: z
    .array(
      z.strictObject({
        job: name,
        look: modelLook.omit({ body: true, colour: true }),
        edge: sentence,
        change,
      }),
    )
    .min(1),
});

export const nightValidator = z.strictObject({
  name,
  /** One for each mission. Its twist makes up for the advances that the survivors have by then. */
  legs: z.array(z.strictObject({ hour: name, effect: sentence, twist })).min(1),
  roads: z.record(id, road),
  /** By mission. */
  stops: z.record(id, stop),
  advances: z.record(id, trait),
  scars: z.record(id, trait),
  endings: z.record(id, ending),
  strangers,
});

export type Change = z.infer<typeof change>;
export type Trait = z.infer<typeof trait>;
export type Twist = z.infer<typeof twist>;
export type Road = z.infer<typeof road>;
export type Stop = z.infer<typeof stop>;
export type Range = z.infer<typeof range>;
export type Night = z.infer<typeof nightValidator>;
