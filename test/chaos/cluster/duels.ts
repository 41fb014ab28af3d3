import { setTimeout as delay } from "node:timers/promises";
import pLimit from "p-limit";
import { MATCHES } from "../../support/matches.ts";
import { enter, mayPass } from "./http.ts";
import { newPlayers, TabParty } from "./tab-party.ts";

/** As in `client/net/queues.ts`. */
const RETRY_MS = 2_000;

const [{ lineups }] = MATCHES.hive.setUps;

/** Brings new players together through the rated queue, two at a time so that each knows whom to expect. */
export function duelQueue(origin) {
  const inTurn = pLimit(1);
  return async () => {
    const players = await newPlayers(origin, lineups);
    const codes = await inTurn(() => Promise.all(players.map((player) => search(origin, player))));
    // If they were sent to different tables, the store shows it.
    return new TabParty(origin, { game: "hive", code: codes[0], players, lineups });
  };
}

/** Resolves with the code of the player's table. */
async function search(origin, player) {
  for (;;) {
    const { table, refusal } = await wait(origin, player).catch((error) =>
      error.reason ? { refusal: error.reason } : Promise.reject(error),
    );
    // A player who was seated and never told is refused with the table's code.
    if (table ?? refusal?.table) return table ?? refusal.table;
    if (refusal && !mayPass(refusal) && refusal.code !== "not-ready") {
      throw new Error(`The queue refused a player: ${refusal.message}`);
    }
    await delay(RETRY_MS * (0.5 + Math.random()));
  }
}

/** Accepts every offer. Resolves with the last status, or with nothing if the connection drops first. */
async function wait(origin, player) {
  const { room } = await enter(origin, "/queues/duel/join", player);
  return new Promise((resolve) => {
    room.onLeave(() => resolve({}));
    room.onMessage("status", (status) => {
      if (status.phase === "offered" && !status.youAccepted) room.send("accept");
      if (["waiting", "offered"].includes(status.phase)) return;
      resolve(status);
      room.leave();
    });
  });
}
