import { type Refusal, refuse, throwIfRefused } from "../../../shared/engine/refusal.ts";
import type { Cluster } from "../../platform/cluster.ts";
import { isInDoubt, StoreError } from "../../platform/store-error.ts";
import type { Clock } from "../../platform/time/clock.ts";
import { Conflict } from "../../store/group-commit.ts";
import {
  creditFailover,
  type DeadlineContext,
  fireNextDeadline,
  isMoverAway,
  postpone,
  reconcile,
} from "../model/deadlines.ts";
import { refusalForClosed } from "../model/guards.ts";
import { type Change, changeMetadata, type Match } from "../model/match.ts";
import type { MatchStore } from "../store/match-store.ts";
import type { ServiceClock } from "./service-time.ts";

export type ChangeListener = (change: Change, before: Match) => void;

/** What the runtime needs of a match's room. */
export interface RoomListener {
  /** Called for each commit, and for each change that a reload finds in the store. */
  readonly onMatchChange: ChangeListener;
  readonly isWatched: boolean;
  isPresent(player: string): boolean;
  /** Reads a player's name from the store again, if this room shows it. */
  refreshName(player: string): Promise<void>;
  /** Publishes the clocks again, as they have stopped, resumed or shifted against the calendar. */
  showClocks(): void;
  /** Sends the calendar time again, as it has stepped. */
  sendTime(): void;
  close(): void;
}

export interface Dependencies {
  readonly store: MatchStore;
  readonly clock: Clock;
  readonly serviceTime: ServiceClock;
  /** Read `node` only when it is needed: it is set when Colyseus starts. */
  readonly cluster: Pick<Cluster, "node">;
  /** Called after each commit, once the room has been told. */
  readonly notify: ChangeListener;
}

export function contextOf(
  { clock, serviceTime }: Dependencies,
  room?: RoomListener,
  failoverAt = Number.NEGATIVE_INFINITY,
): DeadlineContext {
  return {
    now: serviceTime.now(),
    calendar: clock.now(),
    lastOutageAt: Math.max(serviceTime.lastOutageAt, failoverAt),
    isWatched: room?.isWatched ?? false,
    isPresent: (player) => room?.isPresent(player) ?? false,
  };
}

const MOVED = refuse("server-error", "The match has moved to another server. Try again");

/** A match in memory. It runs one task at a time, and stores each change before it tells anyone. */
export class LiveMatch {
  room: RoomListener | undefined;

  #match: Match;
  #queue: Promise<unknown> = Promise.resolve();
  /** Whether to reload before the next task: a failed write may have landed, or lost to another process's. */
  #isStale = false;
  #isClaimed = false;
  /** The service time at which a failover was last credited. */
  #failoverAt = Number.NEGATIVE_INFINITY;
  /** The service time at which this match's writes began to fail, though other matches' may succeed. */
  #failingSince: number | undefined;
  /** The refusal for every further task, once the match has been deleted or has moved to another node. */
  #closedWith: Refusal | undefined;
  readonly #dependencies: Dependencies;

  constructor(match: Match, dependencies: Dependencies) {
    this.#match = match;
    this.#dependencies = dependencies;
  }

  get current(): Match {
    return this.#match;
  }

  get isWatched(): boolean {
    return this.room?.isWatched ?? false;
  }

  /** Whether another node's room has taken the place of this one's. */
  get hasMoved(): boolean {
    return this.#closedWith === MOVED;
  }

  /** Runs `task` when every earlier one has finished, and every due deadline has fired. */
  enqueue<T>(task: (match: Match) => Promise<T>): Promise<T> {
    return this.#serialize(() => {
      throwIfRefused(this.#closedWith);
      return task(this.#match);
    });
  }

  /** Enqueues a task that commits one change. */
  update(make: (match: Match) => Change): Promise<void> {
    return this.enqueue((match) => this.commit(make(match)));
  }

