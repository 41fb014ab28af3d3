import type { Ambience } from "../../../../shared/games/horror/content/looks.ts";
import { lerp } from "../../../board/geometry.ts";
import { bufferOf, noise } from "./buffers.ts";
import type { Mood } from "./mood.ts";

interface Tone {
  /** The drone's note, in hertz. */
  readonly root: number;
  /** The band of noise that is the air of the place. */
  readonly air: { readonly pitch: number; readonly focus: number; readonly gain: number };
  /** What is heard now and then: its sample at a time in its loop, and how long that is. */
  readonly detail: { readonly seconds: number; sample(time: number): number };
}

/** A note that is struck at time 0 and dies away at a rate, as its pitch slides by so many hertz a second. */
function struck(time: number, pitch: number, decay: number, slide = 0): number {
  if (time < 0 || time * decay > 8) return 0;
  const phase = (pitch + (slide * time) / 2) * time;
  return Math.min(1, time * 200) * Math.exp(-decay * time) * Math.sin(2 * Math.PI * phase);
}

const TONES: Record<Ambience, Tone> = {
  rain: {
    root: 55,
    air: { pitch: 2200, focus: 0.5, gain: 0.012 },
    // A wall clock.
    detail: { seconds: 2, sample: (time) => 0.3 * (struck(time, 1700, 160) + struck(time - 1, 1350, 160)) },
  },
  hum: {
    root: 61.7,
    air: { pitch: 370, focus: 14, gain: 0.09 },
    // A monitor in another ward.
    detail: {
      seconds: 5.3,
      sample: (time) => 0.3 * (struck(time - 1, 988, 14) + struck(time - 1.3, 988, 14)),
    },
  },
  drips: {
    root: 46.2,
    air: { pitch: 240, focus: 2, gain: 0.06 },
    detail: {
      seconds: 7.1,
      sample: (time) =>
        0.8 * struck(time - 0.6, 900, 40, 14_000) +
        0.25 * struck(time - 0.87, 900, 40, 14_000) +
        0.5 * struck(time - 3.4, 1250, 45, 16_000) +
        0.35 * struck(time - 4.9, 700, 35, 11_000),
    },
  },
};

const VOLUME = 0.65;

/** Time constants, in seconds. */
const GLIDE = 1.2;
const FADE_OUT = 0.08;

/** In hertz. Nothing in a loop is high, and fewer samples are quicker to make. */
const LOOP_RATE = 22_050;

const FIFTH = 1.5;
const TRITONE = Math.SQRT2;
const SEMITONE = 2 ** (1 / 12);

function heartbeat(time: number): number {
  const beat = (since: number) => struck(since, 62, 18, -70) + 0.35 * struck(since, 150, 35, -300);
  return beat(time) + 0.7 * beat(time - 0.27);
}

/** The background sound. It loops in the audio thread, so it needs no timer and no frames. */
export class Bed {
  readonly #context: BaseAudioContext;
  readonly #output: GainNode;
  readonly #sources: AudioScheduledSourceNode[] = [];
  /** Each parameter that follows the mood, with its value for one. */
  readonly #controls = new Map<AudioParam, (mood: Mood) => number>();

  constructor(destination: AudioNode, ambience: Ambience, mood: Mood) {
    const { context } = destination;
    const { root, air, detail } = TONES[ambience];
    this.#context = context;
    this.#output = new GainNode(context, { gain: 0 });
    this.#output.connect(destination);

    this.#addDrone(root);
    this.#addPulse(root);
    this.#addStrings(root);
    this.#addHeartbeat();
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency: air.pitch, Q: air.focus });
    this.#mix(this.#loop(3, noise).connect(band), () => air.gain);
    this.#mix(this.#loop(detail.seconds, detail.sample), () => 0.025);

    for (const [parameter, valueFor] of this.#controls) parameter.value = valueFor(mood);
    for (const source of this.#sources) source.start();
    this.#output.gain.setTargetAtTime(VOLUME, context.currentTime, GLIDE / 2);
  }

  follow(mood: Mood): void {
    for (const [parameter, valueFor] of this.#controls)
      parameter.setTargetAtTime(valueFor(mood), this.#context.currentTime, GLIDE);
  }

  stop(): void {
    const now = this.#context.currentTime;
    this.#output.gain.setTargetAtTime(0, now, FADE_OUT);
    for (const source of this.#sources) source.stop(now + 8 * FADE_OUT);
    this.#sources[0]?.addEventListener("ended", () => this.#output.disconnect());
  }

  /** Two notes that beat slowly, and a fifth that sours to a tritone as the filter opens. */
  #addDrone(root: number): void {
    const filter = new BiquadFilterNode(this.#context, { type: "lowpass" });
    this.#controls.set(filter.frequency, ({ tension }) => lerp(220, 750, tension));
    this.#oscillator("sawtooth", () => root).connect(filter);
    this.#oscillator("sawtooth", () => root * 2.004).connect(filter);
    this.#oscillator("sawtooth", ({ tension }) => root * lerp(FIFTH, TRITONE, tension ** 2)).connect(filter);
    this.#mix(filter, ({ tension }) => lerp(0.005, 0.009, tension));
  }

  /** A throb that quickens. The slow wave swings its gain between 0 and 2. */
  #addPulse(root: number): void {
    const throb = new GainNode(this.#context);
    this.#oscillator("sine", ({ tension }) => lerp(0.4, 2.6, tension)).connect(throb.gain);
    this.#oscillator("triangle", () => root * 3).connect(throb);
    this.#mix(throb, ({ tension }) => 0.009 * tension);
  }

  /** Two high notes a semitone apart, which come in late. */
  #addStrings(root: number): void {
    for (const pitch of [root * 16, root * 16 * SEMITONE])
      this.#mix(
        this.#oscillator("triangle", () => pitch),
        ({ tension }) => 0.003 * tension ** 3,
      );
  }

  #addHeartbeat(): void {
    const heart = this.#loop(1, heartbeat);
    this.#controls.set(heart.playbackRate, ({ tension }) => lerp(1, 1.6, tension));
    this.#mix(heart, ({ hasHeartbeat }) => (hasHeartbeat ? 0.08 : 0));
  }

  #oscillator(type: OscillatorType, pitch: (mood: Mood) => number): OscillatorNode {
    const oscillator = new OscillatorNode(this.#context, { type });
    this.#controls.set(oscillator.frequency, pitch);
    this.#sources.push(oscillator);
    return oscillator;
  }

  #loop(seconds: number, sample: (time: number) => number): AudioBufferSourceNode {
    const buffer = bufferOf(seconds, LOOP_RATE, [sample]);
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop: true });
    this.#sources.push(source);
    return source;
  }

  #mix(input: AudioNode, gain: (mood: Mood) => number): void {
    const fader = new GainNode(this.#context);
    this.#controls.set(fader.gain, gain);
    input.connect(fader).connect(this.#output);
  }
}
