import type { AnimationClip } from "../../engine/game.ts";
import { splitBefore } from "../../util/collections.ts";
import type { GameEvent } from "./state/events.ts";
import type { Horror } from "./types.ts";

const STEP_MS = 110;
const ENTRANCE_MS = 1600;

/** An event listed here starts a clip that is at least this long. What follows from it shares that clip. */
const HIGHLIGHT_MS: Partial<Record<GameEvent["type"], number>> = {
  shot: 450,
  fought: 450,
  unjamTried: 450,
  doorAttacked: 350,
  searched: 600,
  used: 500,
  tileLaid: 200,
  encountered: 450,
  reinforced: 350,
  escaped: 450,
  abandoned: 650,
};

/** The Horde acts one monster after another, but its monsters are shown walking together, and during others' fights. */
export function clips(events: readonly GameEvent[]): AnimationClip<Horror>[] {
  return splitBefore(events, startsClip).map((group) => ({
    events: group,
    duration: Math.max(highlightMs(group[0]), STEP_MS * Math.max(1, longestWalk(group))),
  }));
}

/** `lead` is the first event of the clip so far. */
function startsClip(event: GameEvent, lead: GameEvent): boolean {
  if (highlightMs(event) > 0) return true;
  if (event.type !== "stepped" || highlightMs(lead) === 0) return false;
  const isFight = lead.type === "fought" || lead.type === "shot";
  return !isFight || event.model === lead.model || event.model === lead.target;
}

function highlightMs(event: GameEvent): number {
  if (event.type === "spawned" && event.kind === "bioWeapon") return ENTRANCE_MS;
  return HIGHLIGHT_MS[event.type] ?? 0;
}

function longestWalk(events: readonly GameEvent[]): number {
  const steps = new Map<string, number>();
  for (const event of events) {
    if (event.type === "stepped") steps.set(event.model, (steps.get(event.model) ?? 0) + 1);
  }
  return Math.max(0, ...steps.values());
}
