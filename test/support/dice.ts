import type { Dice } from "../../shared/engine/dice.ts";

/** Dice that show the given faces, and throw when a rule rolls one too many. */
export class ForcedDice implements Dice {
  readonly left: number[];
  readonly #tops: Record<string, unknown[]>;

  /** `tops` names the cards on top of each pack. The others keep their order. */
  constructor(faces: number[] = [], tops: Record<string, unknown[]> = {}) {
    this.left = [...faces];
    this.#tops = tops;
  }

  roll(sides = 6): number {
    const face = this.left.shift();
    if (face === undefined) throw new Error("A die was rolled that the test did not force");
    if (face < 1 || face > sides) throw new Error(`A die with ${sides} sides cannot show ${face}`);
    return face;
  }

  shuffle<T>(pack: string, cards: readonly T[]): T[] {
    const rest = [...cards];
    const top = (this.#tops[pack] ?? []).flatMap((card) => {
      if (!rest.includes(card as T)) throw new Error(`The pack "${pack}" has no ${card}`);
      return rest.splice(rest.indexOf(card as T), 1);
    });
    return [...top, ...rest];
  }
}

/** Numbers from 0 up to 1 that repeat for a seed (a 32-bit Weyl sequence, mixed). */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function pick<T>(items: readonly T[], random: () => number): T {
  return items[Math.floor(random() * items.length)] as T;
}

/** Seeded dice without the hashing, for tests that play hundreds of matches. */
export function quickDice(seed: number): Dice {
  const random = seededRandom(seed);
  return {
    roll: (sides = 6) => 1 + Math.floor(random() * sides),
    shuffle(pack, cards) {
      const order = seededRandom(
        [...pack].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, seed),
      );
      const rest = [...cards];
      return cards.flatMap(() => rest.splice(Math.floor(order() * rest.length), 1));
    },
  };
}
