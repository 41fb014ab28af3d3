import { z } from "zod";
import { MAX_RATING } from "../../../engine/missions.ts";
import { effects } from "./effects.ts";
import { missionLook } from "./looks.ts";
import { byDifficulty, rulesPatch } from "./rules.ts";
import {
  between,
  flag,
  id,
  MAX_CARDS,
  MAX_PARTY,
  MIN_PARTY,
  name,
  scaled,
  sentence,
  valueFor,
} from "./values.ts";

/** How far from the middle of the map a tile can be laid before play. */
export const MAX_CELL = 20;
export const MAX_LAID = 40;
export const MAX_DRAWN = 40;
export const MAX_LANDMARKS = 6;

/** A place for a tile, counted in tiles. */
const cell = z.strictObject({ x: between(-MAX_CELL, MAX_CELL), y: between(-MAX_CELL, MAX_CELL) });

/** `turns` is quarter turns clockwise. */
const placedTile = z.strictObject({ card: id, cell, turns: between(0, 3) });

/** Rules 8 and 9. */
const tilePack = z.strictObject({
  /** How many there are to draw at the standard length, the landmarks among them. */
  size: between(1, MAX_DRAWN),
  /** What the rest of the pack and the spares are drawn from. */
  tiles: z.array(id).max(MAX_CARDS),
  /** Each is shuffled into its third of the pack, and waits for those listed before it. */
  landmarks: z
    .array(z.strictObject({ tile: id, third: z.enum(["top", "middle", "bottom"]) }))
    .max(MAX_LANDMARKS),
  /** The spare of last resort, used as often as needed. With a door on every side it fits anywhere. */
  spare: id,
});

function objectiveOf<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return z.strictObject({
    type: z.literal(type),
    id,
    /** As the list of objectives says it. */
    text: sentence,
    /** It opens once these are met. */
    after: z.array(id).max(10).optional(),
    /** Of the objectives with the same word here, any one will do. */
    either: id.optional(),
    isOptional: flag,
    /** It is no part of the mission until an effect brings it in. */
    isHidden: flag,
    reward: effects.optional(),
    ...fields,
  });
}

const count = scaled(between(1, 200));

const objective = z.discriminatedUnion("type", [
  /** The way out is shut to all until one of these is open. "half" and "all" are of those who began. */
  objectiveOf("leave", {
    count: z.union([z.enum(["half", "all"]), count]),
    carrying: id.optional(),
    escorting: id.optional(),
    /** The match ends when all but this many are out. */
    seatsShort: between(1, MAX_PARTY - 1).optional(),
  }),
  /** The survivors hold so many of an item at once. */
  objectiveOf("take", { item: id, count }),
  /** A survivor stands in a room, or that bystander does, or one who holds that item. */
  objectiveOf("reach", { tile: id, carrying: id.optional(), escorting: id.optional() }),
  /** Monsters or things, of any kind unless one is named. */
  objectiveOf("kill", { count, monster: id.optional() }),
  /** So many rounds end. Each step of the match's length adds `perLength`. */
  objectiveOf("last", { rounds: between(1, 200), perLength: between(0, 5).optional() }),
  /** So many rounds end with a survivor standing in a room. */
  objectiveOf("hold", { tile: id, rounds: between(1, 200) }),
  objectiveOf("work", { site: id, count }),
  /** A survivor stands in a room that holds no monster. */
  objectiveOf("clear", { tile: id }),
  /** No door of a room is open or merely closed, no survivor is in it, and any `monster` is. */
  objectiveOf("seal", { tile: id, monster: id.optional() }),
]);

function causeOf<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return z.strictObject({ type: z.literal(type), ...fields });
}

const cause = z.discriminatedUnion("type", [
  causeOf("setUp", {}),
  /** That round begins, counted from the start or from when an objective was met. */
  causeOf("round", { round: between(1, 200), since: id.optional() }),
  /** With a label, the Dread track shows it coming. */
  causeOf("dread", { level: scaled(between(1, 1000)), label: name.optional() }),
  causeOf("laid", { tile: id.optional() }),
  causeOf("entered", { tile: id.optional() }),
  causeOf("taken", { item: id }),
  causeOf("killed", { monster: id }),
  causeOf("met", { objective: id }),
]);

/** It fires once, or with `repeats` at every multiple of its round or level, and for every room, item or kill. */
const trigger = z.strictObject({
  on: cause,
  /** What comes about before this objective is met passes with no effect. */
  after: id.optional(),
  /** It fires no more once this objective is met. */
  until: id.optional(),
  /** It is left out of a match that fewer survivors began. */
  fromParty: between(MIN_PARTY, MAX_PARTY).optional(),
  repeats: flag,
  effects,
});

/** What a player chooses a mission by. It plays no part in a match. */
const listing = z.strictObject({
  place: name,
  /** At the standard length. */
  minutes: between(5, 240),
  /** How much it asks of its players, at any difficulty. */
  rating: between(1, MAX_RATING),
});

export const mission = z.strictObject({
  name,
  look: missionLook,
  listing: listing.optional(),
  /** What wins, in a sentence. */
  goal: sentence,
  briefing: z.array(sentence).max(8),
  /** The rule that explains it. */
  rule: between(1, 99),
  /** The tiles that are laid before play, of which the first has the starting squares, and those to draw. */
  map: z.strictObject({ layout: z.array(placedTile).min(1).max(MAX_LAID), pack: tilePack.optional() }),
  objectives: z.array(objective).min(1).max(20),
  /** Rule 45: each survivor who gets out wins alone. */
  areRivals: flag,
  /** It is lost with more `deaths` than this, with any of the bystanders to `protect`, or as `lastRound` ends. */
  losing: z.strictObject({
    deaths: scaled(between(0, 20)).optional(),
    protect: z.array(id).max(6).optional(),
    lastRound: between(1, 200).optional(),
  }),
  triggers: z.array(trigger).max(60),
  /** For the log, for the result, and for why the Horde won. `summary` may hold {saved}, {all} and {names}. */
  endings: z.strictObject({ victory: sentence, summary: sentence, defeat: sentence }),
  /** On top of the pack's rules and difficulty, in this order. */
  rules: rulesPatch.optional(),
  difficulties: byDifficulty.optional(),
});

export type Cell = Readonly<z.infer<typeof cell>>;
export type TilePack = z.infer<typeof tilePack>;
export type Objective = z.infer<typeof objective>;
export type ObjectiveOf<Type extends Objective["type"]> = Extract<Objective, { type: Type }>;
export type Cause = z.infer<typeof cause>;
export type Trigger = z.infer<typeof trigger>;
export type Mission = z.infer<typeof mission>;

/** The objectives that will do for this one, itself among them. */
export function waysTo(objectives: readonly Objective[], goal: Objective): Objective[] {
  return goal.either ? objectives.filter(({ either }) => either === goal.either) : [goal];
}

/** How many of a party must get out. */
export function escapesFor(party: number, count: ObjectiveOf<"leave">["count"]): number {
  if (count === "all") return party;
  return count === "half" ? Math.ceil(party / 2) : valueFor(party, count);
}
