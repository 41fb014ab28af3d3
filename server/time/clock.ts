/** The only source of time on the server. All times are in milliseconds. */
export interface Clock {
  /** Calendar time, since 1970, for what is stored or shown. It can step, so never measure a duration with it. */
  now(): number;
  /** Runs `task` once, no earlier than the calendar time `time`. Returns a function that cancels it. */
  at(time: number, task: () => unknown): () => void;
  /** Time since an arbitrary start, for durations within this process. Setting the system clock leaves it alone. */
  monotonic(): number;
  /** Runs `task` once, when `ms` of monotonic time have passed. Returns a function that cancels it. */
  after(ms: number, task: () => unknown): () => void;
}

/** Timers do not follow the calendar when it steps, so a long wait is made in short ones. */
const LONGEST_WAIT_MS = 10_000;

function when(read: () => number, time: number, task: () => unknown): () => void {
  const wait = () => setTimeout(check, Math.min(Math.max(0, time - read()), LONGEST_WAIT_MS));
  let timer = wait();
  function check() {
    if (read() >= time) task();
    else timer = wait();
  }
  return () => clearTimeout(timer);
}

const monotonic = () => Math.floor(performance.now());

export const systemClock: Clock = {
  now: Date.now,
  at: (time, task) => when(Date.now, time, task),
  monotonic,
  after: (ms, task) => when(monotonic, monotonic() + ms, task),
};
