/**
 * - `query`: one statement failed, and the store is working.
 * - `unavailable`: the store is locked, full or read-only.
 * - `disconnected`: the connection is gone and nothing was committed, so a new one may succeed.
 * - `in-doubt`: the connection was lost during a commit, which may have landed.
 */
type StoreErrorKind = "query" | "unavailable" | "disconnected" | "in-doubt";

/** Every failure of a query. Only the drivers' adapters, `store/sqlite.ts` and `store/postgres.ts`, classify one. */
export class StoreError extends Error {
  readonly kind: StoreErrorKind;
  /** The driver's code. */
  readonly code: string | undefined;

  constructor(kind: StoreErrorKind, cause: unknown) {
    super(messageOf(cause), { cause });
    this.kind = kind;
    this.code = (cause as NodeJS.ErrnoException).code;
  }
}

/** Whether the store as a whole has failed, and not just one query. */
export function isOutage(error: unknown): error is StoreError {
  return error instanceof StoreError && error.kind !== "query";
}

export function isInDoubt(error: unknown): boolean {
  return error instanceof StoreError && error.kind === "in-doubt";
}

/** A connection that fails at several addresses has a code, but no message. */
export function messageOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}
