import { computed, effect, signal } from "@preact/signals";
import { centreOf } from "../../../board/geometry.ts";
import type { Camera } from "../../../board/viewport/camera.ts";
import { preferences } from "../../../ui/preferences.ts";
import { audio } from "../../../ui/sound.ts";
import type { Controls } from "../controls/controls.ts";
import { boardBounds } from "../layout.ts";
import type { Clip } from "../scene/clips.ts";
import type { Listener } from "./hearing.ts";
import type { Mixer } from "./mixer.ts";
import { moodOf } from "./mood.ts";

/** In squares. */
const TEXT_HALF_WIDTH = 6;

/** Decides when a board is heard. The code that makes the sound is fetched once there may be any. */
export class Soundtrack {
  readonly #controls: Controls;
  readonly #camera: Camera;
  /** Undefined while the board is silent. It resolves with undefined if the browser cannot play it. */
  readonly #mixer = signal<Promise<Mixer | undefined> | undefined>(undefined);

  constructor(controls: Controls, camera: Camera) {
    this.#controls = controls;
    this.#camera = camera;
  }

  /** Returns a function that stops it. */
  start(): () => void {
    const { session, clip } = this.#controls;
    const isHidden = signal(document.hidden);
    const noteVisibility = () => (isHidden.value = document.hidden);
    document.addEventListener("visibilitychange", noteVisibility);

    const stopMixing = effect(() => {
      const context = isHidden.value ? undefined : audio.value;
      const mixer = context && this.#open(context);
      this.#mixer.value = mixer;
      return () => void mixer?.then((opened) => opened?.close());
    });
    const shown = computed(() => clip.value?.after ?? session.table.value);
    const stopFollowing = effect(() => {
      if (!this.#mixer.value) return;
      const isSilent = !preferences.ambience.value || session.paused?.value || shown.value.winner;
      const mood = isSilent ? undefined : moodOf(shown.value);
      void this.#mixer.value.then((mixer) => mixer?.setMood(mood));
    });
    return () => {
      stopFollowing();
      stopMixing();
      this.#mixer.value = undefined;
      document.removeEventListener("visibilitychange", noteVisibility);
    };
  }

  play(clips: readonly Clip[]): void {
    void this.#mixer.peek()?.then((mixer) => {
      // A suspended context would keep its sounds, and play them all at once when it is resumed.
      if (audio.peek()?.state === "running") mixer?.play(clips, this.#listener(), preferences.speed.peek());
    });
  }

  #open(context: AudioContext): Promise<Mixer | undefined> {
    const { ambience = "rain" } = this.#controls.session.table.peek().content.mission.look;
    return import("./mixer.ts").then(({ Mixer }) => new Mixer(context, ambience)).catch(() => undefined);
  }

  /** The text board has no camera, so it is heard from the player's survivor, with north ahead. */
  #listener(): Listener {
    const { asText, mover, session } = this.#controls;
    const size = this.#camera.size.peek();
    if (asText.peek() || size.width === 0) {
      const { x, y } = mover.peek() ?? centreOf(boardBounds(session.table.peek()));
      return { x, y, halfWidth: TEXT_HALF_WIDTH };
    }
    const middle = this.#camera.toBoard(centreOf({ x: 0, y: 0, ...size }));
    return { ...middle, halfWidth: size.width / 2 / this.#camera.view.peek().scale };
  }
}
