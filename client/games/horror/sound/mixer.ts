import type { Ambience } from "../../../../shared/games/horror/content/looks.ts";
import { sum } from "../../../../shared/util/collections.ts";
import { lerp } from "../../../board/geometry.ts";
import type { Clip } from "../scene/clips.ts";
import { Bed } from "./bed.ts";
import { bufferOf, noise } from "./buffers.ts";
import { soundCuesOf } from "./cues.ts";
import { type HeardCue, heardBy, type Listener } from "./hearing.ts";
import type { Mood } from "./mood.ts";
import { playVoice } from "./voice.ts";

/** How long the echo of each kind of place lasts, in seconds. */
const ECHO_SECONDS: Record<Ambience, number> = { rain: 0.7, hum: 1, drips: 1.8 };
const ECHO_GAIN = 0.45;
const VOICE_GAIN = 0.15;
/** In seconds. A sound that was due in the past would lose its attack. */
const LEAD = 0.015;
/** The clips of one action are heard within this time. */
const LONGEST_MS = 2_500;

/** The audio graph of one board: voices with their echo, and the bed, through a limiter. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #ambience: Ambience;
  readonly #limiter: DynamicsCompressorNode;
  readonly #echo: ConvolverNode;
  #bed: Bed | undefined;

  constructor(context: BaseAudioContext, ambience: Ambience) {
    this.#context = context;
    this.#ambience = ambience;
    this.#limiter = new DynamicsCompressorNode(context, {
      threshold: -10,
      knee: 4,
      ratio: 20,
      attack: 0.001,
    });
    this.#limiter.connect(context.destination);
    const seconds = ECHO_SECONDS[ambience];
    const tail = (time: number) => noise() * (1 - time / seconds) ** 4;
    this.#echo = new ConvolverNode(context, { buffer: bufferOf(seconds, context.sampleRate, [tail, tail]) });
    this.#echo.connect(new GainNode(context, { gain: ECHO_GAIN })).connect(this.#limiter);
  }

  /** Plays the sounds of some clips, one clip after another. */
  play(clips: readonly Clip[], listener: Listener, speed: number): void {
    const rate = Math.max(speed, sum(clips.map(({ duration }) => duration)) / LONGEST_MS);
    let start = 0;
    for (const clip of clips) {
      const seconds = clip.duration / rate / 1000;
      for (const cue of heardBy(listener, soundCuesOf(clip))) this.sound(cue, start + cue.when * seconds);
      start += seconds;
    }
  }

  /** With distance a sound loses its highs, and more of it is echo. */
  sound({ voice, pan, gain }: HeardCue, delay: number): void {
    const context = this.#context;
    const input = new BiquadFilterNode(context, {
      frequency: lerp(0.04, 0.7, gain ** 3) * (context.sampleRate / 2),
    });
    const muffled = input.connect(new GainNode(context, { gain: VOICE_GAIN * Math.sqrt(gain) }));
    muffled.connect(this.#echo);
    muffled
      .connect(new GainNode(context, { gain: Math.sqrt(gain) }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(this.#limiter);
    playVoice(voice, input, context.currentTime + LEAD + delay);
  }

  /** Starts the bed or changes it. Without a mood it stops. */
  setMood(mood: Mood | undefined): void {
    if (!mood) {
      this.#bed?.stop();
      this.#bed = undefined;
    } else if (this.#bed) this.#bed.follow(mood);
    else this.#bed = new Bed(this.#limiter, this.#ambience, mood);
  }

  /** Silences everything at once, even what is yet to begin. */
  close(): void {
    this.setMood(undefined);
    this.#limiter.disconnect();
  }
}
