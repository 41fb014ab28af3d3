import { EventEmitter, once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { CloseCode } from "@colyseus/sdk";
import { HEARTBEAT_MS, PATIENCE_MS, retryDelay } from "../../../sdk/patience.ts";
import { Visitor } from "../../support/visitors.ts";
import { enter, mayPass, refused } from "./http.ts";

const FAULT = { code: "server-error", message: "The room gave no answer" };

/** A player's page. It keeps its connection as `sdk/connection.ts` does, and reads like a `Visitor`. */
export class Tab {
  /** The ids of the intents that it has sent more than once. */
  resent = new Set();
  /** Why its last try to join failed. */
  obstacle;
  /** Undefined between connections. */
  visitor;
  #shown;
  #failure;
  #isClosed = false;
  #changes = new EventEmitter().setMaxListeners(0);
  #pingDeadline;

  /** Each connection is added to `connections`, with the `node` that its room is on. */
  constructor(origin, code, player, connections) {
    this.player = player;
    this.#keepJoining(origin, code, connections).catch((error) => {
      this.#failure = error;
      this.#changed();
    });
  }

  get room() {
    return this.#shown?.room;
  }

  get view() {
    return this.#shown.view;
  }

  get table() {
    return this.#shown.table;
  }

  async until(holds) {
    while (!(this.#shown && holds())) {
      if (this.#failure) throw this.#failure;
      await once(this.#changes, "change");
    }
  }

  reach(version) {
    return this.until(() => this.room.state.version >= version);
  }

  sit() {
    return Visitor.prototype.sit.call(this);
  }

  /** Asks until it is answered, across reconnections. */
  async request(type, payload) {
    for (;;) {
      await this.until(() => this.visitor);
      const { visitor } = this;
      const deadline = setTimeout(() => this.#rejoin(), PATIENCE_MS);
      try {
        return await visitor.request(type, payload);
      } catch (error) {
        if (error.reason?.code) throw error;
        if (visitor.room.connection.isOpen) throw refused(FAULT);
        await this.until(() => this.visitor !== visitor);
      } finally {
        clearTimeout(deadline);
      }
      if (payload?.id) this.resent.add(payload.id);
    }
  }

  leave() {
    this.#isClosed = true;
    this.visitor?.leave();
  }

  async #keepJoining(origin, code, connections) {
    const heartbeat = setInterval(() => this.#ping(), HEARTBEAT_MS).unref();
    for (let failures = 0; !this.#isClosed; failures++) {
      try {
        const { room, node } = await enter(origin, `/tables/${code}/join`, this.player);
        const visitor = Object.assign(new Visitor(room, this.player), { node });
        connections.push(visitor);
        await this.#visit(visitor);
        failures = 0;
      } catch (error) {
        if (!mayPass(error.reason))
          throw new Error(`A player was turned away from ${code}: ${error.message}`);
        this.obstacle = error.message;
      }
      await delay(retryDelay(failures));
    }
    clearInterval(heartbeat);
  }

  /** Resolves when the connection ends. */
  async #visit(visitor) {
    const { room } = visitor;
    this.visitor = visitor;
    this.obstacle = undefined;
    // This never holds, so it is asked after everything that the room sends.
    visitor.until(() => {
      const { code, status } = room.state ?? {};
      if (code && (status === "seating" || visitor.content)) this.#shown = visitor;
      this.#changed();
    });
    if (this.#isClosed) visitor.leave();
    await new Promise((resolve) => room.onLeave(resolve));
    // A browser delivers nothing once a socket is closing, but `ws` does, to a room that has been torn down.
    room.connection.transport.ws.onmessage = null;
    this.#clearPing();
    this.visitor = undefined;
    this.#changed();
  }

  #changed() {
    this.#changes.emit("change");
  }

  #rejoin() {
    this.visitor?.room.connection.close(CloseCode.MAY_TRY_RECONNECT);
  }

  #ping() {
    if (!this.visitor || this.#pingDeadline) return;
    this.#pingDeadline = setTimeout(() => this.#rejoin(), PATIENCE_MS);
    this.visitor.room.ping(() => this.#clearPing());
  }

  #clearPing() {
    clearTimeout(this.#pingDeadline);
    this.#pingDeadline = undefined;
  }
}
