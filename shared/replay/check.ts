import { type Dice, hashSeed, SeededDice } from "../dice.ts";
import type { Game } from "../game.ts";
import type { Action } from "../protocol.ts";
import { Refused } from "../refusal.ts";
import { count } from "../words.ts";
import type { Replay } from "./file.ts";
import { playBack } from "./play-back.ts";
import { unreadable } from "./read.ts";

export interface Verdict {
  /** Dice are sealed while the seed is secret. */
  readonly kind: "fair" | "failed" | "sealed";
  readonly message: string;
}

/** Rolls and shuffles a whole match again from its seed, and compares that with what its events show. */
export function checkDice(game: Game, replay: Replay): Verdict {
  try {
    return replay.seed === undefined ? checkSealed(game, replay) : checkRevealed(game, replay, replay.seed);
  } catch (error) {
    if (error instanceof Refused) return { kind: "failed", message: error.message };
    throw error;
  }
}

function checkSealed(game: Game, replay: Replay): Verdict {
  if (game.result(playBack(game, replay))) throw unreadable("The match is over, but its seed is missing");
  return {
    kind: "sealed",
    message: "The dice cannot be checked yet: the seed is secret until the match is over.",
  };
}

function checkRevealed(game: Game, replay: Replay, seed: string): Verdict {
  if (hashSeed(seed) !== replay.seedHash)
    throw unreadable("The seed does not match the hash published at the start");

  const seeded = new SeededDice(
    seed,
    replay.seats.map(({ salt }) => salt),
  );
  const byChance = new Set<Action>();
  let draws = 0;
  const last = playBack(game, replay, {
    event({ action, event, table, place }) {
      const { dice, used } = watched(seeded);
      const fault = game.audit(table, event, dice);
      if (fault) throw unreadable(`The check fails at ${place}: ${fault}`);
      if (used.size > 0) byChance.add(action);
      if (used.has("shuffle")) draws++;
    },
    undo({ version }, takenBack) {
      if (byChance.has(takenBack))
        throw unreadable(`The check fails at action ${version}: it takes back a roll or a draw`);
    },
  });

  const atEnd = `The check fails after action ${replay.actions.length}`;
  if (!game.result(last))
    throw unreadable(`${atEnd}: the seed is shown, but the end of the match is missing`);
  if (seeded.rolls !== replay.rolls) {
    throw unreadable(
      `${atEnd}: the match used ${count(replay.rolls, "roll")}, but its events show ${seeded.rolls}`,
    );
  }
  const checked = `${count(seeded.rolls, "roll")} and ${count(draws, "draw")}`;
  return {
    kind: "fair",
    message: `The dice check out: ${checked} follow from the seed, and the seed matches its hash.`,
  };
}

/** The same dice, noting what is asked of them. */
function watched(source: Dice): { dice: Dice; used: ReadonlySet<keyof Dice> } {
  const used = new Set<keyof Dice>();
  const dice: Dice = {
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
