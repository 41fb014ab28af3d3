import { pick } from "./dice.ts";

/* For tests that play random matches. A match is a list of moments: `events`, and the `table` they left. */

export const eventsOf = (moments) => moments.flatMap(({ events }) => events);
export const throughJson = (value) => JSON.parse(JSON.stringify(value));

export function deepFreeze(value) {
  if (typeof value !== "object" || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** A legal intent, with each type as likely as the next. */
export function anyIntent(game, table, seat, random) {
  const legal = game.legalIntents(table, seat);
  const type = pick([...new Set(legal.map((intent) => intent.type))], random);
  return pick(
    legal.filter((intent) => intent.type === type),
    random,
  );
}
