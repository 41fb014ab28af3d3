import { preferences } from "./preferences.ts";

/** ZzFX's parameters in its own order: volume, randomness, frequency, attack, sustain, release, shape... */
export type Sound = readonly (number | undefined)[];

/** Making a sound takes longer than drawing a frame, so each is made once. */
const samples = new WeakMap<Sound, ArrayLike<number>>();

/** A sound of the board, for a player who is looking at it. */
export function playSound(sound: Sound): void {
  if (!document.hidden) playAlert(sound);
}

/** A sound that is heard from another tab too. */
export function playAlert(sound: Sound): void {
  // ZzFX opens its audio context as it loads, and one opened before the first click would stay silent.
  if (preferences.muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  import("zzfx")
    .then(({ ZZFX }) => {
      const made = samples.get(sound) ?? ZZFX.buildSamples(...sound);
      samples.set(sound, made);
      ZZFX.playSamples([made]);
    })
    .catch(() => {
      // A browser without audio plays the game in silence.
    });
}
