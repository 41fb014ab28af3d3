import { pick } from "./dice.ts";
import { nextIntent } from "./horror-player.ts";

/** For tests that hold for every game: ways to set one up, and a player that brings it to an end. */
export const MATCHES = {
  horror: {
    setUps: [
      { lineups: [["mara", "teo"]], options: { tiles: 6 } },
      { lineups: [["ines"], ["juno", "walt"], ["sasha"]], options: { tiles: 6 } },
    ],
    player: nextIntent,
  },
};

/** Mostly what the game's test player would do, and now and then anything legal. */
export function nextMove(game, table, random) {
  const seat = pick(game.seatsToAct(table), random);
  const intent =
    random() < 0.15
      ? pick(game.legalIntents(table, seat), random)
      : MATCHES[game.id].player(table, seat, random);
  return { seat, intent };
}
