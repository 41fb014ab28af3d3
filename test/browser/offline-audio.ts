import { seededRandom } from "../../client/games/horror/art/random.ts";
import { heardBy } from "../../client/games/horror/sound/hearing.ts";
import { Mixer } from "../../client/games/horror/sound/mixer.ts";
import * as voices from "../../client/games/horror/sound/voices.ts";

/* Runs in the page: renders the board's audio graph without playing it, and measures the result. */

const RATE = 24_000;
const LISTENER = { x: 0, y: 0, halfWidth: 6 };

const decibels = (power: number) => 10 * Math.log10(power);
const meanSquare = (samples: Float32Array) =>
  samples.reduce((sum, each) => sum + each ** 2, 0) / samples.length;

function flatten(tree, path = []) {
  if (Array.isArray(tree)) return [[path.join("."), tree]];
  return Object.entries(tree).flatMap(([name, branch]) => flatten(branch, [...path, name]));
}

const VOICES = Object.fromEntries(flatten(voices));

/** Levels are in decibels below full scale, over the time from `skip` on. */
async function measure(ambience, seconds, skip, play) {
  Math.random = seededRandom("sound");
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  play(new Mixer(context, ambience), context);
  const buffer = await context.startRendering();
  const [left, right] = [0, 1].map((channel) => buffer.getChannelData(channel).subarray(skip * RATE));
  const slopes = left.slice(1).map((sample, index) => sample - left[index]);
  return {
    peak: 2 * decibels([...left, ...right].reduce((most, each) => Math.max(most, Math.abs(each)), 0)),
    level: decibels((meanSquare(left) + meanSquare(right)) / 2),
    balance: decibels(meanSquare(right) / meanSquare(left)),
    /** The root mean square of its frequencies, in hertz. */
    pitch: (Math.sqrt(meanSquare(slopes) / meanSquare(left)) * RATE) / (2 * Math.PI),
  };
}

window.offline = {
  names: Object.keys(VOICES),
  bed: (ambience, mood) => measure(ambience, 4, 2, (mixer) => mixer.setMood(mood)),
  /** From a time after the mood has changed. */
  changedBed: (from, to, after) =>
    measure("rain", 1 + after + 1, 1 + after, (mixer, context) => {
      mixer.setMood(from);
      context.suspend(1).then(() => {
        mixer.setMood(to);
        context.resume();
      });
    }),
  voices: (names, at = LISTENER, mood = undefined) =>
    measure("rain", 1.5, 0, (mixer) => {
      mixer.setMood(mood);
      const cues = names.map((name) => ({ voice: VOICES[name], at, when: 0 }));
      // The limiter takes a moment to settle after the graph starts.
      for (const cue of heardBy(LISTENER, cues)) mixer.sound(cue, 0.3);
    }),
};
