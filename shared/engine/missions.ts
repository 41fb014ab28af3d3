export const MAX_RATING = 3;

/** One of a game's own missions. */
export interface MissionListing {
  /** No two games share one. */
  readonly id: string;
  readonly name: string;
  /** What wins, in a sentence. */
  readonly goal: string;
  readonly place: string;
  /** The name of the rules that it is played by. */
  readonly rules: string;
  readonly minutes: number;
  /** How much it asks of its players, from 1 to `MAX_RATING`. */
  readonly rating: number;
  /** The easiest first, each with the options of a match of it. */
  readonly difficulties: readonly { readonly id: string; readonly options: object }[];
}

export interface Missions<G extends { options: object; lineup: unknown }> {
  /** In the order that they are offered. */
  readonly list: readonly MissionListing[];
  /** What a seat has beaten by winning with this lineup, if anything. */
  beatenBy(
    options: G["options"],
    lineup: G["lineup"],
  ): { readonly id: string; readonly difficulty: string } | undefined;
}
