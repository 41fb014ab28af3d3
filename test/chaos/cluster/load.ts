import { EventEmitter, once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { seededRandom } from "../../support/dice.ts";
import { MATCH_SET_UPS, turnOf } from "../chaos.ts";
import { duelQueue } from "./duels.ts";
import { RETRY_DELAY_MS } from "./http.ts";
import { PageParty } from "./page-party.ts";

/** The shortest that a host can set, so that turns can run out in a long outage. */
const CLOCK = { clock: "turn", turnSeconds: 15, reserveSeconds: 0 };
const DUELS = 2;
const MAX_THINK_MS = 100;

/** Keeps matches in play in several lanes. In each, a new match starts as soon as one ends. */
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
    const hosted = MATCH_SET_UPS.map((setUp, index) => async () => {
      const isTimed = index % 2 === 0 && setUp.options.pace !== "daily";
      const party = await PageParty.open(origin, { ...setUp, settings: isTimed ? CLOCK : undefined });
      this.parties.push(party);
      await party.start();
      return party;
    });
    const queued = Array.from(
      { length: DUELS },
      () => async () => this.#takeReservedSeats(await this.#nextDuel()),
    );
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
  async everyLanePlays() {
    const since = performance.now();
    while (!this.#lanes.every(({ playedAt }) => playedAt > since)) await once(this.#events, "played");
  }

  /** Resolves once two more players have a table from the queue. They go on to play it out. */
  async queuePairs() {
    const party = await this.#nextDuel();
    this.#track(this.#takeReservedSeats(party).then(() => this.#playOut(party, {})));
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
    const describePage = ({ visitor, room, joinRefusal }) =>
      `${visitor ? `on ${visitor.node}` : `away (${joinRefusal})`} at version ${room?.state.version}`;
    return this.inPlay
      .map(({ code, visitors, commands }) => {
        return `${code}: ${visitors.map(describePage).join(", ")}; last answers ${JSON.stringify(commands.at(-1)?.answers)}`;
      })
      .join("\n");
  }

  #track(playing) {
    this.#playing.push(playing);
    playing.catch((error) => this.#events.emit("failure", error));
  }

  async #takeReservedSeats(party) {
    this.parties.push(party);
    await party.takeReservedSeats();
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
        if (!this.#isEnding) await delay(this.#random() * MAX_THINK_MS);
      } else {
        await delay(RETRY_DELAY_MS);
      }
    }
    party.hasLeft = true;
    await party.leave();
  }
}
