import { parse } from "../../protocol/requests.ts";
import { must, own, times } from "../../util/collections.ts";
import type { Bots } from "../bot.ts";
import { SeededDice } from "../dice.ts";
import type { GameTypes, ReadyMade } from "../game.ts";
import { completeLineups } from "../lineups.ts";
import { noSuch, Refused, refuse, throwIfRefused } from "../refusal.ts";

/** What a simulation is asked to play. */
export interface Brief {
  readonly game: string;
  readonly seed: string;
  readonly seats?: number;
  readonly options: object;
  /** By seat, over again if there are fewer than seats. */
  readonly bots: readonly string[];
  /** The names of ready-made lineups, for the first seats. The rest are drawn. */
  readonly lineups: readonly string[];
}

/** One match of a simulation, before its start. */
export interface Trial {
  readonly seed: string;
  readonly options: GameTypes["options"];
  readonly seats: readonly (ReadyMade & { readonly bot: string })[];
}

/**
 * A match depends on its number alone, so any thread may play it. The bots move on one seat each match, and
 * the lineups stay until each bot has played each of them.
 */
export function trialOf({ game, byName, usualSeats, optionsFor }: Bots, brief: Brief, match: number): Trial {
  const count = brief.seats ?? Math.max(usualSeats, brief.bots.length, brief.lineups.length);
  const options = parse(game.options, { ...optionsFor(count), ...brief.options });
  for (const name of Object.keys(brief.options)) {
    if (!(name in options)) throw noSuch("option", name, Object.keys(options));
  }
  const most = game.maxSeats(options);
  if (count > most) throw new Refused(refuse("table-full", `That table has at most ${most} seats`));
  if (Math.max(brief.bots.length, brief.lineups.length) > count) {
    throw new Refused(refuse("malformed", `More bots or lineups are named than the ${count} seats`));
  }
  for (const bot of brief.bots) if (!own(byName, bot)) throw noSuch("bot", bot, Object.keys(byName));

  const offer = game.readyMade(options);
  const brought: GameTypes["lineup"][] = [];
  for (const wanted of brief.lineups) {
    const { lineup } = called(offer, wanted);
    throwIfRefused(game.checkLineup(lineup, brought, options));
    brought.push(lineup);
  }
  const drawn = new SeededDice(brief.seed).shuffle(`lineups ${Math.floor(match / count)}`, offer);
  const lineups = completeLineups(
    game,
    options,
    times(count, (seat) => brought[seat]),
    drawn,
  );
  if (!lineups) throw new Refused(refuse("taken", `There are not lineups enough for ${count} seats`));
  throwIfRefused(game.checkStart(lineups, options));

  const seats = lineups.map((lineup, seat) => ({
    ...must(
      offer.find((each) => each.lineup === lineup),
      "ready-made lineup",
    ),
    bot: must(brief.bots[(seat + match) % brief.bots.length], "bot"),
  }));
  return { seed: `${brief.seed} ${match}`, options, seats };
}

/** By its whole name or one word of it, in any letter case. */
function called(offer: readonly ReadyMade[], wanted: string): ReadyMade {
  const found = offer.find(({ name }) => ` ${name} `.toLowerCase().includes(` ${wanted.toLowerCase()} `));
  if (found) return found;
  throw noSuch(
    "lineup",
    wanted,
    offer.map(({ name }) => name),
  );
}
