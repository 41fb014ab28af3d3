import { getOwn, must, times } from "../../util/collections.ts";
import type { Bots } from "../bot.ts";
import { SeededDice } from "../dice.ts";
import type { GameTypes, ReadyMade } from "../game.ts";
import type { Pack } from "../packs.ts";
import { completeLineups } from "../play.ts";
import { Refused, refuse, throwIfRefused, unknownName } from "../refusal.ts";
import { parse } from "../validation.ts";

/** What a simulation is asked to play. */
export interface SimulationSpec {
  readonly game: string;
  /** A players' pack that its `PackFormat` has read, to play in place of our own. */
  readonly pack?: Pack;
  readonly seed: string;
  readonly seats?: number;
  readonly options: object;
  /** By seat, repeated if there are fewer bots than seats. */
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

/** The same bots, over the spec's pack if it has one. */
export function botsFor(bots: Bots, { pack }: SimulationSpec): Bots {
  return pack ? { ...bots, game: must(bots.game.withPack?.(pack), `packs for ${bots.game.id}`) } : bots;
}

/**
 * A match depends on its number alone, so any thread may play it. The bots move on one seat each match, and
 * the lineups stay until each bot has played each of them.
 */
export function trialOf(bots: Bots, spec: SimulationSpec, match: number): Trial {
  const { game, optionsFor } = bots;
  const count = seatsOf(bots, spec);
  const options = parse(game.options, { ...optionsFor(count), ...spec.options });
  assertPlayable(bots, spec, options, game.maxSeats(options));

  const offer = game.readyMade(options);
  const brought: GameTypes["lineup"][] = [];
  for (const wanted of spec.lineups) {
    const { lineup } = findLineup(offer, wanted);
    throwIfRefused(game.checkLineup(lineup, brought, options));
    brought.push(lineup);
  }
  const drawn = new SeededDice(spec.seed).shuffle(`lineups ${Math.floor(match / count)}`, offer);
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
    bot: botFor(spec, match, seat),
  }));
  return { seed: `${spec.seed} ${match}`, options, seats };
}

export function seatsOf({ defaultSeats }: Bots, { seats, bots, lineups }: SimulationSpec): number {
  return seats ?? Math.max(defaultSeats, bots.length, lineups.length);
}

export function botFor({ bots }: SimulationSpec, match: number, seat: number): string {
  return must(bots[(seat + match) % bots.length], "bot");
}

/** Throws `Refused` for an unknown option or bot, or too many seats. `options` are the spec's, once parsed. */
export function assertPlayable(bots: Bots, spec: SimulationSpec, options: object, maxSeats: number): void {
  const { byName } = bots;
  const count = seatsOf(bots, spec);
  for (const name of Object.keys(spec.options)) {
    if (!(name in options)) throw unknownName("option", name, Object.keys(options));
  }
  if (count > maxSeats) throw new Refused(refuse("table-full", `That table has at most ${maxSeats} seats`));
  if (Math.max(spec.bots.length, spec.lineups.length) > count) {
    throw new Refused(refuse("malformed", `More bots or lineups are named than the ${count} seats`));
  }
  for (const bot of spec.bots) if (!getOwn(byName, bot)) throw unknownName("bot", bot, Object.keys(byName));
}

/** By its whole name or one word of it, in any letter case. */
function findLineup(offer: readonly ReadyMade[], wanted: string): ReadyMade {
  const found = offer.find(({ name }) => ` ${name} `.toLowerCase().includes(` ${wanted.toLowerCase()} `));
  if (found) return found;
  throw unknownName(
    "lineup",
    wanted,
    offer.map(({ name }) => name),
  );
}
