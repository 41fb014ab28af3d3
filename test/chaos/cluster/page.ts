import { EventEmitter, once } from "node:events";
import { Connection } from "../../../sdk/connection.ts";
import { Visitor } from "../../support/visitors.ts";
import { isTransient, reserve } from "./http.ts";

/** A player's page: the SDK's `Connection`, which reads like a `Visitor` and records what each room told it. */
export class Page {
  /** The ids of the intents that were answered on a later connection than they were sent on. */
  resent = new Set();
  #connection;
  #latest;
  /** The latest connection that has been sent the whole table. */
  #shown;
  #failure;
  #changes = new EventEmitter().setMaxListeners(0);

  /** Each connection is added to `connections`, with the `node` that its room is on. */
  constructor(origin, code, player, connections) {
    this.player = player;
    let node: string | undefined;
    this.#connection = new Connection({
      origin,
      async reserve() {
        const reservation = await reserve(origin, `/tables/${code}/join`, player);
        node = reservation.processId;
        return { reservation };
      },
      onRoom: (room) => {
        const visitor = Object.assign(new Visitor(room, player), { node });
        connections.push(visitor);
        this.#follow(visitor);
      },
    });
    this.#connection.joinRefusal.subscribe((refusal) => {
      if (!refusal || isTransient(refusal)) return;
      this.#failure = new Error(`A player was turned away from ${code}: ${refusal.message}`);
      this.#changes.emit("change");
    });
    this.#connection.open();
  }

  /** Undefined between connections. */
  get visitor() {
    return this.#connection.room.value && this.#latest;
  }

  /** Why its last try to join failed. */
  get joinRefusal() {
    return this.#connection.joinRefusal.value?.message;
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

  request(type, payload) {
    const sentOn = this.visitor;
    return this.#connection.request(type, payload).finally(() => {
      if (payload?.id && sentOn && sentOn !== this.#latest) this.resent.add(payload.id);
    });
  }

  leave() {
    this.#connection.close();
  }

  #follow(visitor) {
    this.#latest = visitor;
    // This never holds, so it is asked after everything that the room sends.
    visitor.until(() => {
      const { code, status } = visitor.room.state ?? {};
      if (code && (status === "seating" || visitor.content)) this.#shown = visitor;
      this.#changes.emit("change");
    });
  }
}
