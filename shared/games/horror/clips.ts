import type { AnimationClip } from "../../engine/game.ts";
import { splitBefore } from "../../util/collections.ts";
import type { Content } from "./content/content.ts";
import type { GameEvent } from "./state/events.ts";
import type { Table } from "./state/table.ts";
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
  swapped: 250,
  reloaded: 350,
  lifted: 500,
  talentUsed: 450,
  worked: 350,
  shapeRevealed: 900,
  screamed: 650,
  woke: 250,
  eventTurned: 900,
  marksCleared: 350,
  stalkerHeard: 900,
  stalkerCame: ENTRANCE_MS,
  survivorJoined: 650,
  collapsed: 650,
};

/** The Horde acts one monster after another, but its monsters are shown walking together, and during others' fights. */
export function clips(events: readonly GameEvent[], { content }: Table): AnimationClip<Horror>[] {
  return splitBefore(events, (event, lead) => startsClip(content, event, lead)).map((group) => ({
    events: group,
    duration: Math.max(highlightMs(content, group[0]), STEP_MS * Math.max(1, longestWalk(group))),
  }));
}

/** `lead` is the first event of the clip so far. */
function startsClip(content: Content, event: GameEvent, lead: GameEvent): boolean {
  if (highlightMs(content, event) > 0) return true;
  if (event.type !== "stepped" || highlightMs(content, lead) === 0) return false;
  const isFight = lead.type === "fought" || lead.type === "shot";
  return !isFight || event.model === lead.model || event.model === lead.target;
}

function highlightMs(content: Content, event: GameEvent): number {
  const profile = event.type === "spawned" ? content.monsters[event.kind] : undefined;
  // A stalker's entrance is the event before.
  if (profile?.isUnique && !profile.stalks) return ENTRANCE_MS;
  return HIGHLIGHT_MS[event.type] ?? 0;
}

function longestWalk(events: readonly GameEvent[]): number {
  const steps = new Map<string, number>();
  for (const event of events) {
    if (event.type === "stepped") steps.set(event.model, (steps.get(event.model) ?? 0) + 1);
  }
  return Math.max(0, ...steps.values());
}
