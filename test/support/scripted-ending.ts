import { play } from "../../server/match/model/playing.ts";

export const VICTORY = { type: "matchEnded", winner: "survivors" };
export const DEFEAT = { type: "matchEnded", winner: "horde" };

/** Ends a match on a running server with these events, as one action, where play would take long to get there. */
export function endMatch({ services }, code, events) {
  return services.matches.change(code, (match) => {
    const { game, table } = match;
    const resolve = (action) => {
      for (const event of events) action.emit(event);
    };
    const [seat] = game.seatsToAct(table);
    const change = play({ ...match, game: { ...game, resolve } }, seat, game.timeout(table));
    return { ...change, match: { ...change.match, game } };
  });
}
