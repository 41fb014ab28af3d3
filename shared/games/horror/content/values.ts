import { z } from "zod";
import { mapValues } from "../../../util/collections.ts";
import { UNPRINTABLE, VISIBLE } from "../../../util/text.ts";

/** Words that stand where an id could, and keys that every object inherits. */
const isReserved = (word: string) => word === "horde" || word === "survivor" || word in {};

/** It has no hyphen, which marks the number of a monster or an item on the table: "zombie-3". */
export const id = z
  .string()
  .regex(/^[a-z][a-zA-Z0-9]{0,29}$/, "An id is up to 30 letters and digits, and starts with a small letter")
  .refine((word) => !isReserved(word), "That word cannot be an id");

export const text = (most: number) =>
  z
    .string()
    .min(1)
    .max(most)
    .refine((line) => line === "" || VISIBLE.test(line), "This cannot be blank")
    .refine(
      (line) => line.search(UNPRINTABLE) < 0,
      "This cannot hold a line break, a tab or an invisible control character",
    );

export const name = text(40);
export const sentence = text(300);

export const between = (least: number, most: number) => z.int().min(least).max(most);
export const dieFace = between(1, 6);
export const flag = z.literal(true).optional();

/** The most cards that the dice can shuffle. */
export const MAX_CARDS = 256;
/** Its cards' ids, one for each copy. */
export const deck = z.array(id).min(1).max(MAX_CARDS);

export const MIN_PARTY = 2;
export const MAX_PARTY = 6;
export const partySize = z.enum(["2", "3", "4", "5", "6"]);

/** One number, or one for each number of survivors that can begin a match. */
export function scaled(number: z.ZodNumber) {
  return z.union([number, z.record(partySize, number)]);
}

export type Scaled = z.infer<ReturnType<typeof scaled>>;

export function valueFor(party: number, value: Scaled): number {
  const size = String(Math.max(MIN_PARTY, Math.min(party, MAX_PARTY))) as z.infer<typeof partySize>;
  return typeof value === "number" ? value : value[size];
}

export function mapScaled(value: Scaled, change: (each: number) => number): Scaled {
  return typeof value === "number" ? change(value) : (mapValues(value, change) as Scaled);
}

/** For writing a pack: the values for two to six survivors. */
export function byParty(two: number, three: number, four: number, five: number, six: number): Scaled {
  return { 2: two, 3: three, 4: four, 5: five, 6: six };
}

/** For writing a pack: a deck, from how many copies it has of each card. */
export function copies(counts: Readonly<Record<string, number>>): string[] {
  return Object.entries(counts).flatMap(([card, count]) => Array<string>(count).fill(card));
}

/** Rounded, and at least 1. */
export function multiplied(value: Scaled, factor: number): Scaled {
  return mapScaled(value, (number) => Math.max(1, Math.round(number * factor)));
}

export const PLAN_SIZE = 11;
