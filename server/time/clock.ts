/** The only source of time on the server. Times are milliseconds since 1970, which know no time zone. */
export interface Clock {
  now(): number;
  /** Runs `task` once, no earlier than `time`. Returns the way to call it off. */
  at(time: number, task: () => unknown): () => void;
}

/** Timers stand still while a machine sleeps, and miss a clock that is set, so a long wait is made in short ones. */
const LONGEST_WAIT_MS = 60_000;

export const systemClock: Clock = {
  now: Date.now,
  at(time, task) {
    const wait = () => setTimeout(look, Math.min(Math.max(0, time - Date.now()), LONGEST_WAIT_MS));
    let timer = wait();
    function look() {
      if (Date.now() >= time) task();
      else timer = wait();
    }
    return () => clearTimeout(timer);
  },
};
