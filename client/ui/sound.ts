import { preferences } from "./preferences.ts";

/** ZzFX's parameters in its own order: volume, randomness, frequency, attack, sustain, release, shape... */
export type Sound = readonly (number | undefined)[];

/** A sound of the board, for a player who is looking at it. */
export function playSound(sound: Sound): void {
  if (!document.hidden) playAlert(sound);
}

/** A sound that is heard from another tab too. */
export function playAlert(sound: Sound): void {
  // ZzFX opens its audio context as it loads, and one opened before the first click would stay silent.
  if (preferences.muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  import("zzfx")
    .then(({ zzfx }) => zzfx(...sound))
    .catch(() => {
      // A browser without audio plays the game in silence.
    });
}
