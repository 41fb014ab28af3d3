import { EventEmitter } from "node:events";
import type { Cluster } from "../../platform/cluster.ts";
import { log } from "../../platform/log.ts";
import { Alarms } from "../../platform/time/alarms.ts";
import type { Clock } from "../../platform/time/clock.ts";
import { PausableClock } from "../../platform/time/pausable-clock.ts";
import { SECOND_MS } from "../../platform/time/spans.ts";
import type { StoreHealth } from "../../store/health.ts";
import type { Database } from "../../store/schema.ts";
import {
  type Heartbeat,
  heartbeatOf,
  latestHeartbeat,
  SOLE_NODE,
  writeFirstHeartbeat,
  writeHeartbeat,
} from "../store/heartbeats.ts";

const TICK_MS = 250;
/** Clients are told when the calendar has moved further than this against monotonic time. */
const STEP_MS = 500;
/** With no tick for this long, the process was frozen. */
const STALL_MS = SECOND_MS;
/** Shorter stalls are common on a busy machine, and are not worth a line in the log. */
const LOGGED_STALL_MS = 5 * SECOND_MS;
/** With no heartbeat for this long, the store is not answering. It is probed every two seconds. */
const SILENCE_MS = 3 * SECOND_MS;
/** Time for a client to wait out its longest retry delay, and then to join. */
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

