import { type Replay, seedsOf } from "./file.ts";

/** The published hashes of a match's seeds. */
type Commitments = Pick<Replay, "seedHash" | "reseeds">;

/** What a page received during the match. It may hold only some of the actions. */
export type ObservedMatch = Commitments & Pick<Replay, "seats" | "content" | "actions">;

/** Overlays what the page received on the replay, so that a server that rewrites the match fails the dice check. */
export function withObserved(replay: Replay, { actions, reseeds, ...start }: ObservedMatch): Replay {
  const seen = new Map(actions.map((action) => [action.version, action]));
  return {
    ...replay,
    ...start,
    reseeds: reseeds.map((reseed, index) => ({ ...reseed, seed: replay.reseeds[index]?.seed })),
    actions: replay.actions.map((action) => seen.get(action.version) ?? action),
  };
}

type Observation = Commitments & { readonly version: number };

/**
 * The first action that a restore may have replaced between two observations, or undefined if there was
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
