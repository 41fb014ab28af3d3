import type { GameEvent } from "../../../../../shared/games/horror/state/events.ts";
import { isDown } from "../../../../../shared/games/horror/state/models.ts";
import type { Model, Table } from "../../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../../shared/util/cache.ts";
import { directionOf, type Point } from "../../../../board/geometry.ts";
import type { Clip } from "../clips.ts";

export interface Wound {
  /** As it stood before the clip. */
  readonly victim: Model;
  readonly wounds: number;
  /** The shot, fight or burst that dealt it, if any did. */
  readonly cause: GameEvent | undefined;
  /** The way that the blow was going. */
  readonly direction: number | undefined;
  /** Whether it dies, is felled or goes down. */
  readonly falls: boolean;
}

export const woundsOf = memo(({ events, before, after }: Clip): Wound[] =>
  events.flatMap((event, index) => {
    const victim = event.type === "wounded" ? before.models[event.model] : undefined;
    if (event.type !== "wounded" || !victim) return [];
    const cause = events.slice(0, index).findLast(({ type }) => ["shot", "fought", "burst"].includes(type));
    const source = cause && sourceOf(cause, victim, before);
    const left = after.models[victim.id];
    const direction = source && directionOf(source, victim);
    return { victim, wounds: event.wounds, cause, direction, falls: !left || isDown(left) };
  }),
);

/** An attacker who loses is wounded by the defender. */
function sourceOf(cause: GameEvent, victim: Model, { models }: Table): Point | undefined {
  if (cause.type === "burst") return cause.at;
  if (cause.type !== "shot" && cause.type !== "fought") return undefined;
  return models[cause.model === victim.id ? cause.target : cause.model];
}
