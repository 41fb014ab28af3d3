declare module "zzfx" {
  export const ZZFX: {
    buildSamples(...parameters: (number | undefined)[]): ArrayLike<number>;
    playSamples(channels: ArrayLike<number>[]): AudioBufferSourceNode;
  };
}
