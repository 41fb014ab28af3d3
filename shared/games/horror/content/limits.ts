/**
 * How many of each a pack can hold, with those of its base. Nightfall has under a third of each. The bounds
 * of each list and number stand beside its field, and those of any document in `shared/engine/pack-limits.ts`.
 */
export const MAX_ENTRIES = {
  survivors: 100,
  talents: 100,
  monsters: 100,
  shapes: 100,
  items: 200,
  decks: 100,
  events: 100,
  sites: 200,
  tiles: 500,
  missions: 40,
} as const;

/** In one mission and the cards that it brings into play. Each match stores those, and sends them to every player. */
export const MAX_MISSION_VALUES = 12_000;

/** The sum of that over a pack's missions. Without it, missions that share their cards would multiply the checks' cost. */
export const MAX_VALUES_IN_PLAY = 100_000;

/** In one mission. The Horde searches for a route to each survivor, so their number multiplies its turn's cost. */
export const MAX_BYSTANDERS = 6;

/** Rule 57: what bounds a match, whatever its pack says. */
export const MATCH_LIMITS = {
  /** Time runs out as this one ends, so that a match ends even if nobody can win or lose it. */
  rounds: 500,
  /** That a survivor has at once. */
  ap: 32,
  /** Once a match has had this many, effects give no more. */
  items: 500,
  /** With this many waiting to stand up, no more stalkers are heard. */
  lurkers: 100,
} as const;