/** This node's last heartbeat that was committed. */
interface Confirmed {
  readonly serviceTime: number;
  readonly missed: number;
  /** In monotonic time. An outage is measured from it. */
  readonly writtenAt: number;
  readonly sinceCommit: () => number;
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
  readonly #time: PausableClock;
  readonly #alarms: Alarms;
  #confirmed: Confirmed;
  /** Calendar time less service time. */
  #calendarLead: number;
  /** Calendar time less monotonic time, as last announced. */
  #calendarOffset: number;
  #lastOutageAt: number;
  #sinceTick: () => number;
  #stopHeartbeats: (() => void) | undefined;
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
    this.#time = new PausableClock(clock, start);
    this.#alarms = new Alarms(clock, {
      now: () => this.now(),
      toMonotonic: (time) => this.#time.toMonotonic(time),
    });
    this.#confirmed = {
      serviceTime: start,
      missed: 0,
      writtenAt: clock.monotonic() - downtimeMs,
      sinceCommit: clock.stopwatch(),
    };
    this.#lastOutageAt = start;
    this.#calendarLead = clock.now() - start;
    this.#calendarOffset = clock.now() - clock.monotonic();
    this.#sinceTick = clock.stopwatch();
  }

  /** Call it once this node is serving. */
  async start(): Promise<void> {
    const { health } = this.#dependencies;
    const removeFromProbe = health.addToProbe((transaction) => this.#writeHeartbeat(transaction));
    const ticker = setInterval(() => this.#tick(), TICK_MS).unref();
    this.#stopHeartbeats = () => {
      removeFromProbe();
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

  /** Stores a last heartbeat, if the store accepts it, and pauses there. */
  async stop(): Promise<void> {
    if (!this.#time.isPaused && !this.#isInOutage()) await this.record();
    this.#stopHeartbeats?.();
    this.#stopHeartbeats = undefined;
    this.#pause();
  }

  now(): number {
    // After a stall this may run before any timer does, so every reading checks.
    this.#pauseIfInOutage();
    return this.#time.now();
  }

  /** Runs `task` once, no earlier than the service time `time`. Returns a function that cancels it. */
  at(time: number, task: () => unknown): () => void {
    return this.#alarms.at(time, task);
  }

  /** The calendar time at which service time reaches `time`, if there is no further outage. */
  toCalendar(time: number): number {
    return time + this.#calendarLead;
  }

  /** In an outage, the calendar time that clocks are to be read at. */
  get stoppedAt(): number | undefined {
    return this.#time.isPaused ? this.toCalendar(this.#time.now()) : undefined;
  }

  /** Just after an outage, the calendar time at which clocks go on. */
  get resumesAt(): number | undefined {
    return this.#time.isDelayed ? this.toCalendar(this.#time.now()) : undefined;
  }

  get lastOutageAt(): number {
    return this.#lastOutageAt;
  }

  async missedBy(node: string): Promise<number> {
    const { db, cluster } = this.#dependencies;
    if (node === cluster.node) return this.#confirmed.missed;
    const [last, isAlive] = await Promise.all([heartbeatOf(db, node), cluster.isAlive(node)]);
    if (!last) return 0;
    const silence = Math.max(0, this.now() - last.service_time);
    return last.missed + (isAlive && silence <= SILENCE_MS ? 0 : Math.min(silence, FAILOVER_MS));
  }

  #isInOutage(): boolean {
    const { health, cluster } = this.#dependencies;
    return (
      !health.isUsable ||
      !cluster.isReady ||
      this.#sinceTick() > STALL_MS ||
      this.#confirmed.sinceCommit() > SILENCE_MS
    );
  }

  #tick(): void {
    const { clock, health, cluster } = this.#dependencies;
    this.#pauseIfInOutage();
    this.#sinceTick = clock.stopwatch();
    this.#followCalendar();
    // After a stall, there is no need to wait for the next probe.
    if (this.#time.isPaused && health.isUsable && cluster.isReady) health.check();
  }

  /** Runs inside the store's probe. */
  async #writeHeartbeat(transaction: Database): Promise<void> {
    const { clock, health, cluster } = this.#dependencies;
    if (!cluster.isReady) return;
    const latest = await latestHeartbeat(transaction);
    const own = this.now();
    const writtenAt = clock.monotonic();
    const behind = Math.max(0, (latest?.service_time ?? own) - own);
    const heartbeat = {
      node: cluster.node ?? SOLE_NODE,
      service_time: own + behind,
      missed: this.#confirmed.missed + Math.min(behind, FAILOVER_MS),
      at: clock.now(),
    };
    await writeHeartbeat(transaction, heartbeat);
    // This joins the probe that is under way, and so resolves when the heartbeat has been committed.
    this.#confirming = health.check().then((isCommitted) => {
      if (isCommitted && this.#stopHeartbeats) this.#confirm(heartbeat, behind, writtenAt);
    });
  }

  /** `behind` is how far this node's service time trailed the other nodes'. */
  #confirm({ service_time, missed }: Heartbeat, behind: number, writtenAt: number): void {
    const { clock } = this.#dependencies;
    // A heartbeat that was slow to commit is an outage too.
    this.#pauseIfInOutage();
    const outageMs = clock.monotonic() - this.#confirmed.writtenAt;
    this.#confirmed = { serviceTime: service_time, missed, writtenAt, sinceCommit: clock.stopwatch() };
    if (this.#time.isPaused) {
      // It first waits for clients to reconnect, whose backoff grows with the outage.
      this.#time.resumeFrom(service_time, Math.min(outageMs, RECONNECT_MS));
      this.#sinceTick = clock.stopwatch();
      this.#emitChange();
    } else if (behind > 0) {
      this.#time.skip(behind);
      this.#emitChange();
    }
  }

  #pauseIfInOutage(): void {
    if (this.#time.isPaused || !this.#isInOutage()) return;
    const stallMs = this.#sinceTick();
    if (stallMs > LOGGED_STALL_MS) log.warn({ stallMs }, "The process was frozen, and turn clocks with it");
    this.#pause();
  }

  #pause(): void {
    this.#lastOutageAt = this.#time.now();
    this.#time.pauseAt(this.#confirmed.serviceTime);
    this.#emitChange();
  }

  #followCalendar(): void {
    const { clock } = this.#dependencies;
    const offset = clock.now() - clock.monotonic();
    if (Math.abs(offset - this.#calendarOffset) <= STEP_MS) return;
    this.#calendarOffset = offset;
    this.emit("step");
    this.#emitChange();
  }

  #emitChange(): void {
    if (!this.#time.isPaused) this.#calendarLead = this.#calendarOffset + this.#time.toMonotonic(0);
    // Deferred, as a listener's own call to `now` may have led here.
    queueMicrotask(() => {
      this.#alarms.rearm();
      this.emit("change");
    });
  }
}
