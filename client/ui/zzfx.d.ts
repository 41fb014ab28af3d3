declare module "zzfx" {
  export const ZZFX: {
    audioContext: AudioContext;
    buildSamples(...parameters: (number | undefined)[]): ArrayLike<number>;
    playSamples(channels: ArrayLike<number>[]): AudioBufferSourceNode;
  };
}
