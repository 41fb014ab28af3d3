import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { times } from "../util/collections.ts";

/** The only source of chance in a game. */
export interface Dice {
  /** The next roll of the match, from 1 to `sides`. */
  roll(sides?: number): number;
  /**
   * The order of a named pack. The same name and cards give the same order for as long as the seed holds, so
   * the order need not be kept anywhere, and cannot leak.
   */
  shuffle<T>(pack: string, cards: readonly T[]): T[];
  /** Whether the seed has replaced an earlier one. The cards drawn so far then came from another order. */
  readonly reseeded?: boolean;
}

export function rollDice(dice: Dice, count: number): number[] {
  return times(count, () => dice.roll());
}

/** The commitment to a seed, which the server publishes before anyone sits. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/** HMAC-SHA-256 in counter mode, so anyone can repeat the rolls from the server's seed and the seats' salts. */
export class SeededDice implements Dice {
  readonly reseeded: boolean;
  readonly #seed: string;
  readonly #salts: readonly string[];
  #rolls: number;
  /** Keyed at the first use, as most actions need no dice. */
  #keyed?: ReturnType<typeof hmac.create>;

  constructor(seed: string, salts: readonly string[] = [], rolls = 0, reseeded = false) {
    this.reseeded = reseeded;
    this.#seed = seed;
    // A latecomer's seat has no salt, and must not change the dice.
    this.#salts = salts.filter(Boolean);
    this.#rolls = rolls;
  }

  /** How many rolls the match has used. */
  get rolls(): number {
    return this.#rolls;
  }

  /** Whether they have rolled or shuffled. An action that used them cannot be undone. */
  get used(): boolean {
    return this.#keyed !== undefined;
  }

  roll(sides = 6): number {
    return 1 + below(sides, this.#bytes(`roll:${this.#rolls++}`));
  }

  shuffle<T>(pack: string, cards: readonly T[]): T[] {
    const bytes = this.#bytes(`pack:${pack}`);
    const rest = [...cards];
    return cards.flatMap(() => rest.splice(below(rest.length, bytes), 1));
  }

  *#bytes(purpose: string): Generator<number, never> {
    this.#keyed ??= hmac.create(sha256, utf8ToBytes(this.#seed));
    for (let block = 0; ; block++) {
      const message = utf8ToBytes(`${this.#salts.join(",")}|${purpose}|${block}`);
      yield* this.#keyed.clone().update(message).digest();
    }
  }
}

const BYTE_VALUES = 256;

function below(limit: number, bytes: Generator<number, never>): number {
  if (limit < 1 || limit > BYTE_VALUES) throw new RangeError(`Cannot choose among ${limit} things`);
  // Rejection sampling: bytes past the last whole multiple would favour the low numbers.
  const fair = BYTE_VALUES - (BYTE_VALUES % limit);
  for (;;) {
    const byte = bytes.next().value;
    if (byte < fair) return byte % limit;
  }
}

/** For a rehearsal, which asks only whether something is rolled, and never how it falls. */
export const ANY_DICE: Dice = { roll: () => 1, shuffle: (_, cards) => [...cards] };
