import { setMaxListeners } from "node:events";
import type { GameTypes } from "../../../shared/engine/game.ts";
import { Refused } from "../../../shared/engine/refusal.ts";
import { must } from "../../../shared/util/collections.ts";
import { botInputOf, botToAct, playForBot } from "../../match/model/bots.ts";
import { requireTable } from "../../match/model/guards.ts";
import type { Match } from "../../match/model/match.ts";
import type { LiveMatch } from "../../match/runtime/live-match.ts";
import { logError } from "../../platform/log.ts";
import type { Services } from "../../services.ts";
import { FairQueue } from "./fair-queue.ts";
import type { Pool } from "./pool.ts";

/** The further steps of one plan, such as a walk, follow at this share of the pause. */
const STEP_PAUSE_RATIO = 0.3;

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
    for (let seat = this.#seatIn(live); seat !== undefined; seat = this.#seatIn(live)) {
      const { current } = live;
      const [plan] = await Promise.all([this.#think(current, seat), this.#pause(1)]);
      await this.#playPlan(live, seat, current.version, plan);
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
      return [game.timeout(requireTable(match))];
    }
  }

  /** Stops as soon as anyone else has acted, or the seat is no longer the bot's to play. */
  async #playPlan(live: LiveMatch, seat: number, from: number, plan: readonly GameTypes["intent"][]) {
    for (const [step, intent] of plan.entries()) {
      if (step > 0) await this.#pause(STEP_PAUSE_RATIO);
      const shouldContinue = await live.enqueue(async (match) => {
        if (match.version !== from + step || this.#seatIn(live) !== seat) return false;
        try {
          await live.commit(playForBot(match, seat, intent));
          return true;
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          logError(error, match.code);
          await live.commit(playForBot(match, seat, match.game.timeout(requireTable(match))));
          return false;
        }
      });
      if (!shouldContinue) return;
    }
  }

  /** Lets people follow what a bot does. */
  async #pause(share: number): Promise<void> {
    const { clock, config } = this.#services;
    const { signal } = this.#stopping;
    if (config.botPauseMs === 0 || signal.aborted) return;
    await new Promise<void>((resolve) => {
      const cancel = clock.after(share * config.botPauseMs, end);
      signal.addEventListener("abort", end);
      function end() {
        cancel();
        signal.removeEventListener("abort", end);
        resolve();
      }
    });
  }
}
