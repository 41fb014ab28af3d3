import { computed, signal } from "@preact/signals";
import { preferences } from "./preferences.ts";

/** ZzFX's parameters in its own order: volume, randomness, frequency, attack, sustain, release, shape... */
export type Sound = readonly (number | undefined)[];

/** Making a sound takes longer than drawing a frame, so each is made once. */
const samples = new WeakMap<Sound, ArrayLike<number>>();

const opened = signal<AudioContext | undefined>(undefined);

/** The page's one audio context. Undefined until the first gesture, and while the sound is muted. */
export const audio = computed(() => (preferences.muted.value ? undefined : opened.value));

/**
 * Safari starts audio only inside a gesture's handler, and suspends it again after a call or a locked
 * screen. So every gesture resumes it, unless the sound is off.
 */
export function unlockAudioOnGesture(): void {
  function unlock() {
    if (preferences.muted.peek() || !("AudioContext" in window)) return;
    opened.value ??= new AudioContext();
    if (opened.value.state !== "running") opened.value.resume().catch(ignore);
  }
  for (const gesture of ["click", "keydown", "touchend"])
    addEventListener(gesture, unlock, { passive: true });
}

/** Silent while the tab is hidden. */
export function playSound(sound: Sound): void {
  if (!document.hidden) playAlert(sound);
}

/** Plays even while the tab is hidden. */
export function playAlert(sound: Sound): void {
  const context = audio.peek();
  if (!context) return;
  import("zzfx")
    .then(({ ZZFX }) => {
      // ZzFX opens a context of its own as it loads, which is outside any gesture.
      if (ZZFX.audioContext !== context) ZZFX.audioContext.close().catch(ignore);
      ZZFX.audioContext = context;
      // A suspended context would keep its sounds, and play them all at once when it is resumed.
      if (context.state !== "running") return;
      const made = samples.get(sound) ?? ZZFX.buildSamples(...sound);
      samples.set(sound, made);
      ZZFX.playSamples([made]);
    })
    .catch(ignore);
}

function ignore(): void {
  // A browser without audio plays the game in silence.
}
