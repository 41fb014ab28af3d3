/** Returns a number from 0 to 1. */
export type Random = () => number;

/** Wear and stains must fall the same way for every player and after every reload. */
export function seededRandom(name: string): Random {
  let state = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  return () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (state >>> 0) / 2 ** 32;
  };
}
