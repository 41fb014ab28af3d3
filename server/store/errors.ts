/** Something else has written the match since it was read. */
export class Conflict extends Error {}

/** A queue on another node has seated this player since they joined the one that is writing. */
export class MatchedAlready extends Conflict {
  readonly player: string;

  constructor(player: string) {
    super(`Player ${player} has been matched already`);
    this.player = player;
  }
}

export class StoreDown extends Error {}

/** The connection was lost between asking for a commit and hearing of it. */
export class InDoubt extends StoreDown {}

/** Marks a failure as the store's, so that the player can be told what it was. */
export function blameStore(error: unknown): never {
  throw error instanceof Conflict || error instanceof StoreDown
    ? error
    : new StoreDown("The store failed", { cause: error });
}
