import { setMaxListeners } from "node:events";
import { animationMs, MAX_ANIMATION_MS, MAX_LAG_MS } from "../../../shared/engine/animation.ts";
import type { GameTypes } from "../../../shared/engine/game.ts";
import { Refused } from "../../../shared/engine/refusal.ts";
import { must } from "../../../shared/util/collections.ts";
import {
  botInputOf,
  botToAct,
  carriedOver,
  isPersonPlaying,
  ordersOf,
  playForBot,
} from "../../match/model/bots.ts";
import { requireTable } from "../../match/model/guards.ts";
import type { Change, Match } from "../../match/model/match.ts";
import type { LiveMatch } from "../../match/runtime/live-match.ts";
import { logError } from "../../platform/log.ts";
import type { Clock } from "../../platform/time/clock.ts";
import type { Services } from "../../services.ts";
import { FairQueue } from "./fair-queue.ts";
import type { Pool } from "./pool.ts";

/** Bots wait once they are this far ahead of the pages. It leaves room within `MAX_LAG_MS` for one more plan. */
const MAX_LEAD_MS = MAX_LAG_MS - 2 * MAX_ANIMATION_MS;
/** Limits the thinking and the writes of a match that no person is playing. */
const MIN_UNATTENDED_PAUSE_MS = 500;

/** How far the pages of a match are behind its bots, if they show each action at normal speed. */
class Lag {
  readonly #clock: Clock;
  #shownAt = Number.NEGATIVE_INFINITY;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get ms(): number {
    return Math.max(0, this.#shownAt - this.#clock.monotonic());
  }

  /** Counts a change's action, and returns the change with its `unseenMs`. */
  add(change: Change): Change {
    const added = animationMs(change.match.game, change.action?.events ?? [], requireTable(change.match));
    const unseenMs = Math.min(this.ms + added, MAX_LAG_MS);
    this.#shownAt = this.#clock.monotonic() + unseenMs;
    return { ...change, unseenMs };
  }
}

/** Plays for the bots of every match that waits for one. */
export class Driver {
  readonly #services: Services;
  readonly #pool: Pool;
  readonly #thinking: FairQueue;
  readonly #driving = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(services: Services, pool: Pool) {
    setMaxListeners(0, this.#stopping.signal);
    this.#services = services;
    this.#pool = pool;
    this.#thinking = new FairQueue(pool.size, () => performance.now());
    // The bot deadline also fires periodically, which wakes the bots after a restart or a fault.
    services.matches.on("change", ({ match: { code, seats, deadlines } }) => {
      if (seats.some(({ bot }) => bot)) pool.wake();
      if (deadlines.bot === undefined || this.#driving.has(code)) return;
      const driving = services.matches.use(code, (live) => this.#drive(live));
      this.#driving.set(
        code,
        driving.catch((error) => {
          this.#driving.delete(code);
          logError(error, code);
        }),
      );
    });
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#driving.values());
  }

  async #drive(live: LiveMatch): Promise<void> {
    const lag = new Lag(this.#services.clock);
    for (let seat = this.#seatIn(live); seat !== undefined; seat = this.#seatIn(live)) {
      const { current } = live;
      const [plan] = await Promise.all([this.#think(current, seat), this.#pause(current, lag)]);
      await this.#playPlan(live, seat, current, plan, lag);
    }
    // Before the match is released, so that the very next change can start them again.
    this.#driving.delete(live.current.code);
  }

  #seatIn(live: LiveMatch): number | undefined {
    return this.#stopping.signal.aborted ? undefined : botToAct(live.current, live.isWatched);
  }

  /** A bot that fails loses its turn, and does not hold up the match. */
  async #think(match: Match, seat: number): Promise<readonly GameTypes["intent"][]> {
    const { game, seats } = match;
    const bot = must(seats[seat]?.bot, "bot");
    try {
      // Matches from before shares were stored all use the same one.
      return await this.#thinking.run(match.metadata.botShare ?? "", async () => {
        if (this.#stopping.signal.aborted) return [];
        const plan = await this.#pool.run("think", { game: game.id, bot, input: botInputOf(match, seat) });
        must(plan[0], "intent");
        return plan;
      });
    } catch (error) {
      logError(error, match.code);
      return [game.timeout(requireTable(match), seat)];
    }
  }

  /**
   * Stops when the seat is no longer the bot's to play, or has a new order. If someone else has acted, it still plays
   * one intent that is unaffected, so that busy teammates cannot keep it thinking for ever.
   */
  async #playPlan(
    live: LiveMatch,
    seat: number,
    from: Match,
    plan: readonly GameTypes["intent"][],
    lag: Lag,
  ) {
    let expected = from;
    for (const planned of plan) {
      const shouldContinue = await live.enqueue(async (match) => {
        const hasNewOrder = ordersOf(match, seat).order !== ordersOf(from, seat).order;
        if (hasNewOrder || this.#seatIn(live) !== seat) return false;
        const isUndisturbed = match.version === expected.version;
        const intent = isUndisturbed ? planned : carriedOver(expected, match, seat, planned);
        if (!intent) return false;
        try {
          await live.commit(lag.add(playForBot(match, seat, intent)));
          expected = live.current;
          return isUndisturbed;
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          logError(error, match.code);
          await live.commit(lag.add(playForBot(match, seat, match.game.timeout(requireTable(match), seat))));
          return false;
        }
      });
      if (!shouldContinue) return;
    }
  }

  /**
   * Bots run ahead to a person's turn, and each page shows their moves at its own speed. With no person to stop at,
   * they wait for each move to be shown, or the match would be over before anyone could take a seat back.
   */
  async #pause(match: Match, lag: Lag): Promise<void> {
    const { clock, config } = this.#services;
    const { signal } = this.#stopping;
    const paced = isPersonPlaying(match) ? lag.ms - MAX_LEAD_MS : Math.max(lag.ms, MIN_UNATTENDED_PAUSE_MS);
    const ms = config.botPauseMs ?? paced;
    if (ms <= 0 || signal.aborted) return;
    await new Promise<void>((resolve) => {
      const cancel = clock.after(ms, end);
      signal.addEventListener("abort", end);
      function end() {
        cancel();
        signal.removeEventListener("abort", end);
        resolve();
      }
    });
  }
}
