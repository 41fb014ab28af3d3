import { GAMES } from "../../shared/games/registry.ts";
import { nextMove } from "../support/matches.ts";
import { throughJson } from "../support/properties.ts";
import { newPlayer, newTable, Visitor } from "../support/visitors.ts";

/** The players of one match. They rejoin after each kill, and resend unanswered commands. */
export class Party {
  /** Every intent and undo that was sent, with each answer that it got: `{ version }` or `{ refusal }`. */
  commands = [];
  /** Every connection that there has been, with the actions that it received. */
  connections = [];
  /** The latest connections, by seat. */
  visitors = [];
  #supervisor;
  #joined = new WeakMap();

  static async open(supervisor, { game, options, lineups }) {
    const players = [];
    for (const seat of lineups.keys()) {
      players.push(await supervisor.withServer(({ origin }) => newPlayer(origin, `Player ${seat}`)));
    }
    const code = await supervisor.withServer(({ origin }) => newTable(origin, players[0], game, options));
    return new Party(supervisor, { game, code, players, lineups });
  }

  constructor(supervisor, { game, code, players, lineups }) {
    this.#supervisor = supervisor;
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
    return this.#supervisor.withServer(async (server) => {
      if (!this.#joined.has(server)) this.#joined.set(server, this.#join(server));
      return work(await this.#joined.get(server));
    });
  }

  async #join({ origin }) {
    const visitors = await Promise.all(this.players.map((each) => Visitor.join(origin, this.code, each)));
    this.connections.push(...visitors);
    this.visitors = visitors;
    return visitors;
  }

  /** Takes the seats and starts, skipping steps that are already done. `afterStep` runs after each request. */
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
      id: `command-${this.view.version}-${this.commands.length}`,
      version: this.view.version,
      intent,
    };
    const command = { seat, request: intent ? "intent" : "undo", payload, sent: 0, answers: [] };
    this.commands.push(command);
    return this.send(command);
  }

  send(command) {
    return this.together(async (visitors) => {
      command.sent++;
      const answer = await visitors[command.seat].request(command.request, command.payload).catch((error) => {
        // The SDK throws `Refused`, and a bare Colyseus room an error with a `reason`.
        const refusal = error.refusal ?? error.reason;
        return refusal?.code ? { refusal } : Promise.reject(error);
      });
      command.answers.push(answer);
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
