import { EventEmitter } from "node:events";
import type { Cluster } from "../cluster/cluster.ts";
import { blameStore } from "../store/errors.ts";
import type { StoreHealth } from "../store/health.ts";
import {
  type Heartbeat,
  heartbeatOf,
  latestHeartbeat,
  SOLE_NODE,
  writeFirstHeartbeat,
  writeHeartbeat,
} from "../store/heartbeats.ts";
import type { Database } from "../store/tables.ts";
import type { Clock } from "./clock.ts";
import { SECOND_MS } from "./spans.ts";

const TICK_MS = 250;
/** Pages are told when the calendar has moved further than this against monotonic time. */
const STEP_MS = 500;
/** With no tick for this long, the process was frozen. */
const STALL_MS = SECOND_MS;
/** With no heartbeat for this long, the store is not answering. It is probed every two seconds. */
const SILENCE_MS = 3 * SECOND_MS;
/** The longest that a page waits between two tries to reconnect. */
const RECONNECT_MS = 5 * SECOND_MS;
/** The most that one node's failure is credited with. By then its players can have moved to another. */
const FAILOVER_MS = 15 * SECOND_MS;

/** What a match needs of service time. */
export interface ServiceClock {
  now(): number;
  /** The service time at which the last outage that this process knows of began. */
  readonly lastOutageAt: number;
  /** How much service time, in all, has passed while `node` was failing over. */
  missedBy(node: string): Promise<number>;
}

interface Dependencies {
  readonly db: Database;
  readonly clock: Clock;
  readonly health: Pick<StoreHealth, "isUsable" | "addToProbe" | "check">;
  readonly cluster: Pick<Cluster, "node" | "isReady" | "isAlive">;
}

interface Alarm {
  readonly time: number;
  readonly task: () => unknown;
  cancel?: () => void;
}

/** Service time as the store has it, standing still, for a command that runs beside the server or without it. */
export async function readServiceClock(db: Database, clock: Clock): Promise<ServiceClock> {
  const { service_time } = (await latestHeartbeat(db)) ?? (await writeFirstHeartbeat(db, clock.now()));
  return { now: () => service_time, lastOutageAt: Number.NEGATIVE_INFINITY, missedBy: async () => 0 };
}

/**
 * A clock that runs only while some node is serving. Turn clocks are kept in it, so an outage needs no correction
 * in any match. Each node advances it by monotonic time and stores it in a heartbeat, and all follow the highest.
 * In an outage it goes back to the last heartbeat, and it stands still until another has been stored.
 *
 * It emits "change" when it stops, resumes or shifts against the calendar, and "step" when the calendar has stepped.
 */
export class ServiceTime extends EventEmitter<{ change: []; step: [] }> implements ServiceClock {
  readonly #dependencies: Dependencies;
  readonly #alarms = new Set<Alarm>();
  /** The value in this node's last heartbeat. */
  #stored: number;
  /** It runs on from `#base` at the monotonic time `#runsFrom`, which is infinite in an outage. */
  #base: number;
  #runsFrom = Number.POSITIVE_INFINITY;
  /** The monotonic time of the last heartbeat, from which an outage is measured. */
  #storedAt: number;
  /** Calendar time less service time. */
  #lead: number;
  /** Calendar time less monotonic time, as last announced. */
  #calendarOffset: number;
  #missed = 0;
  #lastOutageAt: number;
  #sinceTick: () => number;
  #sinceHeartbeat: () => number;
  #stopBeating: (() => void) | undefined;
  #confirming: Promise<void> | undefined;

  static async open(dependencies: Dependencies): Promise<ServiceTime> {
    const { db, clock } = dependencies;
    const latest = await latestHeartbeat(db);
    const { service_time, at } = latest ?? (await writeFirstHeartbeat(db, clock.now()));
    const downtimeMs = Math.abs(clock.now() - at);
    if (latest) clock.resumeFrom(at);
    return new ServiceTime(dependencies, service_time, downtimeMs);
  }

  private constructor(dependencies: Dependencies, start: number, downtimeMs: number) {
    super();
    const { clock } = dependencies;
    this.#dependencies = dependencies;
    this.#stored = start;
    this.#base = start;
    this.#lastOutageAt = start;
    this.#storedAt = clock.monotonic() - downtimeMs;
    this.#lead = clock.now() - start;
    this.#calendarOffset = clock.now() - clock.monotonic();
    this.#sinceTick = clock.stopwatch();
    this.#sinceHeartbeat = clock.stopwatch();
  }

