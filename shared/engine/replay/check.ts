import { must } from "../../util/collections.ts";
import { pluralize } from "../../util/text.ts";
import { type Dice, hashSeed, SeededDice } from "../dice.ts";
import type { Game } from "../game.ts";
import type { Action, Reseed } from "../history.ts";
import { Refused } from "../refusal.ts";
import { invalidReplay, type Replay, seedsOf } from "./file.ts";
import { playBack } from "./playback.ts";

export interface Verdict {
  /** It is `sealed` while the seed is still secret. */
  readonly kind: "fair" | "failed" | "sealed";
  readonly message: string;
}

/** Rolls and shuffles a whole match again from its seeds, and compares that with what its events show. */
export function checkDice(game: Game, replay: Replay): Verdict {
  try {
    const isSealed = seedsOf(replay).every(({ seed }) => seed === undefined);
    return isSealed ? checkSealed(game, replay) : checkRevealed(game, replay);
  } catch (error) {
    if (error instanceof Refused) return { kind: "failed", message: error.message };
    throw error;
  }
}

function checkSealed(game: Game, replay: Replay): Verdict {
  if (game.result(playBack(game, replay))) throw invalidReplay("The match is over, but its seed is missing");
  return {
    kind: "sealed",
    message: "The dice cannot be checked yet: the seed is secret until the match is over.",
  };
}

/** Throws `Refused` unless the seed is present and matches its hash. */
function verifiedSeed({ from, seed, seedHash }: Reseed): string {
  if (seed === undefined) throw invalidReplay(`The seed that holds from action ${from} is missing`);
  if (hashSeed(seed) === seedHash) return seed;
  throw invalidReplay(
    from === 1
      ? "The seed does not match the hash published at the start"
      : `The seed that holds from action ${from} does not match the hash published for it`,
  );
}

/** The replay's seeds by their first action. If two start at the same action, the later one counts. */
function seedsByAction(replay: Replay): Map<number, string> {
  const seeds = new Map<number, string>();
  let previous = 1;
  for (const each of seedsOf(replay)) {
    if (each.from < previous)
      throw invalidReplay(`The seed that holds from action ${each.from} is out of order`);
    if (each.from > replay.actions.length)
      throw invalidReplay(`A seed holds from action ${each.from}, but the match has no such action`);
    seeds.set(each.from, verifiedSeed(each));
    previous = each.from;
  }
  return seeds;
}

function checkRevealed(game: Game, replay: Replay): Verdict {
  const seeds = seedsByAction(replay);
  const salts = replay.seats.map(({ salt }) => salt);
  let seeded = new SeededDice(must(seeds.get(1), "first seed"), salts);
  const usedDice = new Set<Action>();
  let draws = 0;
  const last = playBack(game, replay, {
    action({ version }) {
      const seed = seeds.get(version);
      if (seed !== undefined) seeded = new SeededDice(seed, salts, seeded.rolls, version > 1);
    },
    event({ action, event, table, place }) {
      const { dice, used } = trackUse(seeded);
      const mismatch = game.audit(table, event, dice);
      if (mismatch) throw invalidReplay(`The check fails at ${place}: ${mismatch}`);
      if (used.size > 0) usedDice.add(action);
      if (used.has("shuffle")) draws++;
    },
    undo({ version }, takenBack) {
      if (usedDice.has(takenBack))
        throw invalidReplay(`The check fails at action ${version}: it takes back a roll or a draw`);
    },
  });

  const atEnd = `The check fails after action ${replay.actions.length}`;
  if (!game.result(last))
    throw invalidReplay(`${atEnd}: the seed is shown, but the end of the match is missing`);
  if (seeded.rolls !== replay.rolls) {
    throw invalidReplay(
      `${atEnd}: the match used ${pluralize(replay.rolls, "roll")}, but its events show ${seeded.rolls}`,
    );
  }
  const checked = `${pluralize(seeded.rolls, "roll")} and ${pluralize(draws, "draw")}`;
  const restores = replay.reseeds.length;
  return {
    kind: "fair",
    message:
      restores === 0
        ? `The dice check out: ${checked} follow from the seed, and the seed matches its hash.`
        : `The dice check out: ${checked} follow from ${restores + 1} seeds, and each seed matches its hash. The match took a new seed whenever its server was restored from a backup.`,
  };
}

/** Wraps dice to record which of their methods are called. */
function trackUse(source: Dice): { dice: Dice; used: ReadonlySet<keyof Dice> } {
  const used = new Set<keyof Dice>();
  const dice: Dice = {
    reseeded: source.reseeded,
    roll(sides) {
      used.add("roll");
      return source.roll(sides);
    },
    shuffle(pack, cards) {
      used.add("shuffle");
      return source.shuffle(pack, cards);
    },
  };
  return { dice, used };
}
