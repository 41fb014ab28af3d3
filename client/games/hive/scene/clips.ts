import { hive } from "../../../../shared/games/hive/game.ts";
import type { EventOf, GameEvent } from "../../../../shared/games/hive/state/events.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { isCharacter, unitOf } from "../../../../shared/games/hive/state/units.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import type { TableChange } from "../../../board/game-view.ts";
import type { Timed } from "../../../board/timeline.ts";

/** The kinds of hit, each of which has a look and a sound of its own. */
export type HitKind = "cut" | "shot" | "bite" | "strain" | "quake";

/** `table` is as it was before the hit. */
export function hitKindOf(table: Table, { unit, by, cause }: EventOf<"hit">): HitKind {
  if (cause === "psyker") return "strain";
  if (by === undefined) return "quake";
  const attacker = unitOf(table, by);
  if (!isCharacter(attacker)) return "bite";
  return attacker.at === unitOf(table, unit).at ? "cut" : "shot";
}

/** One animated event, with the events after it that have no animation of their own. */
export interface Clip extends Timed, TableChange<Hive> {
  readonly events: readonly [GameEvent, ...GameEvent[]];
}

const CLIP_MS: Partial<Record<GameEvent["type"], number>> = {
  deployed: 320,
  moved: 200,
  hit: 480,
  restored: 420,
  ordered: 420,
  promoted: 420,
  relicMoved: 320,
  quakeAnnounced: 800,
  teamLeft: 300,
  dayStarted: 150,
};

export function clipsOf(table: Table, events: readonly GameEvent[]): Clip[] {
  const clips: Clip[] = [];
  let after = table;
  for (const event of events) {
    const before = after;
    after = hive.apply(before, event);
    const [last, duration] = [clips.at(-1), CLIP_MS[event.type]];
    // A quake shakes everyone at once.
    if (last && (!duration || (isQuake(event) && isQuake(last.events[0])))) {
      clips.splice(-1, 1, { ...last, events: [...last.events, event], after });
    } else if (duration) clips.push({ before, events: [event], after, duration });
  }
  return clips;
}

export function isQuake(event: GameEvent): boolean {
  return event.type === "hit" && event.cause === "quake";
}
