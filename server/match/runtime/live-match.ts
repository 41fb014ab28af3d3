import { type Refusal, refuse, throwIfRefused } from "../../../shared/engine/refusal.ts";
import type { Clock } from "../../platform/time/clock.ts";
import { Conflict, InDoubt, StoreDown } from "../../store/errors.ts";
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

/** A match's room. It also hears of changes that turn out to be in the store already. */
export interface RoomListener {
  readonly onMatchChange: ChangeListener;
  readonly isWatched: boolean;
  isPresent(player: string): boolean;
  /** Reads a player's name from the store again, if they are named at this table. */
  refreshName(player: string): Promise<void>;
  /** Shows the clocks again, as they have stopped, resumed or shifted against the calendar. */
  showClocks(): void;
  /** Sends the calendar time again, as it has stepped. */
  sendTime(): void;
  close(): void;
}

/** What the matches of one process have in common. */
export interface Keeper {
  readonly store: MatchStore;
  readonly clock: Clock;
  readonly serviceTime: ServiceClock;
  readonly node: string | undefined;
  readonly announce: ChangeListener;
}

const MOVED = refuse("server-error", "The match has moved to another server. Try again");

/** The one way in which a match changes: one request at a time, stored before anyone hears of it. */
export class LiveMatch {
  room: RoomListener | undefined;

  #match: Match;
  #queue: Promise<unknown> = Promise.resolve();
  /** A write that failed may have landed all the same, or lost to another. Only the store knows. */
  #inDoubt = false;
  #isClaimed = false;
  /** The service time at which a failover was last credited. */
  #failoverAt = Number.NEGATIVE_INFINITY;
  /** The service time at which the store began to refuse this match's writes, though it may accept others. */
  #refusedSince: number | undefined;
  /** Why nothing more may be done with this copy. */
  #gone: Refusal | undefined;
  readonly #keeper: Keeper;

  constructor(match: Match, keeper: Keeper) {
    this.#match = match;
    this.#keeper = keeper;
  }

  get current(): Match {
    return this.#match;
  }

  get isWatched(): boolean {
    return this.room?.isWatched ?? false;
  }

  /** Whether another node's room has taken the place of this one's. */
  get hasMoved(): boolean {
    return this.#gone === MOVED;
  }

  /** Runs `task` when every earlier one has finished, and every deadline that is due has fallen. */
  enqueue<T>(task: (match: Match) => Promise<T>): Promise<T> {
    return this.#enqueue(() => {
      throwIfRefused(this.#gone);
      return task(this.#match);
    });
  }

  /** Lets due deadlines fall, and sets those that follow from who is now there. */
  settle(): Promise<void> {
    return this.#enqueue(async () => {
      const match = this.#match;
      if (!this.#gone && reconcile({ match }, this.#moment()).match !== match) await this.commit({ match });
    });
  }

  /** Makes this node's room the match's only one. Any other closes when it next reads or writes. */
  async claim(): Promise<void> {
    const { node } = this.#keeper;
    const isFirst = !this.#isClaimed;
    this.#isClaimed = true;
    const { metadata: affairs, deadlines } = this.#match;
    // A bot's deadline waits out an outage like any other, so a room that opens announces the match to wake it.
    const wakesBots = isFirst && deadlines.bot !== undefined;
    if (affairs.node === node && affairs.credited?.node === node && !wakesBots) return;
    await this.enqueue(async (match) => {
      if (match.metadata.node !== node) await this.commit({ match: changeMetadata(match, { node }) });
      else if (wakesBots) await this.commit({ match });
    });
  }

  /** Reads the store again: at once if there is a room to tell, or else before the next request. */
  invalidate(): Promise<unknown> {
    this.#queue = this.#queue.then(() => {
      this.#inDoubt = true;
    });
    return this.room ? this.settle() : this.#queue;
  }

  async idle(): Promise<void> {
    await this.#queue;
  }

  /** Only from inside `inTurn`. */
  async commit(change: Change): Promise<void> {
    const before = this.#match;
    const moment = this.#moment();
    this.#inDoubt = true;
    const saved = await this.#keeper.store
      .save(reconcile(change, moment), before, moment.calendar)
      .catch((error) => {
        if (error instanceof StoreDown) this.#refusedSince ??= moment.now;
        // Neither answer would be true. Clients ask again when they are back, and by then the store can say.
        if (error instanceof InDoubt) this.room?.close();
        throw error;
      });
    this.#inDoubt = false;
    this.#refusedSince = undefined;
    this.#adopt(saved);
    this.#keeper.announce(saved, before);
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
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
    if (this.#inDoubt && !this.#gone) await this.#reread();
    if (!this.#gone) await this.#creditRefusal();
    if (!this.#gone) await this.#creditFailover();
    while (!this.#gone) {
      const change = fireNextDeadline(this.#match, this.#moment());
      if (!change) return;
      await this.commit(change);
    }
  }

  async #creditRefusal(): Promise<void> {
    if (this.#refusedSince === undefined) return;
    const { serviceTime } = this.#keeper;
    const now = serviceTime.now();
    // If the whole store was out, service time has stood still for that already.
    const match = postpone(
      this.#match,
      serviceTime.lastOutageAt >= this.#refusedSince ? 0 : now - this.#refusedSince,
    );
    if (match !== this.#match) await this.commit({ match });
    this.#refusedSince = undefined;
  }

  /** A failover lasts until the mover has reached the new room. From then on, this node's failures count. */
  async #creditFailover(): Promise<void> {
    const { serviceTime, node } = this.#keeper;
    const before = this.#match;
    const from = before.metadata.credited?.node;
    let match = from === undefined ? before : creditFailover(before, await serviceTime.missedBy(from));
    const { now, isPresent } = this.#moment();
    if (match !== before) this.#failoverAt = now;
    if (this.#isClaimed && from !== node && (match === before || !isMoverAway(match, isPresent))) {
      const credited = node === undefined ? undefined : { node, missed: await serviceTime.missedBy(node) };
      match = changeMetadata(match, { credited });
    }
    if (match !== before) await this.commit({ match });
  }

  async #reread(): Promise<void> {
    const { store, node } = this.#keeper;
    const known = this.#match;
    const stored = await store.load(known.code);
    const closure = stored ? undefined : await store.closure(known.code);
    this.#inDoubt = false;
    if (!stored) {
      this.#adopt({ match: known, closed: closure ?? "unknown" });
    } else if (this.#isClaimed && known.metadata.node === node && stored.metadata.node !== node) {
      this.#gone = MOVED;
      this.room?.close();
    } else if (stored.revision !== known.revision || stored.version !== known.version) {
      this.#adopt({ match: stored });
    }
  }

  #adopt(change: Change): void {
    const before = this.#match;
    this.#match = change.match;
    if (change.closed) this.#gone = refusalForClosed(change.closed);
    this.room?.onMatchChange(change, before);
  }

  #moment(): DeadlineContext {
    const { clock, serviceTime } = this.#keeper;
    return {
      now: serviceTime.now(),
      calendar: clock.now(),
      lastOutageAt: Math.max(serviceTime.lastOutageAt, this.#failoverAt),
      isWatched: this.isWatched,
      isPresent: (player) => this.room?.isPresent(player) ?? false,
    };
  }
}
