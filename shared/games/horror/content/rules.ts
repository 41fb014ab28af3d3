import { z } from "zod";
import type { Patch } from "../../../util/merge-patch.ts";
import { between, deck, dieFace, flag, id, MAX_PARTY, MIN_PARTY, partySize, scaled } from "./values.ts";

const price = between(0, 12);
/** A free step would let a walk go on for ever. */
const stepPrice = between(1, 12);

/** Of each action, in AP. */
export const costs = z.strictObject({
  step: stepPrice,
  rearStep: stepPrice,
  /** On top of the step. */
  breakAway: price,
  turn: stepPrice,
  swap: stepPrice,
  door: price,
  block: price,
  shoot: stepPrice,
  unjam: stepPrice,
  reload: price,
  snapFire: price,
  attack: stepPrice,
  search: price,
  pickUp: price,
  use: price,
  pass: price,
  lift: price,
});

/** The least Dread between two arrivals. */
export const MIN_ARRIVAL_GAP = 2;

const byFace = <T extends z.ZodType>(entry: T) => z.array(entry).length(6);

/** Monsters a round, by the number of survivors that began. Fractions add up: 0.25 is one in four rounds. */
const rates = z.partialRecord(partySize, z.number().min(0).max(40));

/** What comes from one round on, until the next stage takes over. */
const stage = z.strictObject({
  fromRound: between(1, 500),
  arrivals: z.array(z.strictObject({ monster: id, rates })).max(20),
});

const dread = z.strictObject({
  /** A round adds this, and 1 more for every `risesEvery` rounds played. */
  perRound: between(1, 50),
  risesEvery: between(1, 100),
  perShot: between(0, 20),
  perBurstDoor: between(0, 20),
  /** What is marked on the board at each `arrivalEvery` Dread. */
  monster: id,
  arrivalEvery: scaled(between(MIN_ARRIVAL_GAP, 500)),
  events: deck,
  eventEvery: scaled(between(5, 500)),
  overrunAt: scaled(between(10, 1000)),
});

export const rules = z.strictObject({
  maxParty: between(MIN_PARTY, MAX_PARTY),
  costs,
  woundsPerLostAp: between(1, 40),
  maxItems: between(1, 12),
  maxWeapons: between(1, 12),
  maxMonsters: between(1, 100),
  /** What a search draws from, unless its mark names another. */
  deck: id,
  forcesOn: dieFace,
  /** What a door adds to a monster's route. */
  routeCosts: z.strictObject({ closed: between(1, 20), blocked: between(1, 20) }),
  /** Rule 40. */
  encounters: byFace(z.union([z.strictObject({ monsters: z.array(id).max(10) }), z.literal("bioterror")])),
  /** Rules 40 and 41: `monster` on a roll of `on` or more, or else so many of `otherwise`. */
  bioterror: z.strictObject({ monster: id, on: dieFace, otherwise: id, counts: byFace(between(0, 10)) }),
  /** Rule 42. */
  reinforcements: z.array(stage).max(20),
  reinforcementDistance: between(1, 20),

  // Each of the rest switches on a rule of Nightfall.
  /** Rule 46. */
  actTogether: flag,
  /** Rule 47. */
  changePlaces: flag,
  /** Rule 48. A shot at a square under lights or a flare needs `lightBonus` less. */
  darkness: z.strictObject({ lightBonus: between(0, 10) }).optional(),
  /** Rule 50. */
  dread: dread.optional(),
  /** Rule 52: by how much a monster must lose its own attack to be hurt. */
  teeth: z.strictObject({ margin: between(1, 20) }).optional(),
  /** Rule 53. It dies as the round `lasts` after its fall ends, and has `liftedAp` in the round that it is lifted. */
  down: z.strictObject({ lasts: between(1, 20), liftedAp: price }).optional(),
  /** Rule 53: a new survivor is found as the round `after` a death begins. */
  replacements: z.strictObject({ after: between(1, 20) }).optional(),
  /** Rule 56: the Dread that gives 1 Threat, and the price of each use. */
  threat: z
    .strictObject({
      perDread: between(1, 100),
      /** A door, a room or a Shape must be this near a survivor, so that no prompt is about nothing. */
      reach: between(1, 200),
      placeShape: between(1, 50),
      jamDoor: between(1, 50),
      cutLights: between(1, 50),
    })
    .optional(),
});

export type Costs = z.infer<typeof costs>;
export type Rates = z.infer<typeof rates>;
export type Stage = z.infer<typeof stage>;
export type Rules = z.infer<typeof rules>;

/** What differs from other rules. It is validated once it has been merged into them. */
export const rulesPatch = z.record(z.string(), z.unknown()) as z.ZodType<Patch<Rules>, Patch<Rules>>;

export const DIFFICULTY_IDS = ["easy", "normal", "hard"] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

export const byDifficulty = z.partialRecord(z.enum(DIFFICULTY_IDS), rulesPatch);
