import type { Game, GameTypes } from "../game.ts";
import type { Action } from "../history.ts";
import { Refused } from "../refusal.ts";
import { invalidReplay, type Replay } from "./file.ts";

type Table = GameTypes["table"];

/** An event in its place in a match. */
interface Step {
  readonly action: Action;
  readonly event: GameTypes["event"];
  /** The table before the event. */
  readonly table: Table;
  /** For people: "action 12, event 3 (shot)". */
  readonly place: string;
}

interface PlaybackHooks {
  /** Before each action, an undo included. */
  action?(action: Action): void;
  event?(step: Step): void;
  undo?(undo: Action, takenBack: Action): void;
}

/**
 * Applies the events of an untrusted replay, and returns the last table. Events have no validators, so one is
 * valid if it can be applied and described. Throws `Refused`, naming the place, at the first that cannot.
 */
export function playBack(game: Game, { content, actions }: Replay, hooks: PlaybackHooks = {}): Table {
  const undoStack: { action: Action; before: Table }[] = [];
  let table = attempt("its content", () => game.emptyTable(content));
  for (const [index, action] of actions.entries()) {
    const damaged = (how: string) => invalidReplay(`That replay is damaged at action ${index + 1}: ${how}`);
    if (action.version !== index + 1) throw damaged(`action ${action.version} is in its place`);
    hooks.action?.(action);
    if (action.undo) {
      const last = undoStack.pop();
      if (!last || undoStack.length === 0) throw damaged("there is nothing for it to take back");
      if (action.events.length > 0) throw damaged("an undo has no events");
      hooks.undo?.(action, last.action);
      table = last.before;
      continue;
    }
    undoStack.push({ action, before: table });
    for (const [number, event] of action.events.entries()) {
      const place = `action ${action.version}, event ${number + 1} (${event.type})`;
      table = attempt(place, () => {
        hooks.event?.({ action, event, table, place });
        const after = game.apply(table, event);
        game.describe(event, after);
        return after;
      });
    }
  }
  attempt("its end", () => game.result(table));
  return table;
}

function attempt<T>(place: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw invalidReplay(`That replay is damaged at ${place}: it does not fit the match`);
  }
}
