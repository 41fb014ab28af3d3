import { GAMES } from "../../shared/games/registry.ts";
import { nextMove } from "../support/matches.ts";
import { throughJson } from "../support/properties.ts";
import { newPlayer, newTable, Visitor } from "../support/visitors.ts";

/** The players of one table, who come back after each kill and send again what got no answer. */
export class Party {
  /** Every intent and undo that was sent, with each answer that it got: `{ version }` or `{ refusal }`. */
  wishes = [];
  /** Every connection that there has been, with the actions that it heard of. */
  connections = [];
  /** The latest connections, by seat. */
  visitors = [];
  #host;
  #joined = new WeakMap();

  static async open(host, { game, options, lineups }) {
    const players = [];
    for (const seat of lineups.keys()) {
      players.push(await host.persist(({ origin }) => newPlayer(origin, `Player ${seat}`)));
    }
    const code = await host.persist(({ origin }) => newTable(origin, players[0], game, options));
    return new Party(host, { game, code, players, lineups });
  }

  constructor(host, { game, code, players, lineups }) {
    this.#host = host;
    Object.assign(this, { game: GAMES.find(({ id }) => id === game), code, players, lineups });
  }

  get view() {
    return this.visitors[0].view;
  }

  get table() {
    return this.visitors[0].table;
  }

  get isOver() {
    return this.visitors[0].room.state.status === "over";
  }

  /** Does `work` with a connection for each seat, and again after a kill. */
  together(work = () => {}) {
    return this.#host.persist(async (life) => {
      if (!this.#joined.has(life)) this.#joined.set(life, this.#join(life));
      return work(await this.#joined.get(life));
    });
  }

  async #join({ origin }) {
    const visitors = await Promise.all(this.players.map((each) => Visitor.join(origin, this.code, each)));
    this.connections.push(...visitors);
    this.visitors = visitors;
    return visitors;
  }

  /** Takes the seats and starts, from wherever the table has got to. `afterStep` runs after each request. */
  async start(afterStep = () => {}) {
    const steps = this.lineups.flatMap((lineup, seat) => [
      { seat, isDone: ({ seats }) => seats.length > seat, take: (visitor) => visitor.sit() },
      {
        seat,
        isDone: ({ seats }) => seats[seat]?.hasLineup,
        take: (visitor) => visitor.request("lineup", { lineup }),
      },
    ]);
    steps.push({ seat: 0, isDone: ({ version }) => version > 0, take: (host) => host.request("start") });
    for (const { seat, isDone, take } of steps) {
      await this.together(async (visitors) => {
        if (!isDone(visitors[seat].view)) await take(visitors[seat]);
        await Promise.all(visitors.map((visitor) => visitor.until(() => isDone(visitor.view))));
      });
      await afterStep();
    }
  }

  /** Sends a new intent, or an undo if there is none. */
  ask(seat, intent) {
    const payload = {
      id: `wish-${this.view.version}-${this.wishes.length}`,
      version: this.view.version,
      intent,
    };
    const wish = { seat, request: intent ? "intent" : "undo", payload, sent: 0, answers: [] };
    this.wishes.push(wish);
    return this.send(wish);
  }

  send(wish) {
    return this.together(async (visitors) => {
      wish.sent++;
      const answer = await visitors[wish.seat].request(wish.request, wish.payload).catch((error) => {
        // The SDK throws `Refused`, and a bare Colyseus room an error with a `reason`.
        const refusal = error.refusal ?? error.reason;
        return refusal?.code ? { refusal } : Promise.reject(error);
      });
      wish.answers.push(answer);
      if (answer.version) await Promise.all(visitors.map((visitor) => visitor.reach(answer.version)));
      return answer;
    });
  }

  /** Plays one legal move, which must be accepted. */
  async move(random) {
    const { seat, intent } = nextMove(this.game, this.table, random);
    const { refusal } = await this.ask(seat, intent);
    if (refusal) throw new Error(`${JSON.stringify(intent)} was refused at ${this.code}: ${refusal.message}`);
  }

  async finish(random) {
    await this.together();
    while (!this.isOver) await this.move(random);
  }

  /** Every action, as a player gets them by scrolling back. */
  log() {
    return this.together(async ([visitor]) => {
      const actions = [];
      for (let before = visitor.view.version + 1; before > 1; before = actions[0].version) {
        actions.unshift(...(await visitor.request("log", { before })));
      }
      return actions;
    });
  }

  /** What the first player has of the match, less who is connected. */
  async known() {
    const log = await this.log();
    const [{ view, content, lineup }] = this.visitors;
    const seats = view.seats.map((seat) => ({ ...seat, online: undefined }));
    return throughJson({
      view: { ...view, seats, spectators: undefined, watchers: undefined },
      content,
      lineup: content ? undefined : lineup,
      log,
    });
  }

  leave() {
    return this.together((visitors) => Promise.all(visitors.map((visitor) => visitor.leave())));
  }
}
