import { deepStrictEqual, strictEqual } from "node:assert";
import { botsOf, tableAfter } from "../recordings.ts";
import { ClientSocket } from "./client-socket.ts";
import { asJson } from "./plain.ts";
import { Playback } from "./playback.ts";

/** How Socket.IO's packets begin. */
const PACKET = { open: "0", ping: "2", pong: "3", connect: "40", event: "42" };

const event = (game, ...parts) => `${PACKET.event}/${game},${JSON.stringify(parts)}`;

/** The clients of boardgame.io. They use its lobby's routes, and send what its own client does. */
export class PeerClients {
  #origin;

  constructor({ origin }) {
    this.#origin = origin;
  }

  async open(recording) {
    const { game, seed, salts, options, lineups } = recording;
    const setupData = { seed, salts, options, lineups };
    const { matchID } = await this.#post(`${game}/create`, { numPlayers: lineups.length, setupData });
    const [players, secrets] = [[], []];
    for (const seat of lineups.keys()) {
      const sitter = { playerID: String(seat), playerName: `Player ${seat}` };
      const { playerCredentials } = await this.#post(`${game}/${matchID}/join`, sitter);
      secrets.push(playerCredentials);
      players.push((await this.#sync(game, matchID, sitter.playerID, playerCredentials)).client);
    }
    const frameOf = ({ seat, intent }, index) => {
      const payload = { type: "play", args: [intent], playerID: String(seat), credentials: secrets[seat] };
      return event(game, "update", { type: "MAKE_MOVE", payload }, index, matchID, String(seat));
    };
    return new Playback({ code: matchID, recording, players, frameOf });
  }

  /** Throws unless it has counted every move, and shows the recorded table. */
  async verify({ code, recording, played }) {
    const { client, state } = await this.#sync(recording.game, code);
    const table = tableAfter(recording, played);
    strictEqual(state._stateID, played);
    deepStrictEqual(asJson({ content: table.content, ...state.G }), asJson(table));
    deepStrictEqual(state.ctx.gameover, botsOf(recording.game).game.result(table));
    await client.close();
  }

  close() {}

  async #post(path, body) {
    const response = await fetch(`${this.#origin}/games/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`boardgame.io refused ${path}: ${await response.text()}`);
    return response.json();
  }

  async #sync(game, ...who) {
    let state = {};
    const url = `${this.#origin.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`;
    const client = new ClientSocket(url, (frame) => {
      const head = frame.toString("latin1", 0, 24);
      if (head.includes('["update"') || head.includes('["patch"')) client.updatedAndAnswered();
      else if (head === PACKET.ping) client.socket.send(PACKET.pong);
      else if (head.startsWith(PACKET.open)) client.socket.send(`${PACKET.connect}/${game},`);
      else if (head.startsWith(PACKET.connect)) client.socket.send(event(game, "sync", ...who));
      else if (head.includes('["sync"')) {
        ({ state } = JSON.parse(frame.subarray(head.indexOf("[")))[2]);
        client.answered();
      }
    });
    await client.next("answered");
    return { client, state };
  }
}
