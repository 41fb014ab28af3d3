const BURST_MS = 480;
/** The pauses between bursts, in turn. They are uneven, so that a twitch is not a metronome. */
const PAUSES_MS = [4100, 6700, 3300, 7900, 5200];

/** Times the short bursts in which sprites play their `idle` keyframes. All share one, so frames stay rare. */
export class IdleClock {
  #startedAt = Number.NEGATIVE_INFINITY;

  /** Until `signal` aborts, starts a burst now and then if `isWanted`, and then calls `onBurst`. */
  start(isWanted: () => boolean, onBurst: () => void, signal: AbortSignal): void {
    let timer: ReturnType<typeof setTimeout>;
    const pause = (count: number) => {
      timer = setTimeout(
        () => {
          pause(count + 1);
          if (!isWanted()) return;
          this.#startedAt = performance.now();
          onBurst();
        },
        PAUSES_MS[count % PAUSES_MS.length],
      );
    };
    pause(0);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  /** From 0 to 1 during a burst, and undefined between two. */
  progressAt(time: number): number | undefined {
    const progress = (time - this.#startedAt) / BURST_MS;
    return progress < 1 ? Math.max(0, progress) : undefined;
  }
}
