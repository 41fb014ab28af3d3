import pLimit from "p-limit";
import { sum, times } from "../../../shared/util/collections.ts";

/** A server that has kept a lane waiting for this long has lost an action. */
const TIMEOUT_MS = 120_000;

function withTimeout(work) {
  let timer: NodeJS.Timeout;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("The server stopped answering")), TIMEOUT_MS).unref();
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/**
 * Keeps a number of matches busy. A lane plays one match after another, all opened beforehand, so that
 * nothing but actions happens while it is timed.
 */
export class Lanes {
  #server;
  #lanes;

  /**
   * Each lane can then play `moves` more. It begins at move `from` or, by default, at a point in its first
   * match that is proportional to its index, so that every window has openings, middles and ends alike.
   * A `depth` below 1 spreads the lanes over only that share of a match, which is quicker to reach.
   */
  static async open(server, recordings, { count, moves, from, depth = 1 }) {
    const limit = pLimit(8);
    const plans = times(count, (lane) => {
      const first = recordings[lane % recordings.length];
      const ofGame = recordings.filter(({ game }) => game === first.game);
      const start = from ?? Math.floor((depth * first.moves.length * lane) / count);
      const queue = [first];
      while (sum(queue.map((each) => each.moves.length)) < start + moves)
        queue.push(ofGame[(ofGame.indexOf(first) + queue.length) % ofGame.length]);
      return { start, queue };
    });
    const open = (recording) => limit(() => server.clients.open(recording));
    const lanes = await withTimeout(Promise.all(plans.map(({ queue }) => Promise.all(queue.map(open)))));
    await withTimeout(Promise.all(lanes.map(([first], lane) => first.playTo(plans[lane].start))));
    return new Lanes(server, lanes);
  }

  constructor(server, lanes) {
    this.#server = server;
    this.#lanes = lanes;
  }

  get matches() {
    return this.#lanes.flat();
  }

  /** Plays one move in a lane, and gives its latency. */
  step(lane) {
    return this.#lanes[lane].find(({ isOver }) => !isOver).step();
  }

  /** Plays `moves` in every lane, with one in flight in each. */
  play(moves) {
    const run = async (_, lane) => {
      for (let move = 0; move < moves; move++) await this.step(lane);
    };
    return withTimeout(Promise.all(this.#lanes.map(run)));
  }

  /** The same, with what it cost the server: CPU an action, and bytes a client an action. */
  async time(moves) {
    const sockets = this.matches.flatMap((match) => match.sockets);
    const read = async () => ({
      cpu: await this.#server.ask("cpu"),
      bytes: sum(sockets.map(({ bytes }) => bytes)),
    });
    const before = await read();
    await this.play(moves);
    const after = await read();
    const actions = moves * this.#lanes.length;
    return {
      cpuUs: (after.cpu - before.cpu) / actions,
      bytes: (after.bytes - before.bytes) / actions / this.matches[0].sockets.length,
    };
  }

  /** Throws unless every match's state equals its recording's. */
  async finish() {
    for (const match of this.matches) {
      await match.close();
      await this.#server.clients.verify(match);
    }
  }
}
