import { z } from "zod";
import { sum } from "../../../util/collections.ts";

const MAX_CARDS = 256;
const PLAN_SIZE = 11;

const text = z.string();
const whole = z.int();
const cardCount = z.int().min(0).max(MAX_CARDS);
const rates = z.record(text, z.number());

const profile = z.object({ name: text, ap: whole, wounds: whole, dice: whole, modifier: whole });
const monster = profile.extend({ hunts: z.boolean() });

const survivor = profile.extend({
  job: text,
  edge: text,
  startsWith: z.array(text),
  costs: z.record(text, whole),
  unjamsOn: whole,
  extraRange: whole,
  extraHealing: whole,
});

const item = z.object({
  name: text,
  gun: z.object({ range: whole, hitsOn: whole, wounds: whole }).optional(),
  modifier: whole.optional(),
  heals: whole.optional(),
  ap: whole.optional(),
  slots: whole.optional(),
});

const scenario = z.object({
  name: text,
  goal: text,
  layout: z.array(z.object({ card: text, cell: z.object({ x: whole, y: whole }), turns: whole })),
  dawn: whole.optional(),
  seatsShort: whole.optional(),
});

/** The content of replay files up to version 3, and of stores up to 016. Records keep the order of their keys. */
export const v3Content = z.object({
  /** The oldest content has none, and is of Escape. */
  scenario: scenario.default({
    name: "Escape",
    goal: "Find the key card and the Exit, and get half of the survivors out.",
    layout: [{ card: "frontHall", cell: { x: 0, y: 0 }, turns: 0 }],
  }),
  survivors: z.record(text, survivor),
  monsters: z.object({ zombie: monster, fastZombie: monster, hound: monster, bioWeapon: monster }),
  items: z.record(text, item),
  // Each copy becomes an entry in a list, so the bound stops a forged file from filling memory.
  deck: z
    .record(text, cardCount)
    .refine((deck) => sum(Object.values(deck)) <= MAX_CARDS, `A deck has at most ${MAX_CARDS} cards`),
  tiles: z.record(text, z.object({ name: text, plan: z.array(text.length(PLAN_SIZE)).length(PLAN_SIZE) })),
  packSize: cardCount,
  woundsPerLostAp: whole,
  maxItems: whole,
  maxWeapons: whole,
  maxMonsters: whole,
  forcesOn: whole,
  routeCosts: z.object({ closed: whole, blocked: whole }),
  encounters: z.array(z.union([z.object({ monsters: z.array(text) }), z.literal("bioterror")])),
  bioWeaponOn: whole,
  hounds: z.array(whole),
  reinforcements: z.array(
    z.object({ fromRound: whole, zombies: rates, fastZombies: rates.optional(), hounds: rates.optional() }),
  ),
  reinforcementDistance: whole,
});

export type V3Content = z.infer<typeof v3Content>;
