import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Frame } from "../../../board/timeline.ts";
import { BREACH, type Clip, type Entrance, entranceOf } from "./clips.ts";

/** Long enough to read a name and a line. */
const SHOWN_MS = 4_500;

/** The entrance whose title card is up. Only a clip brings one, so a reload or a jump in a replay does not. */
export class EntranceTitle {
  readonly shown = signal<Entrance | undefined>(undefined);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Shows each entrance that plays as far as its breach. Returns a function that stops it. */
  follow(now: ReadonlySignal<Frame<Clip> | undefined>): () => void {
    const breached = computed(() => (now.value && now.value.progress >= BREACH ? now.value.clip : undefined));
    const stop = breached.subscribe((clip) => clip && this.show(clip));
    return () => {
      stop();
      this.dismiss();
    };
  }

  /** Does nothing unless the clip is an entrance. */
  show(clip: Clip): void {
    const entrance = entranceOf(clip);
    if (!entrance) return;
    this.dismiss();
    this.shown.value = entrance;
    this.#timer = setTimeout(() => this.dismiss(), SHOWN_MS);
  }

  dismiss(): void {
    clearTimeout(this.#timer);
    this.shown.value = undefined;
  }
}
