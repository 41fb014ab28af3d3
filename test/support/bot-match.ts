import { botInputOf } from "../../server/match/model/bots.ts";
import { play } from "../../server/match/model/playing.ts";
import { bringLineup, createMatch, sit } from "../../server/match/model/seating.ts";
import { startMatch } from "../../server/match/model/starting.ts";
import { randomCode } from "../../server/platform/random.ts";
import { BOTS } from "../../shared/games/bots.ts";
import { newPlayer } from "./visitors.ts";

const NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];

/** A match between named players on a running server. Given the server's seed, it goes the same way every time. */
export async function botMatch({ origin, services }, id, { lineups, options }) {
  const { games, matches, newSeed } = services;
  const game = games.find((each) => each.id === id);
  const players = await Promise.all(lineups.map((_, seat) => newPlayer(origin, NAMES[seat])));
  const code = randomCode();
  const change = (make) => matches.change(code, make);
  const read = () => services.store.matches.load(code);

  await matches.create(createMatch(game, { code, options, host: players[0].id, seed: newSeed() }));
  for (const [seat, player] of players.entries()) {
    await change((match) => sit(match, player, `salt${seat}`));
    await change((match) => bringLineup(match, player.id, lineups[seat]));
  }
  await change((match) => startMatch(match, players[0].id));

  return {
    code,
    players,
    path: `/t/${code}`,
    read,
    endTurn: () => change((match) => play(match, game.seatsToAct(match.table)[0], game.timeout(match.table))),
    /** The game's bot makes everyone's moves. Resolves with the table at which `holds`. */
    playUntil(holds) {
      const bot = BOTS.find((bots) => bots.game.id === id).byName.normal;
      return matches.use(code, async (live) => {
        while (!holds(live.current.table, live.current.version, game)) {
          const { table, version } = live.current;
          if (game.result(table)) throw new Error(`The match ended first. ${game.result(table).summary}`);
          const [seat] = game.seatsToAct(table);
          const [intent] = bot({ ...botInputOf(live.current, seat), seed: String(version), people: [] });
          await live.enqueue((match) => live.commit(play(match, seat, intent)));
        }
        return live.current.table;
      });
    },
  };
}
