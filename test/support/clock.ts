/** A clock that moves only when it is told to. */
export class FakeClock {
  isSettled = true;

  #start: number;
  #elapsed = 0;
  #stalled = 0;
  #alarms = new Set<{ due: () => number; task: () => unknown }>();

  /** `start` is a time or a date in ISO form, as are the times below. */
  constructor(start = "2030-03-01T12:00Z") {
    this.#start = new Date(start).getTime();
  }

  now() {
    return this.#start + this.#elapsed;
  }

  at(time, task) {
    return this.#set(() => time, task);
  }

  resumeFrom() {}

  monotonic() {
    return this.#elapsed;
  }

  after(milliseconds, task) {
    const elapsed = this.#elapsed + milliseconds;
    return this.#set(() => this.#start + elapsed, task);
  }

  stopwatch() {
    const stalled = this.#stalled;
    return () => this.#stalled - stalled;
  }

  /** Passes through each alarm on the way, and waits for what it starts. */
  async advanceTo(time) {
    const end = new Date(time).getTime();
    for (;;) {
      const [next] = [...this.#alarms].filter(({ due }) => due() <= end).sort((a, b) => a.due() - b.due());
      if (!next) break;
      this.#alarms.delete(next);
      this.skipTo(Math.max(this.now(), next.due()));
      await next.task();
    }
    this.skipTo(end);
  }

  advanceBy(milliseconds) {
    return this.advanceTo(this.now() + milliseconds);
  }

  /** Moves on with no alarm going off, as when they are late. */
  skipTo(time) {
    this.#elapsed = new Date(time).getTime() - this.#start;
  }

  /** Moves on as if the process were frozen. */
  stall(milliseconds) {
    this.#elapsed += milliseconds;
    this.#stalled += milliseconds;
  }

  /** Steps the calendar alone, as when a correction of the system clock has lasted. */
  stepBy(milliseconds) {
    this.#start += milliseconds;
  }

  #set(due, task) {
    const alarm = { due, task };
    this.#alarms.add(alarm);
    return () => this.#alarms.delete(alarm);
  }
}
