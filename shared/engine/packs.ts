/** The longest chain of copies that a pack names. */
export const MAX_CREDITS = 20;

/** A published version that a pack was copied from. */
export interface Credit {
  /** On the server that published it. */
  readonly id?: string | undefined;
  readonly name: string;
  readonly author: string;
}

/** One of a pack's missions, as a page shows it. */
export interface PackMission<Cover extends object = object> {
  readonly id: string;
  readonly name: string;
  /** What wins, in a sentence. */
  readonly goal: string;
  /** Those of a table that plays it. */
  readonly options: object;
  /** What its picture is drawn from. */
  readonly cover: Cover;
}

/** What a finished match adds to the figures of its pack. */
export interface PackPlay {
  readonly mission: string;
  readonly difficulty: string;
  /** Whether the players beat the game. Undefined if the match says nothing of how hard the mission is as written. */
  readonly isWon: boolean | undefined;
}

/** A JSON document of cards and missions that players can make. Its game's `PackFormat` knows the rest of its shape. */
export interface Pack {
  readonly id: string;
  readonly name: string;
  /** What it was copied from, the nearest first. */
  readonly credits?: readonly Credit[] | undefined;
}

/** How one game's packs are read. A match is played from one with `Game.withPack`. */
export interface PackFormat<P extends Pack = Pack> {
  readonly game: string;
  /** Our own, by id. */
  readonly builtIn: Readonly<Record<string, P>>;
  /**
   * The whole pack, which no longer depends on one that it builds on. Throws `Refused`, with the place and the
   * cause, unless it can be played.
   */
  read(document: unknown): P;
  /** There is at least one. */
  missionsOf(pack: P): PackMission[];
  /** For the text editors of those who write a pack by hand. */
  jsonSchema(): object;
}
