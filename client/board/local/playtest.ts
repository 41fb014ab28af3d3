import { batch, computed, signal } from "@preact/signals";
import type { BotInput } from "../../../shared/engine/bot.ts";
import { SeededDice } from "../../../shared/engine/dice.ts";
import type { Game, GameTypes } from "../../../shared/engine/game.ts";
import { decide, start } from "../../../shared/engine/play.ts";
import type { BoardSeat, Undo } from "../game-view.ts";
import { LocalSession } from "./session.ts";

type Intent = GameTypes["intent"];

/** The one person's seat. Bots have all the others. */
const AUTHOR = 0;

/** Bots that have taken this many actions since the author's last are not going to end the match. */
const MAX_BOT_ACTIONS = 3000;

export interface PlaytestPlan {
  readonly game: Game;
  readonly content: GameTypes["content"];
  /** The author's first. */
  readonly seats: readonly (BoardSeat & { readonly lineup: GameTypes["lineup"] })[];
  readonly seed: string;
  think(input: BotInput): Promise<readonly Intent[]>;
}

/** An author's match of their own content, under the same rules, dice and limits on undo as at a table. */
export class Playtest extends LocalSession {
  readonly game: Game;
  readonly #plan: PlaytestPlan;
  #rolls: number;
  /** The tables that undo goes back to, the latest last. */
  readonly #earlier = signal<readonly GameTypes["table"][]>([]);
  #isThinking = false;
  #botActions = 0;

  /** Why the match cannot go on. */
  readonly failure = signal<string | undefined>(undefined);
  readonly undo: Undo = {
    offered: computed(() => true),
    possible: computed(() => this.#earlier.value.length > 0),
    takeBack: async () => this.#takeBack(),
  };

  constructor(plan: PlaytestPlan) {
    const { game, content, seats, seed } = plan;
    const dice = new SeededDice(seed);
    const lineups = seats.map(({ lineup }) => lineup);
    super(start(game, content, lineups, dice), seats, AUTHOR);
    this.game = game;
    this.#plan = plan;
    this.#rolls = dice.rolls;
    this.#playBots();
  }

  async send(intent: Intent) {
    const events = this.#play(AUTHOR, intent);
    this.#botActions = 0;
    this.#playBots();
    return events;
  }

  #play(seat: number, intent: Intent) {
    const { game, seed } = this.#plan;
    const before = this.table.peek();
    const dice = new SeededDice(seed, [], this.#rolls);
    const decision = decide(game, before, seat, intent, dice);
    if ("refusal" in decision) return undefined;
    this.#rolls = dice.rolls;
    const revealsNothing = !dice.used && !game.result(decision.table) && game.undoable(decision.events);
    return batch(() => {
      this.#earlier.value = seat === AUTHOR && revealsNothing ? [...this.#earlier.peek(), before] : [];
      return this.append([{ ...decision, seat }]);
    });
  }

  #takeBack(): void {
    const earlier = this.#earlier.peek();
    const table = earlier.at(-1);
    if (!table) return;
    batch(() => {
      this.#earlier.value = earlier.slice(0, -1);
      this.append([{ table, events: [], seat: AUTHOR, undo: true }]);
    });
  }

  /** Bots wait until the author is done, unless one of them holds everyone up. */
  #botToAct(): number | undefined {
    const table = this.table.peek();
    if (this.game.result(table) || this.failure.peek()) return undefined;
    const awaited = this.game.seatsToAct(table);
    const seat = this.game.turnOf(table)?.blocker ?? (awaited.includes(AUTHOR) ? AUTHOR : awaited[0]);
    return seat === AUTHOR ? undefined : seat;
  }

  async #playBots(): Promise<void> {
    if (this.#isThinking) return;
    this.#isThinking = true;
    try {
      for (let seat = this.#botToAct(); seat !== undefined; seat = this.#botToAct())
        await this.#playBot(seat);
    } catch (error) {
      this.failure.value = error instanceof Error ? error.message : String(error);
    } finally {
      this.#isThinking = false;
    }
  }

  async #playBot(seat: number): Promise<void> {
    if (this.#botActions >= MAX_BOT_ACTIONS)
      throw new Error(`The bots took ${MAX_BOT_ACTIONS} actions, and the match has not ended.`);
    const table = this.table.peek();
    const seed = `${this.#plan.seed} ${this.log.actions.peek().length}`;
    const intents = await this.#plan.think({ table, seat, seed, people: [AUTHOR] });
    // The author has acted or undone meanwhile, so the bot thinks again.
    if (table !== this.table.peek()) return;
    this.#botActions += Math.max(1, intents.length);
    const isPlayed = (intent: Intent) => this.game.result(this.table.peek()) || this.#play(seat, intent);
    if (intents.length === 0 || !intents.every(isPlayed))
      this.#play(seat, this.game.timeout(this.table.peek(), seat));
  }
}
