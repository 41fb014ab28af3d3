import type { GameEvent } from "../../../../../shared/games/horror/state/events.ts";
import { itemCard } from "../../../../../shared/games/horror/state/inventory.ts";
import { memo } from "../../../../../shared/util/cache.ts";
import { must } from "../../../../../shared/util/collections.ts";
import { ACCENT, BAD, GOOD, INK } from "../../../../board/canvas/palette.ts";
import { centreOf, type Point } from "../../../../board/geometry.ts";
import { IMPACT } from "../../../../board/timeline.ts";
import { cellBounds, edgeCentre } from "../../layout.ts";
import type { Clip } from "../clips.ts";

/** A word or two over the place where something has happened. */
export interface Callout {
  readonly at: Point;
  readonly text: string;
  readonly colour: string;
  /** The progress at which it appears. */
  readonly from: number;
}

const UNJAMMING = {
  cleared: ["Cleared", GOOD],
  stuck: ["Still jammed", INK],
  broken: ["Broken", BAD],
} as const;

export const calloutsOf = memo((clip: Clip): Callout[] =>
  clip.events.flatMap((event) => [...placeCallouts(event, clip), ...modelCallouts(event, clip)]),
);

function callout(at: Point | undefined, text: string, colour: string, from = IMPACT): Callout[] {
  return at ? [{ at, text, colour, from }] : [];
}

function placeCallouts(event: GameEvent, { before }: Clip): Callout[] {
  switch (event.type) {
    case "stalkerDestroyed":
      return callout(event.lurker, "Destroyed", GOOD, 0);
    case "collapsed":
      return callout(centreOf(cellBounds(must(before.tiles[event.room], "room").cell)), "Collapsed", BAD, 0);
    case "doorAttacked":
      return event.forced
        ? callout(edgeCentre(event.door), "Forced", BAD)
        : callout(edgeCentre(event.door), "Holds", INK);
    default:
      return [];
  }
}

/** What a wound came to, by the events that follow it. */
function outcomeOfWound(id: string, { events, after }: Clip): string {
  const befell = (type: "wentDown" | "stalkerFell") =>
    events.some((event) => event.type === type && event.model === id);
  if (befell("wentDown")) return "Down";
  if (befell("stalkerFell")) return "Felled";
  return id in after.models ? "Wounded" : "Killed";
}

function modelCallouts(event: GameEvent, clip: Clip): Callout[] {
  const { before } = clip;
  const actor = "model" in event ? before.models[event.model] : undefined;
  const target = "target" in event ? before.models[event.target] : undefined;
  switch (event.type) {
    case "shot":
      if (event.outcome === "jam") return callout(actor, "Jammed", BAD);
      return [
        ...(event.snapFire ? callout(actor, "Snap Fire", ACCENT) : []),
        ...(event.outcome === "miss" ? callout(target, "Miss", INK) : []),
      ];
    case "fought":
      if (event.attack.total === event.defence.total) return callout(target, "Tie", INK);
      if (!event.spared) return [];
      return event.attack.total < event.defence.total
        ? callout(actor, "Held off", INK)
        : callout(target, "Spared", INK);
    case "wounded":
      return callout(actor, outcomeOfWound(event.model, clip), BAD);
    case "screamed":
      return callout(actor, "Screams", BAD, 0);
    case "woke":
      return callout(actor, "Wakes", BAD, 0);
    case "unjamTried": {
      const [text, colour] = UNJAMMING[event.outcome];
      return callout(actor, text, colour);
    }
    case "searched":
      return callout(actor, itemCard(before, event.kind).name, ACCENT);
    case "used":
      return callout(actor, event.healed > 0 ? "Healed" : `+${event.gainedAp} AP`, GOOD);
    case "reloaded":
      return callout(actor, "Reloaded", ACCENT);
    case "lifted":
      return callout(target, "Back up", GOOD);
    case "shoved":
      return callout(event.to, "Shoved", INK);
    case "sprinted":
      return callout(actor, `+${event.gainedAp} AP`, GOOD);
    case "steadied":
      return callout(actor, "Steady", GOOD);
    case "patchedUp":
      return callout(target, "Healed", GOOD);
    case "worked":
      return event.isDone ? callout(actor, "Done", GOOD) : [];
    case "died":
      return event.killer ? [] : callout(actor, "Dead", BAD);
    case "escaped":
      return callout(actor, "Escaped", GOOD);
    case "abandoned":
      return callout(actor, "Abandoned", BAD);
    default:
      return [];
  }
}
