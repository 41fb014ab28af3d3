import { times } from "../../util/collections.ts";
import type { Dice } from "../dice.ts";

function spelled(value: unknown): string {
  return Array.isArray(value) ? value.join(", ") || "none" : String(value ?? "none");
}

/** Says how a value or a list in an event is not what it should be, if it is not. `source` knows better. */
export function differs(
  what: string,
  shown: unknown,
  due: unknown,
  source = "the seed gives",
): string | undefined {
  if (JSON.stringify(shown) === JSON.stringify(due)) return undefined;
  return `it shows ${what} as ${spelled(shown)}, but ${source} ${spelled(due)}`;
}

export function differsFromDice(what: string, shown: unknown, due: unknown): string | undefined {
  return differs(what, shown, due, "its dice give");
}

/** Rolls `count` dice again, and compares them with those shown. */
export function differentRoll(
  what: string,
  shown: readonly number[],
  count: number,
  dice: Dice,
): string | undefined {
  return differs(
    what,
    shown,
    times(count, () => dice.roll()),
  );
}
