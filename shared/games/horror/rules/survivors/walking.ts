import type { GameEvent } from "../../state/events.ts";
import { isMonsterId } from "../../state/ids.ts";
import type { HordeMove, Intent, WalkIntent } from "../../state/intents.ts";
import type { Horror } from "../../types.ts";

/** What a walk goes on after. Any other event stops it. */
const UNEVENTFUL = new Set<GameEvent["type"]>([
  "stepped",
  "swapped",
  "turned",
  "groundHeld",
  "snapFireLost",
  "disengaged",
]);

export function stopsWalk({ type }: GameEvent): boolean {
  return !UNEVENTFUL.has(type);
}

/** The intents that a walk stands for. A monster's turn or door stays a survivor's intent, which `check` refuses. */
export function partsOf({ model, path, end }: WalkIntent): (Intent | HordeMove)[] {
  return (end ? [...path, end] : path).map((action) =>
    isMonsterId(model) && (action.type === "step" || action.type === "attack")
      ? { type: "command", model, action }
      : { ...action, model },
  );
}

/** The same play in fewer intents: each run of moves is a walk, with any door or attack that follows. */
export function joinWalks(intents: readonly Horror["intent"][]): Horror["intent"][] {
  const joined: Horror["intent"][] = [];
  for (const intent of intents) {
    const last = joined.at(-1);
    const open = last?.type === "walk" && !last.end ? last : undefined;
    if (intent.type === "step" || intent.type === "swap" || intent.type === "turn") {
      const { model, ...leg } = intent;
      if (open) open.path.push(leg);
      else joined.push({ type: "walk", model, path: [leg] });
    } else if (open && (intent.type === "door" || intent.type === "attack")) {
      const { model: _, ...end } = intent;
      open.end = end;
    } else joined.push(intent);
  }
  return joined;
}
