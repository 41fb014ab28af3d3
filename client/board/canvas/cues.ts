/** Jolts the picture. What lies under the pointer stays where it is. */
interface Shake {
  readonly kind: "shake";
  /** How far it strays, in board units. */
  readonly reach: number;
  /** In milliseconds. */
  readonly duration: number;
}

/** An effect that runs by itself once it is started. It is decoration, so no fact may depend on one. */
export type Cue = Shake;

/** Carries cues from a game to the renderer, which drops them while hidden or with reduced motion. */
export class Cues {
  readonly #listeners = new Set<(cue: Cue) => void>();

  send(cue: Cue): void {
    for (const listener of this.#listeners) listener(cue);
  }

  listen(listener: (cue: Cue) => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }
}
