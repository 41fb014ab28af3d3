export const MAX_RATING = 3;

/** One of a game's ready-made missions. */
export interface MissionListing<Options extends object = object> {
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
  /** The options that choose it at each difficulty, the easiest first. */
  readonly difficulties: readonly { readonly id: string; readonly options: Partial<Options> }[];
}

export interface Missions<Options extends object, Lineup> {
  /** In the order that they are offered. */
  readonly list: readonly MissionListing<Options>[];
  /** What a seat has beaten by winning with this lineup, if anything. */
  beatenBy(options: Options, lineup: Lineup): { readonly id: string; readonly difficulty: string } | undefined;
}
