// The floor: each intent is stored as Holdout stores an action, and then passed on unread to its match.
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { WebSocketServer } from "ws";
import { connect } from "../../../server/store/connect.ts";
import { SQLITE_FILE } from "../../../server/store/sqlite.ts";

const PRAGMAS = [
  "journal_mode",
  "synchronous",
  "wal_autocheckpoint",
  "cache_size",
  "mmap_size",
  "temp_store",
];

/** Holdout's own tables and settings, read from its store so that the two cannot drift apart. */
async function openLikeHoldout(folder) {
  const store = await connect({ folder });
  const settings = [];
  for (const name of PRAGMAS) {
    const { rows } = await sql.raw(`pragma ${name}`).execute(store);
    settings.push(`${name} = ${rows[0][name]}`);
  }
  await store.destroy();
  const database = new Sqlite(join(folder, SQLITE_FILE));
  // There are actions here, but no matches for them to belong to.
  for (const setting of [...settings, "foreign_keys = off"]) database.pragma(setting);
  return database;
}

const database = await openLikeHoldout(process.env.HOLDOUT_DATA);
const insert = database.prepare(
  "insert into actions (match, version, kind, events, rolls, waiting, at) values (?, ?, 'final', ?, 0, 0, ?)",
);
const store = database.transaction((group) => {
  for (const { match, frame } of group) insert.run(match.code, ++match.version, String(frame), Date.now());
}).immediate;

const matches = new Map();
const waiting = [];

function commit() {
  const group = waiting.splice(0);
  store(group);
  for (const { match, frame } of group) for (const socket of match.sockets) socket.send(frame);
}

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(`Local: http://localhost:${server.address().port}`),
);
server.on("connection", (socket, { url }) => {
  const code = url.slice(1);
  const match = matches.get(code) ?? { code, version: 0, sockets: new Set() };
  matches.set(code, match);
  match.sockets.add(socket);
  socket.on("close", () => match.sockets.delete(socket));
  socket.on("message", (frame) => {
    if (waiting.push({ match, frame }) === 1) setImmediate(commit);
  });
});
