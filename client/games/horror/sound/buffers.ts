export function noise(): number {
  return 2 * Math.random() - 1;
}

/** Each channel gives its sample at a time in seconds. */
export function bufferOf(
  seconds: number,
  sampleRate: number,
  channels: readonly ((time: number) => number)[],
): AudioBuffer {
  const length = Math.ceil(seconds * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: channels.length });
  channels.forEach((sample, channel) => {
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < length; index++) samples[index] = sample(index / sampleRate);
  });
  return buffer;
}