  /** Call it once this node is serving. */
  async start(): Promise<void> {
    const { health } = this.#dependencies;
    const leaveProbe = health.addToProbe((transaction) => this.#beat(transaction));
    const ticker = setInterval(() => this.#tick(), TICK_MS).unref();
    this.#stopBeating = () => {
      leaveProbe();
      clearInterval(ticker);
    };
    await this.record();
  }

  /** Stores a heartbeat now, if the store accepts it. */
  async record(): Promise<void> {
    const { health } = this.#dependencies;
    // The first call may join a probe that has read the time already.
    if (await health.check()) await health.check();
    await this.#confirming;
  }

  /** Stores a last heartbeat, if the store will have it, and stands still from there. */
  async stop(): Promise<void> {
    if (this.#isRunning && !this.#isInOutage()) await this.record();
    this.#stopBeating?.();
    this.#stopBeating = undefined;
    this.#halt();
  }

  now(): number {
    // Timers may not have had their turn since a stall, so every reading checks.
    if (this.#isRunning && this.#isInOutage()) this.#halt();
    return this.#read();
  }

  /** Runs `task` once, no earlier than the service time `time`. Returns a function that cancels it. */
  at(time: number, task: () => unknown): () => void {
    const alarm: Alarm = { time, task };
    this.#alarms.add(alarm);
    this.#arm(alarm);
    return () => {
      this.#alarms.delete(alarm);
      alarm.cancel?.();
    };
  }

  /** The calendar time at which service time reaches `time`, if there is no further outage. */
  toCalendar(time: number): number {
    return time + this.#lead;
  }

  /** In an outage, the calendar time that clocks are to be read at. */
  get stoppedAt(): number | undefined {
    return this.#isRunning ? undefined : this.toCalendar(this.#base);
  }

  /** Just after an outage, the calendar time at which clocks go on. */
  get resumesAt(): number | undefined {
    const isWaiting = this.#isRunning && this.#runsFrom > this.#dependencies.clock.monotonic();
    return isWaiting ? this.toCalendar(this.#base) : undefined;
  }

  get lastOutageAt(): number {
    return this.#lastOutageAt;
  }

  async missedBy(node: string): Promise<number> {
    const { db, cluster } = this.#dependencies;
    if (node === cluster.node) return this.#missed;
    const [last, isAlive] = await Promise.all([
      heartbeatOf(db, node).catch(blameStore),
      cluster.isAlive(node),
    ]);
    if (!last) return 0;
    const silence = Math.max(0, this.now() - last.service_time);
    return last.missed + (isAlive && silence <= SILENCE_MS ? 0 : Math.min(silence, FAILOVER_MS));
  }

  get #isRunning(): boolean {
    return Number.isFinite(this.#runsFrom);
  }

  #read(): number {
    return this.#base + Math.max(0, this.#dependencies.clock.monotonic() - this.#runsFrom);
  }

  #isInOutage(): boolean {
    const { health, cluster } = this.#dependencies;
    return (
      !health.isUsable ||
      !cluster.isReady ||
      this.#sinceTick() > STALL_MS ||
      this.#sinceHeartbeat() > SILENCE_MS
    );
  }

  #tick(): void {
    const { clock, health, cluster } = this.#dependencies;
    this.now();
    this.#sinceTick = clock.stopwatch();
    this.#followCalendar();
    // After a stall, there is no need to wait for the next probe.
    if (!this.#isRunning && health.isUsable && cluster.isReady) health.check();
  }

  /** Runs inside the store's probe. */
  async #beat(transaction: Database): Promise<void> {
    const { clock, health, cluster } = this.#dependencies;
    if (!cluster.isReady) return;
    const latest = await latestHeartbeat(transaction);
    const own = this.now();
    const writtenAt = clock.monotonic();
    const behind = Math.max(0, (latest?.service_time ?? own) - own);
    const heartbeat = {
      node: cluster.node ?? SOLE_NODE,
      service_time: own + behind,
      missed: this.#missed + Math.min(behind, FAILOVER_MS),
      at: clock.now(),
    };
    await writeHeartbeat(transaction, heartbeat);
    // This joins the probe that is under way, and so resolves when the heartbeat has been committed.
    this.#confirming = health.check().then((isCommitted) => {
      if (isCommitted && this.#stopBeating) this.#confirm(heartbeat, behind, writtenAt);
    });
  }

  /** `behind` is how far the other nodes had gone on without this one. */
  #confirm({ service_time, missed }: Heartbeat, behind: number, writtenAt: number): void {
    const { clock } = this.#dependencies;
    // A heartbeat that was slow to commit is an outage too.
    this.now();
    const outage = this.#isRunning ? undefined : clock.monotonic() - this.#storedAt;
    this.#stored = service_time;
    this.#storedAt = writtenAt;
    this.#missed = missed;
    this.#sinceHeartbeat = clock.stopwatch();
    if (outage !== undefined) this.#resume(outage);
    else if (behind > 0) {
      this.#base += behind;
      this.#announce();
    }
  }

  #halt(): void {
    this.#lastOutageAt = this.#read();
    this.#base = this.#stored;
    this.#runsFrom = Number.POSITIVE_INFINITY;
    this.#announce();
  }

  /** It first waits for clients to reconnect, whose backoff grows with the outage. */
  #resume(outageMs: number): void {
    const { clock } = this.#dependencies;
    this.#base = this.#stored;
    this.#runsFrom = clock.monotonic() + Math.min(outageMs, RECONNECT_MS);
    this.#sinceTick = clock.stopwatch();
    this.#announce();
  }

  #followCalendar(): void {
    const { clock } = this.#dependencies;
    const offset = clock.now() - clock.monotonic();
    if (Math.abs(offset - this.#calendarOffset) <= STEP_MS) return;
    this.#calendarOffset = offset;
    this.emit("step");
    this.#announce();
  }

  #announce(): void {
    if (this.#isRunning) this.#lead = this.#calendarOffset + this.#runsFrom - this.#base;
    // Not at once, as this may be in the middle of a listener's own reading.
    queueMicrotask(() => {
      for (const alarm of this.#alarms) this.#arm(alarm);
      this.emit("change");
    });
  }

  #arm(alarm: Alarm): void {
    const { clock } = this.#dependencies;
    alarm.cancel?.();
    const wait = alarm.time <= this.now() ? 0 : this.#runsFrom + alarm.time - this.#base - clock.monotonic();
    if (!Number.isFinite(wait)) return;
    alarm.cancel = clock.after(wait, () => {
      if (alarm.time > this.now()) return this.#arm(alarm);
      this.#alarms.delete(alarm);
      return alarm.task();
    });
  }
}
