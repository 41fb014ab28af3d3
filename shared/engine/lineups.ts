import { minBy } from "../util/collections.ts";
import type { Game, GameTypes, ReadyMade } from "./game.ts";

/**
 * Chooses for each seat that has brought nothing: the first on offer that it may bring, and one that nobody
 * has while there is one. The last takes what the start still needs. Gives undefined if the others
 * have left too little to choose from.
 */
export function completeLineups<G extends GameTypes>(
  game: Game<G>,
  options: G["options"],
  brought: readonly (G["lineup"] | undefined)[],
  offer: readonly ReadyMade<G>[],
): G["lineup"][] | undefined {
  const lineups = [...brought];
  for (const seat of lineups.keys()) {
    if (lineups[seat] !== undefined) continue;
    const others = lineups.filter((lineup) => lineup !== undefined);
    const copiesOf = ({ lineup }: ReadyMade<G>) =>
      others.filter((other) => JSON.stringify(other) === JSON.stringify(lineup)).length;
    const isLast = others.length === lineups.length - 1;
    const blocksStart = ({ lineup }: ReadyMade<G>) => isLast && game.checkStart([...others, lineup], options);
    const allowed = offer.filter(({ lineup }) => !game.checkLineup(lineup, others, options));
    lineups[seat] = minBy(allowed, (each) =>
      blocksStart(each) ? Number.POSITIVE_INFINITY : copiesOf(each),
    )?.lineup;
    if (lineups[seat] === undefined) return undefined;
  }
  return lineups as G["lineup"][];
}
