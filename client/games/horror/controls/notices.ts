import { signal } from "@preact/signals";

/** One that is older than this makes way for any new one. */
const STALE_MS = 10_000;
/** A press sooner than this was meant for the board, and leaves a notice to be read. */
const READING_MS = 2_500;

/** The latest notices of one kind. They have no timer, so a player who looked away still finds them. */
export class Notices<Notice extends object> {
  readonly shown = signal<readonly (Notice & { readonly at: number })[]>([]);
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  add(notices: readonly Notice[], at = performance.now()): void {
    if (notices.length === 0) return;
    const recent = this.shown.peek().filter((each) => at - each.at < STALE_MS);
    this.shown.value = [...recent, ...notices.map((each) => ({ ...each, at }))].slice(-this.#most);
  }

  /** Takes away those that there has been time to read. */
  dismiss(now = performance.now()): void {
    const unread = this.shown.peek().filter(({ at }) => now - at < READING_MS);
    if (unread.length < this.shown.peek().length) this.shown.value = unread;
  }

  clear(): void {
    this.shown.value = [];
  }
}
