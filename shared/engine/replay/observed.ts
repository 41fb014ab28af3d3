import { type Replay, seedsOf } from "./file.ts";

/** The hashes by which a server has bound itself to a match's seeds. */
type Commitments = Pick<Replay, "seedHash" | "reseeds">;

/** What a page was told while the match went on. Its actions may be any run of them. */
export type ObservedMatch = Commitments & Pick<Replay, "seats" | "content" | "actions">;

/** Puts what was seen in place of what is told afterwards, so that a server cannot pass with a second story. */
export function withObserved(replay: Replay, { actions, reseeds, ...start }: ObservedMatch): Replay {
  const seen = new Map(actions.map((action) => [action.version, action]));
  return {
    ...replay,
    ...start,
    reseeds: reseeds.map((reseed, index) => ({ ...reseed, seed: replay.reseeds[index]?.seed })),
    actions: replay.actions.map((told) => seen.get(told.version) ?? told),
  };
}

type Observation = Commitments & { readonly version: number };

/**
 * The first action that a restore may have replaced between two sights of a match, or undefined if there was
 * no restore. The version alone cannot tell, as the match may have been played past it again.
 */
export function firstReplaced(before: Observation, now: Observation): number | undefined {
  const [old, fresh] = [seedsOf(before), seedsOf(now)];
  const changed = [
    ...old.filter(({ seedHash }, index) => seedHash !== fresh[index]?.seedHash),
    ...fresh.filter(({ seedHash }, index) => seedHash !== old[index]?.seedHash),
  ].map(({ from }) => from);
  if (now.version < before.version) changed.push(now.version + 1);
  return changed.length > 0 ? Math.min(...changed) : undefined;
}
