import { Client } from "@colyseus/sdk";
import { call } from "../../../support/visitors.ts";

/** One connection to the queues, through the same route and socket as a browser's. */
export class Seeker {
  heard = [];
  isOpen = true;
  #waiting = new Set();

  static async open(origin, path, player, body) {
    const answer = await call(origin, "POST", path, { token: player.token, body });
    if (answer.status !== 200) throw Object.assign(new Error(answer.body.message), { reason: answer.body });
    const seeker = new Seeker(await new Client(origin).consumeSeatReservation(answer.body), player);
    await seeker.until(() => seeker.status);
    return seeker;
  }

  constructor(room, player) {
    this.room = room;
    this.player = player;
    room.reconnection.enabled = false;
    room.onMessage("status", (status) => {
      this.heard.push(status);
      this.#wake();
    });
    room.onLeave(() => {
      this.isOpen = false;
      this.#wake();
    });
  }

  get status() {
    return this.heard.at(-1);
  }

  until(holds) {
    return new Promise((resolve) => {
      this.#waiting.add(() => holds() && resolve());
      this.#wake();
    });
  }

  async reach(phase) {
    await this.until(() => this.status.phase === phase);
    return this.status;
  }

  /** The status once the server has read all that was sent, and this client all that came back. */
  async settled() {
    let answered = false;
    if (this.isOpen) {
      this.room.ping(() => {
        answered = true;
        this.#wake();
      });
    }
    await this.until(() => answered || !this.isOpen);
    return this.status;
  }

  async answer(answer) {
    await this.reach("offered");
    this.room.send(answer);
    await this.settled();
  }

  async cancel() {
    if (this.isOpen) await this.room.leave();
  }

  /** Closes the socket without a word to the room. */
  async drop() {
    this.room.connection.close();
    await this.until(() => !this.isOpen);
  }

  #wake() {
    for (const check of this.#waiting) check();
  }
}