  /** Fires due deadlines, and sets those that follow from who is now connected. */
  settle(): Promise<void> {
    return this.#serialize(async () => {
      const match = this.#match;
      if (!this.#closedWith && reconcile({ match }, this.#context()).match !== match)
        await this.commit({ match });
    });
  }

  /** Makes this node's room the match's only one. Any other closes when it next reads or writes. */
  async claim(): Promise<void> {
    const { node } = this.#dependencies.cluster;
    const isFirst = !this.#isClaimed;
    this.#isClaimed = true;
    const { metadata, deadlines } = this.#match;
    // A bot's deadline waits out an outage like any other, so a new room commits once to wake the bot driver.
    const wakesBots = isFirst && deadlines.bot !== undefined;
    if (metadata.node === node && metadata.credited?.node === node && !wakesBots) return;
    await this.enqueue(async (match) => {
      if (match.metadata.node !== node) await this.commit({ match: changeMetadata(match, { node }) });
      else if (wakesBots) await this.commit({ match });
    });
  }

  /** Reloads from the store: at once if there is a room, or else before the next task. */
  invalidate(): Promise<unknown> {
    this.#queue = this.#queue.then(() => {
      this.#isStale = true;
    });
    return this.room ? this.settle() : this.#queue;
  }

  async idle(): Promise<void> {
    await this.#queue;
  }

  /** Stores a change, then tells the room and the listeners. Call it only from a task given to `enqueue`. */
  async commit(change: Change): Promise<void> {
    const before = this.#match;
    const context = this.#context();
    this.#isStale = true;
    const saved = await this.#dependencies.store
      .save(reconcile(change, context), before, context.calendar)
      .catch((error) => {
        if (error instanceof StoreError) this.#failingSince ??= context.now;
        // The write may have landed, so close the room: clients resend with the same id, and the store decides.
        if (isInDoubt(error)) this.room?.close();
        throw error;
      });
    this.#isStale = false;
    this.#failingSince = undefined;
    this.#adopt(saved);
    this.#dependencies.notify(saved, before);
  }

  /** After a `Conflict` the match is stale, so the one retry runs on a reloaded copy. */
  #serialize<T>(task: () => Promise<T>): Promise<T> {
    const attempt = async () => {
      await this.#catchUp();
      return task();
    };
    const done = this.#queue
      .then(attempt)
      .catch((error) => (error instanceof Conflict ? attempt() : Promise.reject(error)));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #catchUp(): Promise<void> {
    if (this.#isStale && !this.#closedWith) await this.#reload();
    if (!this.#closedWith) await this.#creditFailedWrites();
    if (!this.#closedWith) await this.#creditFailover();
    while (!this.#closedWith) {
      const change = fireNextDeadline(this.#match, this.#context());
      if (!change) return;
      await this.commit(change);
    }
  }

  /** Gives the clocks back the time during which this match could not be written. */
  async #creditFailedWrites(): Promise<void> {
    if (this.#failingSince === undefined) return;
    const { serviceTime } = this.#dependencies;
    const now = serviceTime.now();
    // If the whole store was out, service time has stood still for that already.
    const match = postpone(
      this.#match,
      serviceTime.lastOutageAt >= this.#failingSince ? 0 : now - this.#failingSince,
    );
    if (match !== this.#match) await this.commit({ match });
    this.#failingSince = undefined;
  }

  /** A failover lasts until the mover has reached the new room. From then on, this node's failures count. */
  async #creditFailover(): Promise<void> {
    const { serviceTime, cluster } = this.#dependencies;
    const { node } = cluster;
    const before = this.#match;
    const from = before.metadata.credited?.node;
    let match = from === undefined ? before : creditFailover(before, await serviceTime.missedBy(from));
    const { now, isPresent } = this.#context();
    if (match !== before) this.#failoverAt = now;
    if (this.#isClaimed && from !== node && (match === before || !isMoverAway(match, isPresent))) {
      const credited = node === undefined ? undefined : { node, missed: await serviceTime.missedBy(node) };
      match = changeMetadata(match, { credited });
    }
    if (match !== before) await this.commit({ match });
  }

  async #reload(): Promise<void> {
    const { store, cluster } = this.#dependencies;
    const { node } = cluster;
    const known = this.#match;
    const stored = await store.load(known.code);
    const closure = stored ? undefined : await store.closure(known.code);
    this.#isStale = false;
    if (!stored) {
      this.#adopt({ match: known, closed: closure ?? "unknown" });
    } else if (this.#isClaimed && known.metadata.node === node && stored.metadata.node !== node) {
      this.#closedWith = MOVED;
      this.room?.close();
    } else if (stored.revision !== known.revision || stored.version !== known.version) {
      this.#adopt({ match: stored });
    }
  }

  #adopt(change: Change): void {
    const before = this.#match;
    this.#match = change.match;
    if (change.closed) this.#closedWith = refusalForClosed(change.closed);
    this.room?.onMatchChange(change, before);
  }

  #context(): DeadlineContext {
    return contextOf(this.#dependencies, this.room, this.#failoverAt);
  }
}
