/** A JSON document of cards and missions that players can make. Its game's `PackFormat` knows the rest of its shape. */
export interface Pack {
  readonly id: string;
  readonly name: string;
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
  /** For the text editors of those who write a pack by hand. */
  jsonSchema(): object;
}
