import { deepStrictEqual } from "node:assert";
import { once } from "node:events";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { randomCode } from "../../../server/platform/random.ts";
import { SQLITE_FILE } from "../../../server/store/sqlite.ts";
import { ClientSocket } from "./client-socket.ts";
import { intentId } from "./plain.ts";
import { Playback } from "./playback.ts";

const frameOf = ({ intent }, index) => JSON.stringify({ id: intentId(index), version: index + 1, intent });

/** The clients of the bare relay. */
export class FloorClients {
  #origin;
  #store;

  constructor({ origin, folder }) {
    this.#origin = origin.replace("http", "ws");
    this.#store = new Sqlite(join(folder, SQLITE_FILE), { fileMustExist: true });
  }

  async open(recording) {
    const code = randomCode();
    const players = await Promise.all(recording.lineups.map(() => this.watch({ code })));
    return new Playback({ code, recording, players, frameOf });
  }

  async watch({ code }) {
    // The mover's own copy is its answer.
    const client = new ClientSocket(`${this.#origin}/${code}`, () => client.updatedAndAnswered());
    await once(client.socket, "open");
    return client;
  }

  /** It sends no presence updates. */
  async settle() {}

  /** Throws unless every move is on disk, in order. */
  async verify({ code, recording, played }) {
    const rows = this.#store.prepare("select events from actions where match = ? order by version");
    deepStrictEqual(rows.pluck().all(code), recording.moves.slice(0, played).map(frameOf));
  }

  close() {
    this.#store.close();
  }
}
