import { UNRATED } from "../../../../server/features/ratings/skill.ts";
import { createQueueMatch } from "../../../../server/match/model/reserving.ts";
import { randomCode, randomSeed } from "../../../../server/platform/random.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { TO_QUALIFY } from "../../../../shared/protocol/ratings.ts";
import { settingsValidator } from "../../../../shared/protocol/requests.ts";
import { gang } from "../../../support/hive.ts";
import { newPlayer, Visitor } from "../../../support/visitors.ts";

export const hive = GAMES.find(({ id }) => id === "hive");

export function newPlayers({ origin }, ...names) {
  return Promise.all(names.map((name) => newPlayer(origin, name)));
}

/** Puts players on the leaderboard, established and with the rating that everyone starts from. */
export async function establish({ store }, players) {
  const rows = players.map(({ id }) => ({ ...UNRATED, player: id, game: "hive", days: TO_QUALIFY.days }));
  await store.db.insertInto("ratings").values(rows).execute();
}

/** Whoever is to act deploys or passes. Gives their seat. */
export async function takeTurn(seats) {
  const { table } = seats[0];
  const [seat] = hive.seatsToAct(table);
  const { version } = await seats[seat].play(hive.timeout(table));
  await Promise.all(seats.map((visitor) => visitor.reach(version)));
  return seat;
}

/**
 * A started Hinterhive match such as a queue makes. `seats` are its players' connections. If `played`, each
 * has deployed and passed a day, so that leaving no longer aborts it.
 */
export async function queueMatch(server, players, { rated = true, listed = true, played = true } = {}) {
  const code = randomCode();
  const options = hive.options.parse({ teams: players.length });
  const settings = settingsValidator.parse({ listed, undo: false });
  await server.services.matches.create(
    createQueueMatch(
      hive,
      { code, seed: randomSeed(), options, settings, rated },
      players.map(({ id, name }) => ({ id, name })),
    ),
  );
  const seats = await Promise.all(players.map((player) => Visitor.join(server.origin, code, player)));
  for (const [seat, visitor] of seats.entries()) await visitor.sit(gang(`Gang ${seat}`));
  await Promise.all(seats.map((visitor) => visitor.reach(1)));
  while (played && seats[0].table.day < 2) await takeTurn(seats);
  return { code, seats };
}

/** A match that the first player wins, as the others resign from the last backwards. Gives its code. */
export async function finishedMatch(server, players, kind) {
  const { code, seats } = await queueMatch(server, players, kind);
  for (const visitor of seats.slice(1).reverse()) await visitor.request("resign");
  await Promise.all(seats.map((visitor) => visitor.leave()));
  return code;
}
