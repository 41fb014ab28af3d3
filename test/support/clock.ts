/** A clock that moves only when it is told to. */
export class FakeClock {
  #now: number;
  #start: number;
  #alarms = new Set<{ time: number; task: () => unknown }>();

  /** `start` is a time or a date in ISO form, as are the times below. */
  constructor(start = "2030-03-01T12:00Z") {
    this.#now = new Date(start).getTime();
    this.#start = this.#now;
  }

  now() {
    return this.#now;
  }

  at(time, task) {
    const alarm = { time, task };
    this.#alarms.add(alarm);
    return () => this.#alarms.delete(alarm);
  }

  monotonic() {
    return this.#now - this.#start;
  }

  after(milliseconds, task) {
    return this.at(this.#now + milliseconds, task);
  }

  /** Passes through each alarm on the way, and waits for what it starts. */
  async advanceTo(time) {
    const end = new Date(time).getTime();
    for (;;) {
      const [next] = [...this.#alarms].filter((alarm) => alarm.time <= end).sort((a, b) => a.time - b.time);
      if (!next) break;
      this.#alarms.delete(next);
      this.#now = Math.max(this.#now, next.time);
      await next.task();
    }
    this.#now = end;
  }

  advanceBy(milliseconds) {
    return this.advanceTo(this.#now + milliseconds);
  }

  /** Moves on with no alarm going off, as when a machine is too busy to notice. */
  skipTo(time) {
    this.#now = new Date(time).getTime();
  }
}
