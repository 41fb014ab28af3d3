import { effect, type Signal, signal } from "@preact/signals";
import { readStorage, writeStorage } from "../platform/storage.ts";

/** The first choice is the default. */
const CHOICES = {
  speed: [1, 2, 3],
  /** "system" follows the browser's own setting. */
  motion: ["system", "reduced", "full"],
  /** Of the squares that no light falls on. */
  brightness: ["dark", "dim", "bright"],
  muted: [false, true],
  /** Whether a board plays its background sound, unless all sound is muted. */
  ambience: [true, false],
  textBoard: [false, true],
  /** Whether a key of one character, pressed by itself, is a shortcut. */
  letterKeys: [true, false],
} as const;

export type Preference = keyof typeof CHOICES;
type Choice<Name extends Preference> = (typeof CHOICES)[Name][number];

function storedPreference<Name extends Preference>(name: Name): Signal<Choice<Name>> {
  const choices: readonly Choice<Name>[] = CHOICES[name];
  const stored = choices.find((choice) => String(choice) === readStorage(name));
  const chosen = signal(stored ?? CHOICES[name][0]);
  chosen.subscribe((choice) => {
    if (String(choice) !== (readStorage(name) ?? String(CHOICES[name][0])))
      writeStorage(name, String(choice));
  });
  return chosen;
}

/** The player's settings. Each is written to local storage when it changes. */
export const preferences = {
  speed: storedPreference("speed"),
  motion: storedPreference("motion"),
  brightness: storedPreference("brightness"),
  muted: storedPreference("muted"),
  ambience: storedPreference("ambience"),
  textBoard: storedPreference("textBoard"),
  letterKeys: storedPreference("letterKeys"),
};

const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

export function prefersReducedMotion(): boolean {
  const { value } = preferences.motion;
  return value === "system" ? matchMedia(REDUCED_MOTION).matches : value === "reduced";
}

/** Mirrors `prefersReducedMotion` to `data-reduced-motion` on the root. Returns a function that stops it. */
export function syncReducedMotion(): () => void {
  const mark = () =>
    void document.documentElement.toggleAttribute("data-reduced-motion", prefersReducedMotion());
  const device = matchMedia(REDUCED_MOTION);
  device.addEventListener("change", mark);
  const stop = effect(mark);
  return () => {
    stop();
    device.removeEventListener("change", mark);
  };
}
