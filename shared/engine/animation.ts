import { sum } from "../util/collections.ts";
import type { AnimationClip, Game, GameTypes } from "./game.ts";
import { applyAll } from "./play.ts";

/** A board plays a longer queue of animations faster, so that it ends within this time. */
export const MAX_ANIMATION_MS = 4_000;
/** Bots get no further than this ahead of what the pages show, and no page holds an action back for longer. */
export const MAX_LAG_MS = 20_000;

const MIN_ANIMATION_MS = 100;
const DEFAULT_ANIMATION_MS = 500;

/** How long a page takes to show one action at normal speed. */
export function animationMs(
  game: Game,
  events: readonly GameTypes["event"][],
  table: GameTypes["table"],
): number {
  const total = game.clips
    ? sum(game.clips(events, table).map(({ duration }) => duration))
    : DEFAULT_ANIMATION_MS;
  return Math.min(Math.max(total, MIN_ANIMATION_MS), MAX_ANIMATION_MS);
}

/** A clip with the tables before and after it. */
export interface BoardClip<G extends GameTypes> extends AnimationClip<G> {
  readonly before: G["table"];
  readonly after: G["table"];
}

export function withTables<G extends GameTypes>(
  game: Game<G>,
  table: G["table"],
  clips: readonly AnimationClip<G>[],
): BoardClip<G>[] {
  let after = table;
  return clips.map((clip) => {
    const before = after;
    after = applyAll(game, before, clip.events);
    return { ...clip, before, after };
  });
}
