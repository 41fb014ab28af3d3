import { Agent, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import Sqlite from "better-sqlite3";
import { SQLITE_FILE } from "../../server/store/sqlite.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { withPreview } from "../../shared/games/horror/rules/actions.ts";
import { GAMES } from "../../shared/games/registry.ts";
import { times } from "../../shared/util/collections.ts";
import { newCampaign } from "../support/campaigns.ts";
import { pick, seededRandom } from "../support/dice.ts";
import { MATCHES, nextMove } from "../support/matches.ts";
import { newAuthor, packNamed } from "../support/published-packs.ts";
import { newPlayer, startMatch } from "../support/visitors.ts";
import { rawRequest, Wire } from "../support/wire.ts";
import { KINDS } from "./bad-input.ts";

const LANES = 8;
/** How many bad inputs there are to each move of the match beside them, which they never wait for. */
const INPUTS_A_MOVE = 50;
const PATIENCE_MS = 30_000;
const DECK = Object.entries(KINDS).flatMap(([kind, [weight]]) => times(weight, () => kind));

const isNightfall = ({ options }) => options.scenario === "nightfall";
const SET_UPS = [
  ...MATCHES.horror.setUps.filter(isNightfall).map((setUp) => ({ game: horror, ...setUp })),
  ...GAMES.map((game) => ({ game, ...MATCHES[game.id].setUps[1] })),
];

const startOf = (origin, { game, lineups, options }) => startMatch(origin, game.id, lineups, options);

async function playAndWait(players, { seat, intent }) {
  const { version } = await players[seat].play(intent);
  await Promise.all(players.map((player) => player.reach(version)));
}

/** Passes every turn until the Horde's player has Threat to spend. */
async function reachPlotting(players) {
  for (let { table } = players[0]; table.hordeTurn !== "plotting"; table = players[0].table) {
    const [seat] = horror.seatsToAct(table);
    await playAndWait(players, { seat, intent: horror.timeout(table, seat) });
  }
}

/** A match that stands still, with everyone who will send to it: its seats, a stranger, and one with no name. */
async function openTarget(origin, setUp) {
  const { game } = setUp;
  const { code, players } = await startOf(origin, setUp);
  if (setUp.options.hordeSeat) await reachPlotting(players);
  const { table, view } = players[0];
  const asSent = (seat, intent) => (isNightfall(setUp) ? withPreview(table, seat, intent) : intent);
  const moves = game
    .seatsToAct(table)
    .flatMap((seat) =>
      game.legalIntents(table, seat).map((intent) => ({ seat, intent: asSent(seat, intent) })),
    );
  const seated = players.map(({ player }, seat) => ({ player, seat }));
  const senders = [...seated, { player: await newPlayer(origin, "Stranger") }, {}];
  const campaign = await newCampaign(origin);
  const publisher = await newAuthor(origin, "Author");
  const pack = { id: (await publisher.publish(packNamed("Cellar"))).id, author: publisher.player };
  return { game, code, table, version: view.version, moves, senders, players, campaign, pack };
}

/** All that the store holds of these matches, and of the campaign and the pack that come with each. */
function rowsOf(folder, targets) {
  const db = new Sqlite(join(folder, SQLITE_FILE), { readonly: true });
  const rows = targets.map(({ code, campaign }) => [
    db.prepare("select * from campaigns where code = ?").all(campaign.code),
    db.prepare("select * from members where campaign = ?").all(campaign.code),
    db.prepare("select * from packs").all(),
    db.prepare("select * from matches where code = ?").all(code),
    ...["seats", "actions", "snapshots", "deadlines", "chat"].map((table) =>
      db.prepare(`select * from ${table} where match = ?`).all(code),
    ),
  ]);
  db.close();
  return rows;
}

/** Sends one input at a time, on connections of its own, and makes again those that the server closes. */
function openLane({ origin, port }) {
  const wires = new Map();
  const agent = new Agent({ keepAlive: true, timeout: 2000 });

  const ask = ({ method, path, body, token }) =>
    new Promise((resolve, reject) => {
      const headers = {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      };
      const answered = (response) =>
        text(response).then((json) => ({ status: response.statusCode, ...JSON.parse(json) }));
      request({ host: "127.0.0.1", port, method, path, headers, agent }, (response) =>
        resolve(answered(response)),
      )
        .on("error", reject)
        .end(body);
    });

  return {
    async send(code, { sender, frame, raw, ...http }) {
      if (raw) return rawRequest(port, raw);
      if (!frame) return ask(http);
      if (!wires.get(sender)?.isOpen) wires.set(sender, await Wire.join(origin, code, sender.player));
      return wires.get(sender).ask(frame);
    },
    close() {
      agent.destroy();
      for (const { socket } of wires.values()) socket.terminate();
    },
  };
}

/** Our own faults do not count as refusals, and nor does a connection that is cut without a word. */
function isRefusal({ ok, closed, status = 400, code, message }) {
  if (closed) return [1008, 1009, 4002].includes(closed);
  return (
    !ok &&
    status >= 400 &&
    status < 500 &&
    Boolean(message) &&
    code !== "server-error" &&
    code !== "store-down"
  );
}

/** Plays one match after another while there is input to come. A move that is refused throws. */
async function playBeside(origin, random, progress) {
  for (let round = 0; !progress.isDone; round++) {
    const setUp = SET_UPS[round % SET_UPS.length];
    const { players } = await startOf(origin, setUp);
    while (players[0].view.status === "playing" && !progress.isDone) {
      await playAndWait(players, nextMove(setUp.game, players[0].table, random));
      progress.moves++;
      while (progress.moves * INPUTS_A_MOVE > progress.sent && !progress.isDone) await setTimeout(5);
    }
    await Promise.all(players.map((player) => player.leave()));
  }
}

/** Starts a server of its own with a heap of `heapMb`, and sends it `count` inputs that it must refuse. */
export async function barrage(program, { count, seed, heapMb }) {
  const server = await program.serve({
    NODE_OPTIONS: `--max-old-space-size=${heapMb}`,
    // Otherwise nearly all of it would be turned away unread, for its rate.
    HOLDOUT_LIMIT_SCALE: "1000",
  });
  const folder = join(program.folder, "data");
  const progress = { sent: 0, moves: 0, isDone: false };
  const kinds = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, 0]));
  const notRefused = [];

  async function fire(targets) {
    const lane = openLane(server);
    while (progress.sent < count && !progress.isDone) {
      const index = progress.sent++;
      const random = seededRandom(seed * 1_000_003 + index);
      const kind = pick(DECK, random);
      const [, make, suits = () => true] = KINDS[kind];
      const target = pick(targets.filter(suits), random);
      const answer = await lane.send(target.code, make(target, random));
      kinds[kind]++;
      if (!isRefusal(answer)) notRefused.push({ index, kind, answer });
    }
    lane.close();
  }

  async function watchForStall() {
    for (let seen = -1; !progress.isDone; await setTimeout(PATIENCE_MS, undefined, { ref: false })) {
      if (seen === progress.sent + progress.moves) throw new Error("Something has gone unanswered");
      seen = progress.sent + progress.moves;
    }
  }

  try {
    const targets = await Promise.all(SET_UPS.map((setUp) => openTarget(server.origin, setUp)));
    const before = rowsOf(folder, targets);
    const fired = Promise.all(times(LANES, () => fire(targets))).then(() => {
      progress.isDone = true;
    });
    await Promise.race([
      Promise.all([fired, playBeside(server.origin, seededRandom(seed), progress)]),
      watchForStall(),
    ]);

    const after = rowsOf(folder, targets);
    const changed = targets.filter(
      ({ players, table }, at) => !isDeepStrictEqual([after[at], players[0].table], [before[at], table]),
    ).length;
    // And they can still be played, on the connections that their players have had all along.
    for (const { players, moves } of targets) await players[moves[0].seat].play(moves[0].intent);
    const errorsLogged = server.printed().match(/^.*"level":"(error|fatal)".*$/gm) ?? [];
    return { sent: progress.sent, kinds, notRefused, changed, errorsLogged, movesBeside: progress.moves };
  } catch (cause) {
    throw new Error(`The run broke off at input ${progress.sent}. The server said:\n${server.printed()}`, {
      cause,
    });
  } finally {
    progress.isDone = true;
    await server.kill();
  }
}
