import { type BoardClip, withTables } from "../../../../shared/engine/animation.ts";
import { clips } from "../../../../shared/games/horror/clips.ts";
import type { MonsterProfile } from "../../../../shared/games/horror/content/cards.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { memo } from "../../../../shared/util/cache.ts";
import type { Timed } from "../../../board/timeline.ts";

export type Clip = BoardClip<Horror> & Timed;

export function clipsOf(table: Table, events: readonly GameEvent[]): Clip[] {
  return withTables(horror, table, clips(events, table)).map((clip) =>
    entranceOf(clip) ? { ...clip, isUnhurried: true } : clip,
  );
}

/** The progress of a shot's clip at which the gun goes off. It is raised until then. */
export const FIRING = 0.1;
/** From the impact until this progress, both sides of a blow are held still. */
export const HIT_STOP = 0.4;
/** The progress at which a body reaches the floor. */
export const FALLEN = 0.8;
/** The progress of its clip at which a thrown thing lands. */
export const LANDING = 0.4;
/** The progress of an entrance at which the monster breaks in. The lights fail until then. */
export const BREACH = 0.4;

/** The attacker and the target, if the clip is a shot or a fight. */
export function sidesOf({ before, events: [first] }: Clip): Model[] {
  if (first.type !== "shot" && first.type !== "fought") return [];
  return [first.model, first.target].flatMap((id) => before.models[id] ?? []);
}

export interface Entrance {
  readonly model: Model;
  readonly profile: MonsterProfile;
  /** Whether it had been felled, and stands up again. */
  readonly isRising: boolean;
}

/** The stalker, or the unique monster, that this clip brings in. */
export const entranceOf = memo(({ events, after }: Clip): Entrance | undefined => {
  const [first] = events;
  const spawned = first.type === "stalkerCame" ? events.find(({ type }) => type === "spawned") : first;
  const model = spawned?.type === "spawned" ? after.models[spawned.model] : undefined;
  if (!model) return undefined;
  const profile = monsterProfile(after, model.kind);
  if (first.type === "stalkerCame") return { model, profile, isRising: first.lurker.hasFallen };
  return profile.isUnique && !profile.stalks ? { model, profile, isRising: false } : undefined;
});
