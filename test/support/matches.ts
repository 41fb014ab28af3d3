import { pick } from "./dice.ts";
import { gang, SPYRERS } from "./hive.ts";
import { nextIntent as hivePlayer } from "./hive-player.ts";
import { nextIntent as horrorPlayer } from "./horror-player.ts";

/** For tests that hold for every game: ways to set one up, and a player that brings it to an end. */
export const MATCHES = {
  horror: {
    setUps: [
      { lineups: [["mara", "teo"]], options: { tiles: 6 } },
      { lineups: [["ines"], ["juno", "walt"], ["sasha"]], options: { tiles: 6 } },
      { lineups: [["horde"], ["mara", "teo"]], options: { scenario: "holdOut", tiles: 6, hordeSeat: true } },
      { lineups: [["mara", "dev"], ["sasha"]], options: { scenario: "nightfall", tiles: 6 } },
      {
        lineups: [["teo"], ["horde"], ["ines"]],
        options: { scenario: "nightfall", tiles: 6, hordeSeat: true },
      },
    ],
    player: horrorPlayer,
  },
  hive: {
    setUps: [
      { lineups: [gang("Rats"), gang("Cogs")], options: { teams: 2 } },
      {
        lineups: [
          gang("Rats", ["leader leader medic", "heavy attacker charger", "wyrd psyker devourer"]),
          SPYRERS,
          gang("Cogs", ["leader sniper", "ganger fighter raider", "ganger blitzer healer"], true),
        ],
        options: { teams: 3, truce: true, npcs: true, monster: 5, relics: true, infiltration: true },
      },
    ],
    player: hivePlayer,
  },
};

/** Mostly what the game's test player would do, and now and then anything legal short of giving up. */
export function nextMove(game, table, random) {
  const seat = pick(game.seatsToAct(table), random);
  const intent =
    random() < 0.15
      ? pick(
          game.legalIntents(table, seat).filter(({ type }) => type !== "resign"),
          random,
        )
      : MATCHES[game.id].player(table, seat, random);
  return { seat, intent };
}
