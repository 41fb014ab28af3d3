import { setTimeout } from "node:timers/promises";
import { Kysely, SqliteDialect } from "kysely";
import pLimit from "p-limit";
import { hive } from "../../../shared/games/hive/game.ts";
import { times } from "../../../shared/util/collections.ts";
import { gang } from "../../support/hive.ts";
import { copyLastLine, copyMatch, copyPlayer, lengthen, TURN, undoneMatch } from "../../support/stock.ts";
import { call, newPlayer, startMatch, Visitor } from "../../support/visitors.ts";
import { median, repeat } from "../statistics.ts";
import { latencyOf, openings, pace } from "./pace.ts";
import { openSqlite } from "./seed-store.ts";
import { newFolder, withServer } from "./server.ts";

/* What one guest's long match, bots or stored history costs everyone else. */

const MOVE_EVERY_MS = 100;
const REPLAY_EVERY_MS = 250;
const SAMPLES = 31;

async function timed(task) {
  const began = performance.now();
  await task();
  return performance.now() - began;
}

const medianMs = async (task) => median(await repeat(SAMPLES, () => timed(task)));

/** Plays on one server, fills its store while it is stopped, and measures on a second. */
async function withStock(program, { play, fill }, measure) {
  const folder = newFolder(program);
  const played = await withServer(program, { folder }, ({ origin }) => play(origin));
  const db = new Kysely({ dialect: new SqliteDialect({ database: openSqlite(folder) }) });
  await fill(db, played).finally(() => db.destroy());
  return withServer(program, { folder }, (server) => measure(server, played));
}

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  await response.body.pipeTo(new WritableStream());
}

/** Another table's moves, alone and while a long match's replay is fetched four times a second. */
function replays(program, size, seconds) {
  const stock = { play: undoneMatch, fill: (db, long) => lengthen(db, long, Math.ceil(30_000 * size)) };
  return withStock(program, stock, async ({ origin, clients }, long) => {
    const url = `${origin}/api/tables/${long.code}/replay`;
    const [recording] = openings(Math.ceil((seconds * 1000) / MOVE_EVERY_MS) + 1);
    async function moves(beside) {
      const match = await clients.open(recording);
      const end = performance.now() + seconds * 1000;
      const goesOn = (due) => due < end && !match.isOver;
      const [samples] = await Promise.all([pace([match], MOVE_EVERY_MS, goesOn), beside?.(end)]);
      await match.close();
      return latencyOf(samples);
    }
    async function fetchReplays(end) {
      const downloads = [];
      for (; performance.now() < end; await setTimeout(REPLAY_EVERY_MS)) downloads.push(download(url));
      await Promise.all(downloads);
    }
    return { alone: await moves(), besideReplays: await moves(fetchReplays) };
  });
}

async function botTable(origin, address) {
  const player = await newPlayer(origin, "Guest");
  const body = { level: "hard", atOnce: true };
  const asked = { token: player.token, body, headers: { "x-forwarded-for": address } };
  const { code } = (await call(origin, "POST", "/queues/free-for-all/bots", asked)).body;
  const visitor = await Visitor.join(origin, code, player);
  await visitor.sit();
  await visitor.until(() => visitor.content && visitor.view.table);
  return visitor;
}

/** The wait for each move of one address's bots, while another has `count` tables of them. */
function botWaits(program, count, seconds) {
  return withServer(program, { env: { HOLDOUT_TRUST_PROXY: "loopback" } }, async ({ origin }) => {
    // With a bot standing in for its player, a table plays on for as long as it is watched.
    const runTable = async (address) => {
      const visitor = await botTable(origin, address);
      await visitor.request("standIn", { seat: 0 });
      return visitor;
    };
    const crowd = await pLimit(16).map(times(count, Number), () => runTable("203.0.113.1"));
    const other = await runTable("203.0.113.2");
    const samples = [];
    for (
      const end = performance.now() + seconds * 1000;
      performance.now() < end && !hive.result(other.table);
    )
      samples.push({ ms: await timed(() => other.reach(other.view.version + 1)) });
    await Promise.all([other, ...crowd].map((visitor) => visitor.leave()));
    return latencyOf(samples);
  });
}

/** Median times of reads, with `count` actions in a match, lines of chat, matches of one player and rated players. */
function reads(program, count) {
  async function play(origin) {
    const { code, players } = await startMatch(origin, "hive", [gang("Rats"), gang("Cogs")]);
    await players[1].request("resign");
    const long = await undoneMatch(origin);
    const spectator = await Visitor.join(origin, long.code, await newPlayer(origin, "Spectator"));
    await spectator.request("say", { text: "Hello" });
    await Promise.all([spectator, ...players].map((visitor) => visitor.leave()));
    return { finished: code, long, ...players[0].player };
  }
  async function fill(db, { finished, long, id }) {
    const rating = { player: id, game: "hive", mu: 25, sigma: 8, shown: 1000, matches: 10 };
    await db.insertInto("ratings").values(rating).execute();
    await copyPlayer(db, id, count);
    await copyMatch(db, finished, count);
    await lengthen(db, long, count / 2);
    await copyLastLine(db, long.code, count);
  }
  return withStock(program, { play, fill }, async ({ origin }, { long, id, token }) => {
    const seated = await Visitor.join(origin, long.code, long.players[0]);
    const figures = {
      chatPageMs: await medianMs(() => seated.request("chat", {})),
      oldIntentMs: await medianMs(() => seated.refusal("intent", { ...seated.wish(TURN), version: 0 })),
      myMatchesMs: await medianMs(() => call(origin, "GET", "/me/matches", { token })),
      historyMs: await medianMs(() => call(origin, "GET", `/players/${id}/matches`, { token })),
      rankMs: await medianMs(() => call(origin, "GET", `/players/${id}`)),
      leaderboardMs: await medianMs(() => call(origin, "GET", "/leaderboards")),
    };
    await seated.leave();
    return figures;
  });
}

export async function neighbours(program, { size, seconds = 15 }) {
  const scaled = (count) => 2 * Math.ceil((count * size) / 2);
  return {
    movesBesideReplays: await replays(program, size, seconds),
    botMoves: {
      alone: await botWaits(program, 0, seconds),
      besideTables: await botWaits(program, scaled(300), seconds),
    },
    reads: { hundredth: await reads(program, scaled(1_000)), full: await reads(program, scaled(100_000)) },
  };
}
