import { deepStrictEqual, strictEqual } from "node:assert";
import { join } from "node:path";
import { Protocol, ResponseStatus } from "@colyseus/core";
import Sqlite from "better-sqlite3";
import { Packr, unpack } from "msgpackr";
import { SQLITE_FILE } from "../../../server/store/sqlite.ts";
import { call, newPlayer, newTable, Visitor } from "../../support/visitors.ts";
import { tableAfter } from "../recordings.ts";
import { ClientSocket } from "./client-socket.ts";
import { asJson, intentId } from "./plain.ts";
import { Playback } from "./playback.ts";

const packr = new Packr();

/** A client has one request in flight, so every request can have the number 1. */
function request(type, payload) {
  const head = Buffer.from([Protocol.ROOM_REQUEST, 1, 0xa0 + type.length, ...Buffer.from(type)]);
  return payload ? Buffer.concat([head, packr.pack(payload)]) : head;
}

function onFrame(frame, client) {
  const [kind, , status] = frame;
  if (kind === Protocol.ROOM_STATE_PATCH) client.updated();
  else if (kind === Protocol.JOIN_ROOM) client.socket.send(Buffer.from([Protocol.JOIN_ROOM]));
  else if (kind === Protocol.ROOM_STATE || kind === Protocol.PING) client.answered();
  else if (kind === Protocol.ROOM_RESPONSE) {
    if (status === ResponseStatus.OK) client.answered();
    else client.failed(new Error(`Holdout refused: ${JSON.stringify(unpack(frame.subarray(3)))}`));
  }
}

function ask(client, frame) {
  client.socket.send(frame);
  return client.next("answered");
}

/** The clients of a Holdout server, whose SQLite store is in `folder`. They use a browser's routes and frames. */
export class HoldoutClients {
  #origin;
  #store;

  constructor({ origin, folder }) {
    this.#origin = origin;
    this.#store = new Sqlite(join(folder, SQLITE_FILE), { fileMustExist: true });
  }

  /** A started match with a player in each seat. */
  async open(recording, settings) {
    const { game, options, seed, salts, lineups } = recording;
    const people = await Promise.all(lineups.map((_, seat) => newPlayer(this.#origin, `Player ${seat}`)));
    const code = await newTable(this.#origin, people[0], game, options, settings);
    // No client can choose a seed. Nobody has joined yet, so the room will read this one.
    this.#store.prepare("update matches set seed = ? where code = ?").run(seed, code);

    const players = [];
    for (const [seat, { token }] of people.entries()) {
      const client = await this.#join(code, token);
      await ask(client, request("sit", { salt: salts[seat] }));
      await ask(client, request("lineup", { lineup: lineups[seat] }));
      players.push(client);
    }
    await ask(players[0], request("start"));
    // Setting up is version 1.
    const frameOf = ({ intent }, index) =>
      request("intent", { id: intentId(index), version: index + 1, intent });
    const match = new Playback({ code, recording, players, frameOf });
    await this.settle(match);
    return match;
  }

  /** One more spectator's client, once it has the state. `settle` must follow before the next move. */
  watch({ code }) {
    return this.#join(code);
  }

  /** Waits out the presence patches, which would be mistaken for a move's. */
  async settle({ sockets }) {
    await Promise.all(sockets.map((client) => ask(client, Buffer.from([Protocol.PING]))));
  }

  /** Throws unless every move is on disk, and the real client library is shown the recorded table. */
  async verify({ code, recording, played }) {
    const rows = this.#store.prepare("select count(*) from actions where match = ?").pluck().get(code);
    strictEqual(rows, played + 1);
    const visitor = await Visitor.join(this.#origin, code);
    deepStrictEqual(asJson(visitor.table), asJson(tableAfter(recording, played)));
    await visitor.leave();
  }

  close() {
    this.#store.close();
  }

  async #join(code, token) {
    const { status, body } = await call(this.#origin, "POST", `/tables/${code}/join`, { token });
    if (status !== 200) throw new Error(`Holdout refused a join: ${body.message}`);
    const path = `/${body.processId}/${body.roomId}?sessionId=${body.sessionId}`;
    const client = new ClientSocket(this.#origin.replace("http", "ws") + path, onFrame);
    await client.next("answered");
    return client;
  }
}
