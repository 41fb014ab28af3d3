import { computed, type ReadonlySignal } from "@preact/signals";
import { easeOut } from "./geometry.ts";
import { type Timed, Timeline } from "./timeline.ts";

const WIND_UP: Timed = { duration: 250 };

/** The fraction of the distance to its target that an attacker draws back before its lunge. */
export const DRAW_BACK = 0.18;

export interface WindUpFrame<Intent> {
  readonly intent: Intent;
  /** Eases from 0 to 1, and stays there until the outcome comes. */
  readonly progress: number;
}

/** Animates the start of an intent whose outcome only the server knows, once the board's clips have played. */
export class WindUp<Intent> {
  readonly now: ReadonlySignal<WindUpFrame<Intent> | undefined>;

  /** Not the board's, where the outcome would have to queue behind it. */
  readonly #timeline = new Timeline<Timed>(() => {});
  readonly #intent: ReadonlySignal<Intent | undefined>;

  constructor(awaited: ReadonlySignal<Intent | undefined> | undefined, playing: ReadonlySignal<boolean>) {
    this.#intent = computed(() => (playing.value ? undefined : awaited?.value));
    this.now = computed(() => {
      const intent = this.#intent.value;
      return intent && { intent, progress: easeOut(this.#timeline.now.value?.progress ?? 1) };
    });
  }

  /** Returns a function that stops it. */
  start(): () => void {
    return this.#intent.subscribe((intent) => {
      this.#timeline.skip();
      if (intent) this.#timeline.add([WIND_UP]);
    });
  }
}
