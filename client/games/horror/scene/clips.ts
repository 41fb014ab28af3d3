import { applyAll } from "../../../../shared/engine/play.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { TableChange } from "../../../board/game-view.ts";
import type { Timed } from "../../../board/timeline.ts";

/** Events that are animated together. */
export type Clip = Timed & TableChange<Horror>;

const STEP_MS = 150;
const ENTRANCE_MS = 1600;

/** An event listed here is worth a clip of its own, this long. What follows from it shares that clip. */
const HIGHLIGHT_MS: Partial<Record<GameEvent["type"], number>> = {
  shot: 650,
  fought: 650,
  unjamTried: 500,
  doorAttacked: 350,
  searched: 600,
  used: 500,
  tileLaid: 200,
  encountered: 450,
  reinforced: 450,
  escaped: 450,
  abandoned: 650,
};

/** The Horde acts one monster after another, but all the steps between two highlights play together. */
export function clipsOf(table: Table, events: readonly GameEvent[]): Clip[] {
  const groups: GameEvent[][] = [];
  for (const event of events) {
    const group = groups.at(-1);
    const opens = highlightMs(event) > 0 || (event.type === "stepped" && highlightMs(group?.[0]) > 0);
    if (group && !opens) group.push(event);
    else groups.push([event]);
  }
  let after = table;
  return groups.map((group) => {
    const before = after;
    after = applyAll(horror, before, group);
    const duration = highlightMs(group[0]) || STEP_MS * Math.max(1, longestWalk(group));
    return { before, events: group, after, duration };
  });
}

function highlightMs(event: GameEvent | undefined): number {
  if (event?.type === "spawned" && event.kind === "bioWeapon") return ENTRANCE_MS;
  return (event && HIGHLIGHT_MS[event.type]) ?? 0;
}

function longestWalk(events: readonly GameEvent[]): number {
  const steps = new Map<string, number>();
  for (const event of events) {
    if (event.type === "stepped") steps.set(event.model, (steps.get(event.model) ?? 0) + 1);
  }
  return Math.max(0, ...steps.values());
}
