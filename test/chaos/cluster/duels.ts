import pLimit from "p-limit";
import { Connection } from "../../../sdk/connection.ts";
import { MATCHES } from "../../support/matches.ts";
import { isTransient, reserve } from "./http.ts";
import { newPlayers, PageParty } from "./page-party.ts";

const [{ lineups }] = MATCHES.hive.setUps;

/** Brings new players together through the rated queue, two at a time so that each knows whom to expect. */
export function duelQueue(origin) {
  const enqueue = pLimit(1);
  return async () => {
    const players = await newPlayers(origin, lineups);
    const codes = await enqueue(() => Promise.all(players.map((player) => search(origin, player))));
    // If they were sent to different tables, the store shows it.
    return new PageParty(origin, { game: "hive", code: codes[0], players, lineups });
  };
}

/** Accepts every offer, and resolves with the code of the player's table. */
function search(origin, player) {
  const connection = new Connection({
    origin,
    reserve: async () => ({ reservation: await reserve(origin, "/queues/duel/join", player) }),
  });
  return new Promise((resolve, reject) => {
    function onRefusal(refusal) {
      // A player who was seated and never told is refused with the table's code.
      if (refusal.table) resolve(refusal.table);
      else if (isTransient(refusal) || refusal.code === "not-ready") connection.rejoin();
      else reject(new Error(`The queue refused a player: ${refusal.message}`));
    }
    connection.joinRefusal.subscribe((refusal) => refusal && onRefusal(refusal));
    connection.on("status", (status) => {
      if (status.phase === "offered" && !status.youAccepted) connection.room.value.send("accept");
      if (status.phase === "matched") resolve(status.table);
      if (status.phase === "refused") onRefusal(status.refusal);
    });
    connection.open();
  }).finally(() => connection.close());
}
