import { Client } from "@colyseus/sdk";
import { WebSocket } from "ws";

// Node 20 has none of its own.
globalThis.WebSocket ??= WebSocket;

export async function call(origin, method, path, { token, body, headers } = {}) {
  const response = await fetch(`${origin}/api${path}`, {
    method,
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: body && JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

export async function newPlayer(origin, name) {
  return (await call(origin, "POST", "/players", { body: { name } })).body;
}

export async function newTable(origin, { token }, game, options, settings) {
  return (await call(origin, "POST", "/tables", { token, body: { game, options, settings } })).body.code;
}

let intentsSent = 0;

/** One connection to a table, through the same route and socket as a browser's. */
export class Visitor {
  /** Every frame that the server sent, as bytes. */
  frames = [];
  actions = [];
  #waiting = new Set();

  static async join(origin, code, player) {
    const { status, body } = await call(origin, "POST", `/tables/${code}/join`, { token: player?.token });
    if (status !== 200) throw Object.assign(new Error(body.message), { reason: body });
    const visitor = new Visitor(await new Client(origin).consumeSeatReservation(body), player);
    await visitor.until(() => visitor.view.code && (visitor.content || visitor.welcomed));
    return visitor;
  }

  constructor(room, player) {
    this.room = room;
    this.player = player;
    room.reconnection.enabled = false;
    room.connection.transport.ws.addEventListener("message", ({ data }) =>
      this.frames.push(Buffer.from(data.slice(0))),
    );
    const wake = () => {
      for (const check of this.#waiting) check();
    };
    room.onStateChange(wake);
    room.onMessage("*", (type, message) => {
      if (type === "content") this.content = message;
      if (type === "lineup") Object.assign(this, { welcomed: true, lineup: message.lineup });
      if (type === "action") this.actions.push(message);
      if (type === "turnedAway") this.turnedAway = message;
      if (type === "time") this.heardOnJoining = this.actions.length;
      if (type === "seen") this.seen = message.version;
      wake();
    });
  }

  get view() {
    return this.room.state.toJSON();
  }

  get table() {
    return { ...this.view.table, content: this.content };
  }

  until(holds) {
    return new Promise((resolve) => {
      const check = () => {
        if (!holds()) return;
        this.#waiting.delete(check);
        resolve();
      };
      this.#waiting.add(check);
      check();
    });
  }

  reach(version) {
    return this.until(() => this.room.state.version >= version);
  }

  request(type, payload) {
    return this.room.request(type, payload);
  }

  /** The refusal that a request gets. It is an error to be let through. */
  refusal(type, payload) {
    return this.request(type, payload).then(
      () => Promise.reject(new Error(`"${type}" was not refused`)),
      (error) => error.reason ?? Promise.reject(error),
    );
  }

  async sit(lineup) {
    await this.request("sit", { salt: Buffer.from(this.player.name.padEnd(8)).toString("hex", 0, 32) });
    if (lineup) await this.request("lineup", { lineup });
  }

  /** The payload of an intent made against the table that this visitor sees. */
  wish(intent) {
    return { id: `i${++intentsSent}`, version: this.room.state.version, intent };
  }

  play(intent) {
    return this.request("intent", this.wish(intent));
  }

  leave() {
    return this.room.leave();
  }
}

/** A started match with one player for each lineup. The first is the host. */
export async function startMatch(origin, game, lineups, options, settings) {
  const identities = await Promise.all(lineups.map((_, seat) => newPlayer(origin, `Player ${seat}`)));
  const code = await newTable(origin, identities[0], game, options, settings);
  const players = [];
  for (const [seat, identity] of identities.entries()) {
    players.push(await Visitor.join(origin, code, identity));
    await players[seat].sit(lineups[seat]);
  }
  await players[0].request("start");
  await Promise.all(players.map((player) => player.reach(1)));
  return { code, players };
}
