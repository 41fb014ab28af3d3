import { EventEmitter, once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { seededRandom } from "../../support/dice.ts";
import { TABLES, turnOf } from "../chaos.ts";
import { duelQueue } from "./duels.ts";
import { SECOND_TRY_MS } from "./http.ts";
import { TabParty } from "./page-party.ts";

/** The shortest that a host can set, so that turns can run out in a long outage. */
const CLOCK = { clock: "turn", turnSeconds: 15, reserveSeconds: 0 };
const DUELS = 2;
const MOST_THOUGHT_MS = 100;

/** Keeps tables in play. Each is a lane, in which a new match follows as soon as one ends. */
export class Load {
  parties = [];
  #lanes;
  #nextDuel;
  #random;
  #playing = [];
  #isEnding = false;
  #isHalted = false;
  #events = new EventEmitter().setMaxListeners(0);

  /** Rejects if any table cannot go on. */
  failed = once(this.#events, "failure").then(([error]) => Promise.reject(error));

  constructor(origin, seed) {
    this.#random = seededRandom(seed);
    this.#nextDuel = duelQueue(origin);
    const hosted = TABLES.map((setUp, index) => async () => {
      const isTimed = index % 2 === 0 && setUp.options.pace !== "daily";
      const party = await TabParty.open(origin, { ...setUp, settings: isTimed ? CLOCK : undefined });
      this.parties.push(party);
      await party.start();
      return party;
    });
    const queued = Array.from({ length: DUELS }, () => async () => this.#muster(await this.#nextDuel()));
    this.#lanes = [...hosted, ...queued].map((open) => ({ open }));
    for (const lane of this.#lanes) this.#track(this.#keepPlaying(lane));
  }

  get size() {
    return this.#lanes.length;
  }

  get inPlay() {
    return this.parties.filter(({ hasLeft }) => !hasLeft);
  }

  /** Resolves once every lane has had an intent acknowledged that was made from now on. */
  async everyTablePlays() {
    const since = performance.now();
    while (!this.#lanes.every(({ playedAt }) => playedAt > since)) await once(this.#events, "played");
  }

  /** Resolves once two more players have a table from the queue. They go on to play it out. */
  async queuePairs() {
    const party = await this.#nextDuel();
    this.#track(this.#muster(party).then(() => this.#playOut(party, {})));
  }

  /** Plays every match to its end, and opens no more. */
  async end() {
    this.#isEnding = true;
    await Promise.all(this.#playing);
  }

  /** Makes no more moves. */
  halt() {
    this.#isEnding = true;
    this.#isHalted = true;
  }

  /** Where each table has got to, for when one is stuck. */
  describe() {
    const tabIn = ({ visitor, room, obstacle }) =>
      `${visitor ? `on ${visitor.node}` : `away (${obstacle})`} at version ${room?.state.version}`;
    return this.inPlay
      .map(({ code, visitors, wishes }) => {
        return `${code}: ${visitors.map(tabIn).join(", ")}; last answers ${JSON.stringify(wishes.at(-1)?.answers)}`;
      })
      .join("\n");
  }

  #track(playing) {
    this.#playing.push(playing);
    playing.catch((error) => this.#events.emit("failure", error));
  }

  async #muster(party) {
    this.parties.push(party);
    await party.muster();
    return party;
  }

  async #keepPlaying(lane) {
    while (!this.#isEnding) await this.#playOut(await lane.open(), lane);
  }

  async #playOut(party, lane) {
    while (!party.isOver) {
      if (this.#isHalted) return;
      const madeAt = performance.now();
      const answers = await Promise.all(
        turnOf(party, this.#random).map(({ seat, intent }) => party.ask(seat, intent)),
      );
      if (answers.some(({ version }) => version)) {
        lane.playedAt = madeAt;
        this.#events.emit("played");
        if (!this.#isEnding) await delay(this.#random() * MOST_THOUGHT_MS);
      } else {
        await delay(SECOND_TRY_MS);
      }
    }
    party.hasLeft = true;
    await party.leave();
  }
}
