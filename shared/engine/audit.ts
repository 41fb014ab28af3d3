import { type Dice, rollDice } from "./dice.ts";

function formatValue(value: unknown): string {
  return Array.isArray(value) ? value.join(", ") || "none" : String(value ?? "none");
}

/** Describes how a value in an event differs from the expected one, if it does. `source` names where that came from. */
export function mismatch(
  what: string,
  shown: unknown,
  expected: unknown,
  source = "the seed gives",
): string | undefined {
  if (JSON.stringify(shown) === JSON.stringify(expected)) return undefined;
  return `it shows ${what} as ${formatValue(shown)}, but ${source} ${formatValue(expected)}`;
}

export function diceMismatch(what: string, shown: unknown, expected: unknown): string | undefined {
  return mismatch(what, shown, expected, "its dice give");
}

/** Rolls `count` dice again, and compares them with those shown. */
export function rollMismatch(
  what: string,
  shown: readonly number[],
  count: number,
  dice: Dice,
): string | undefined {
  return mismatch(what, shown, rollDice(dice, count));
}
