import { Calendar } from "./calendar.ts";

/** The only source of time on the server. All times are in milliseconds. */
export interface Clock {
  /** Calendar time, since 1970, for what is stored or shown. It can step, so never measure a duration with it. */
  now(): number;
  /** Runs `task` once, no earlier than the calendar time `time`. Returns a function that cancels it. */
  at(time: number, task: () => unknown): () => void;
  /** Whether the system clock has been stable for long enough to base deletions on `now`. */
  readonly isSettled: boolean;
  /** Gives the calendar time that the store last recorded, to check the system clock against at start-up. */
  resumeFrom(recorded: number): void;

  /** Time since an arbitrary start, for durations within this process. Setting the system clock does not affect it. */
  monotonic(): number;
  /** Runs `task` once, when `ms` of monotonic time have passed. Returns a function that cancels it. */
  after(ms: number, task: () => unknown): () => void;
  /** Starts timing a wait for I/O or for Node's own timers. A test's clock counts only the stalls that it fakes. */
  stopwatch(): () => number;
}

/** Timers do not follow the calendar when it steps, so a long wait is split into short ones. */
const MAX_WAIT_MS = 10_000;

function runAt(read: () => number, time: number, task: () => unknown): () => void {
  const wait = () => setTimeout(check, Math.min(Math.max(0, time - read()), MAX_WAIT_MS));
  let timer = wait();
  function check() {
    if (read() >= time) task();
    else timer = wait();
  }
  return () => clearTimeout(timer);
}

const monotonic = () => Math.floor(performance.now());

export function createSystemClock(): Clock {
  const calendar = new Calendar(() => Date.now(), monotonic);
  return {
    now: () => calendar.now(),
    at: (time, task) => runAt(() => calendar.now(), time, task),
    get isSettled() {
      return calendar.isSettled;
    },
    resumeFrom: (recorded) => calendar.resumeFrom(recorded),
    monotonic,
    after: (ms, task) => runAt(monotonic, monotonic() + ms, task),
    stopwatch() {
      const start = monotonic();
      return () => monotonic() - start;
    },
  };
}

export const systemClock = createSystemClock();
