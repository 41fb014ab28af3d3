import type { Replay } from "./file.ts";

/** What a page was told while the match went on. Its actions may be any run of them. */
export type Witnessed = Pick<Replay, "seedHash" | "seats" | "content" | "actions">;

/** Puts what was seen in place of what is told afterwards, so that a server cannot pass with a second story. */
export function asWitnessed(replay: Replay, { actions, ...start }: Witnessed): Replay {
  const seen = new Map(actions.map((action) => [action.version, action]));
  return { ...replay, ...start, actions: replay.actions.map((told) => seen.get(told.version) ?? told) };
}
