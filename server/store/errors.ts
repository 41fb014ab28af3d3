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

/** The store as a whole is unreachable, locked, full or read-only. No one query is at fault. */
export class Outage extends StoreDown {}

/** The connection was lost between asking for a commit and hearing of it. */
export class InDoubt extends StoreDown {}

/** Marks a failure as the store's, so that the player can be told what it was. */
export function blameStore(error: unknown): never {
  throw error instanceof Conflict || error instanceof StoreDown
    ? error
    : new StoreDown("The store failed", { cause: error });
}

const SQLITE_OUTAGE_CODES = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN)/;

export function isOutage(error: unknown): boolean {
  if (error instanceof StoreDown) return error instanceof Outage || isOutage(error.cause);
  return error instanceof Error && SQLITE_OUTAGE_CODES.test((error as NodeJS.ErrnoException).code ?? "");
}

/** Whether it came from either database. Only PostgreSQL's errors have a severity. */
export function isStoreError(error: unknown): boolean {
  return (
    error instanceof StoreDown ||
    (error instanceof Error && (error.name === "SqliteError" || "severity" in error))
  );
}

/** What went wrong underneath, in the driver's own words. */
export function rootCause(error: unknown): string {
  const { cause, message, code } = error as NodeJS.ErrnoException;
  return error instanceof StoreDown && cause ? rootCause(cause) : message || String(code);
}
