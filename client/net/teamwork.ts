import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Game, GameTypes } from "../../shared/engine/game.ts";
import type { BotOrders } from "../../shared/protocol/requests.ts";
import { isSameJson } from "../../shared/util/collections.ts";
import type { MatchSession } from "./match-session.ts";

type Intent = GameTypes["intent"];

/** Keeps a page within the server's rate for plans. */
const PLAN_INTERVAL_MS = 250;

/** What a player tells teammates, and is told by them. The room only relays plans, so each page lets them lapse. */
export class Teamwork {
  readonly #game: Game;
  readonly #session: MatchSession;
  readonly #heard = signal<ReadonlyMap<number, Intent>>(new Map());
  #mine: Intent | undefined;
  /** The plan of this seat that its teammates hold. */
  #sent: Intent | undefined;
  #isCoolingDown = false;

  readonly plans: ReadonlySignal<ReadonlyMap<number, Intent>>;
  readonly orders: MatchSession["orders"];

  /** `shown` is the table on the board. */
  constructor(game: Game, session: MatchSession, shown: ReadonlySignal<GameTypes["table"]>) {
    this.#game = game;
    this.#session = session;
    this.orders = session.orders;
    this.plans = computed(
      () => new Map([...this.#heard.value].filter(([seat, plan]) => !game.check(shown.value, seat, plan))),
    );
  }

  /** Returns a function that stops it. */
  start(): () => void {
    const { connection, seats, match, mySeat } = this.#session;
    const turn = computed(() => match.value && this.#game.turnOf(match.value.table.value)?.key);
    const stops = [
      connection.on("planned", ({ seat, intent }) => {
        this.#forget((each) => each === seat);
        if (intent) this.#heard.value = new Map(this.#heard.peek()).set(seat, intent);
      }),
      connection.on("action", ({ seat }) => {
        this.#forget((each) => each === seat);
        if (seat !== mySeat.peek()) return;
        // A plan that was made after a predicted move outlives that move.
        this.#sent = undefined;
        this.#flush();
      }),
      effect(() => {
        const present = seats.value.map(({ online, bot }) => online && !bot);
        this.#forget((seat) => !present[seat]);
      }),
      turn.subscribe(() => this.#reset()),
      connection.room.subscribe(() => this.#reset()),
    ];
    return () => {
      for (const stop of stops) stop();
      this.sharePlan(undefined);
    };
  }

  sharePlan(intent: Intent | undefined): void {
    this.#mine = intent;
    this.#flush();
  }

  orderBot(seat: number, orders: BotOrders): Promise<boolean> {
    return this.#session.tryRequest("orderBot", { seat, ...orders });
  }

  #forget(isLapsed: (seat: number) => boolean): void {
    const heard = this.#heard.peek();
    const kept = [...heard].filter(([seat]) => !isLapsed(seat));
    if (kept.length < heard.size) this.#heard.value = new Map(kept);
  }

  #reset(): void {
    this.#forget(() => true);
    this.#mine = undefined;
  }

  /** Sends the latest plan now, or when the interval is over. */
  #flush(): void {
    if (this.#isCoolingDown || isSameJson(this.#mine, this.#sent) || !this.#hasAudience()) return;
    this.#sent = this.#mine;
    this.#isCoolingDown = true;
    // A lost plan is not worth a message to the player.
    this.#session.connection.request("plan", { intent: this.#mine }).catch(() => {});
    setTimeout(() => {
      this.#isCoolingDown = false;
      this.#flush();
    }, PLAN_INTERVAL_MS);
  }

  #hasAudience(): boolean {
    const { connection, seats, match, mySeat } = this.#session;
    const [table, seat] = [match.peek()?.table.peek(), mySeat.peek()];
    if (!table || seat === undefined || !connection.room.peek()) return false;
    const teammates = this.#game.teammates(table, seat);
    return seats.peek().some(({ online, bot }, each) => online && !bot && teammates.includes(each));
  }
}
