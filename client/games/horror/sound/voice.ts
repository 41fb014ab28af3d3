import { memo } from "../../../../shared/util/cache.ts";
import { bufferOf, noise } from "./buffers.ts";

/** A note or a noise, with its envelope. Times are in seconds, and pitches in hertz. */
export interface Layer {
  readonly wave: "sine" | "triangle" | "sawtooth" | "noise";
  readonly volume: number;
  readonly length: number;
  /** When it begins. */
  readonly at?: number;
  /** Without it the layer is struck, and dies away quickly. With it the layer swells, and is held. */
  readonly attack?: number;
  readonly pitch?: number;
  /** The pitch that it has slid to by its end. */
  readonly slidesTo?: number;
  /** It throbs, and its slide begins again, this often. */
  readonly every?: number;
  /** How much its pitch jitters. About 1 makes a throat of a sawtooth. */
  readonly rasp?: number;
  /** The cutoff of a low-pass filter, or else of a high-pass one. */
  readonly below?: number;
  readonly above?: number;
}

/** Layers that sound together. */
export type Voice = readonly Layer[];

/** In seconds. Any shorter is heard as a click. */
const SHORTEST_ATTACK = 0.001;
/** Of a filter, in decibels. */
const RESONANCE = 6;
/** Each playing is this much higher or lower at most, so that a sound that repeats is not mechanical. */
const DETUNE_CENTS = 60;
const NOISE_SECONDS = 2;

/** A higher sample rate spreads noise over more pitches, so it is scaled to be as loud in those that are heard. */
const noiseOf = memo(({ sampleRate }: BaseAudioContext) =>
  bufferOf(NOISE_SECONDS, sampleRate, [() => noise() * Math.sqrt(sampleRate / 30_000)]),
);

/** Plays a voice with Web Audio's nodes. ZzFX makes its samples in the page's thread, which long sounds would stall. */
export function playVoice(voice: Voice, output: AudioNode, time: number): void {
  const { context } = output;
  const detune = DETUNE_CENTS * noise();
  for (const layer of voice) {
    const { wave, length, every, above, below } = layer;
    const start = time + (layer.at ?? 0);
    const run = (source: AudioScheduledSourceNode): AudioNode => {
      source.start(start);
      source.stop(start + length);
      return source;
    };

    let node = run(
      wave === "noise" ? noiseSource(context) : oscillatorOf(context, layer, wave, start, detune),
    );
    if (layer.rasp && node instanceof OscillatorNode) {
      const depth = new GainNode(context, { gain: layer.rasp * node.frequency.value });
      run(noiseSource(context)).connect(depth).connect(node.frequency);
    }
    const frequency = above ?? below;
    if (frequency) {
      const type = above ? "highpass" : "lowpass";
      node = node.connect(new BiquadFilterNode(context, { type, frequency, detune, Q: RESONANCE }));
    }
    if (every) {
      const throb = new GainNode(context, { gain: 0.5 });
      const depth = new GainNode(context, { gain: 0.5 });
      run(new OscillatorNode(context, { frequency: 1 / every }))
        .connect(depth)
        .connect(throb.gain);
      node = node.connect(throb);
    }
    node.connect(envelopeOf(context, layer, start)).connect(output);
  }
}

function noiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  const source = context.createBufferSource();
  source.buffer = noiseOf(context);
  source.loop = true;
  return source;
}

function oscillatorOf(
  context: BaseAudioContext,
  layer: Layer,
  type: OscillatorType,
  start: number,
  detune: number,
): OscillatorNode {
  const { length, pitch = 440, slidesTo = pitch, every = length } = layer;
  const oscillator = new OscillatorNode(context, { type, frequency: pitch, detune });
  for (let at = start; at < start + length; at += every)
    oscillator.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(slidesTo, at + 0.99 * every);
  return oscillator;
}

function envelopeOf(context: BaseAudioContext, { volume, length, attack }: Layer, start: number): GainNode {
  const envelope = new GainNode(context, { gain: 0 });
  const [peak, end] = [start + (attack ?? SHORTEST_ATTACK), start + length];
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, peak)
    .exponentialRampToValueAtTime(volume * (attack ? 0.75 : 0.3), peak + 0.3 * (end - peak))
    .linearRampToValueAtTime(0, end);
  return envelope;
}
