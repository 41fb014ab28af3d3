import { computed, signal } from "@preact/signals";
import type { Action } from "../../shared/protocol/match.ts";

/** The last page of actions with a version below `before`. It is empty if it could not be fetched. */
type FetchPage = (before: number) => Promise<readonly Action[]>;

/** The actions of a match that this page has received, live or by fetching. */
export class MatchLog {
  readonly #known = new Map<number, Action>();
  readonly #fetchPage: FetchPage;
  readonly #shown = signal<readonly Action[]>([]);
  readonly #hasFailed = signal(false);
  #restores = 0;
  /** The version that it was last asked to show. */
  #latest = 0;

  /** Oldest first, with no gap: whatever lies before a gap is held back until the gap is filled. */
  readonly actions = computed(() => this.#shown.value);
  readonly hasOlder = computed(() => (this.#shown.value[0]?.version ?? 1) > 1);
  /** Whether the page that was last asked for did not come. */
  readonly hasFailed = computed(() => this.#hasFailed.value);

  constructor(fetchPage: FetchPage) {
    this.#fetchPage = fetchPage;
  }

  add(action: Action): void {
    if (!this.#known.has(action.version)) this.#known.set(action.version, action);
  }

  /** Drops the action with this version and all later ones, which a restore has replaced. */
  forgetFrom(first: number): void {
    this.#restores++;
    for (const version of this.#known.keys()) if (version >= first) this.#known.delete(version);
    this.#shown.value = [];
  }

  /** The actions after one version and up to a later one, or undefined if any were missed. */
  between(from: number, to: number): Action[] | undefined {
    const run = this.#runEndingAt(to, from);
    return run.length === to - from ? run : undefined;
  }

  /** The events that lead from one version to a later one, or none if any were missed or taken back. */
  eventsBetween(from: number, to: number): Action["events"] {
    const run = this.between(from, to) ?? [];
    return run.some(({ undo }) => undo) ? [] : run.flatMap((action) => action.events);
  }

  /** Shows the log up to this version, asking for its last page if that was missed. */
  async showUpTo(version: number): Promise<void> {
    this.#latest = version;
    if (this.#known.has(version)) this.#show(version);
    else await this.#fetch(version + 1, () => this.#show(version));
  }

  /** If not even the last page came, it asks for that again. */
  async loadOlder(): Promise<void> {
    const [oldest] = this.#shown.peek();
    if (!oldest) return this.#hasFailed.peek() ? this.showUpTo(this.#latest) : undefined;
    await this.#fetch(oldest.version, () => {
      // Each change of the log can trigger another fetch, so a failed fetch must not count as a change.
      if (this.#known.has(oldest.version - 1)) this.#show(oldest.version);
    });
  }

  /** Ignores a page that was asked for before a restore, as its versions may be gone or mean other actions. */
  async #fetch(before: number, onAdded: () => void): Promise<void> {
    const restores = this.#restores;
    this.#hasFailed.value = false;
    const page = await this.#fetchPage(before);
    if (restores !== this.#restores) return;
    this.#hasFailed.value = before > 1 && page.length === 0;
    for (const action of page) this.add(action);
    onAdded();
  }

  #show(version: number): void {
    // A page may arrive after later actions have been shown.
    this.#shown.value = this.#runEndingAt(Math.max(version, this.#shown.peek().at(-1)?.version ?? 0), 0);
  }

  #runEndingAt(last: number, after: number): Action[] {
    const run: Action[] = [];
    for (let version = last; version > after; version--) {
      const action = this.#known.get(version);
      if (!action) break;
      run.push(action);
    }
    return run.reverse();
  }
}
