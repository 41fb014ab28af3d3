import type { MonsterProfile } from "../../../../shared/games/horror/content/cards.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { type Edge, edgeKey } from "../../../../shared/games/horror/state/geometry.ts";
import { itemCard } from "../../../../shared/games/horror/state/inventory.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { burst, floatingText, lineArt } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD, GOOD, INK } from "../../../board/canvas/palette.ts";
import { type Sprite, stretched } from "../../../board/canvas/sprite.ts";
import { clamp, easeOut, lerpPoint, type Point } from "../../../board/geometry.ts";
import type { Frame } from "../../../board/timeline.ts";
import { IMPACT, sinceImpact } from "../../../board/timeline.ts";
import { doorArt } from "../art/doors.ts";
import { BLACKOUT, SPRAY, shockwaveArt, titleArt } from "../art/effects.ts";
import { edgeCentre } from "../layout.ts";
import type { Clip } from "./clips.ts";
import { onEdge } from "./station.ts";

const UNJAM_CALLOUTS = {
  cleared: ["Cleared", GOOD],
  stuck: ["Still jammed", INK],
  broken: ["Broken", BAD],
} as const;

const BLACKOUT_SQUARES = 48;

/** Tracers, flashes and floating text. */
export function effectSprites(frame: Frame<Clip>): Sprite[] {
  return frame.clip.events.flatMap((event) => effectOf(event, frame));
}

/** Fades out the door's previous state, over its new one. */
function doorGoing(before: Table, edge: Edge, t: number): Sprite[] {
  const door = before.doors[edgeKey(edge)];
  return door ? [{ ...onEdge(doorArt(door.state), door), alpha: 1 - t, scale: 1 + 0.3 * t }] : [];
}

/** The Bio Weapon's entrance: a spotlight, shock waves and its name. */
function entrance({ x, y }: Point, { name, look: { colour } }: MonsterProfile, progress: number): Sprite[] {
  const alpha = Math.min(1, progress * 6, (1 - progress) * 6);
  const waves = [0, 0.2, 0.4].map((delay) => clamp((progress - delay) / 0.6, 0, 1));
  return [
    { art: BLACKOUT, x, y, scale: BLACKOUT_SQUARES, alpha },
    ...waves.map((t) => ({
      art: shockwaveArt(colour),
      x,
      y,
      scale: 1 + 5 * easeOut(t),
      alpha: t > 0 ? 1 - t : 0,
    })),
    { art: titleArt(name, colour), x, y: y - 1.4, scale: 0.9 + 0.1 * progress, alpha },
  ];
}

function effectOf(event: GameEvent, { clip: { before, after }, progress }: Frame<Clip>): Sprite[] {
  const actor = "model" in event ? before.models[event.model] : undefined;
  const target = "target" in event ? before.models[event.target] : undefined;
  if (event.type === "spawned" && monsterProfile(before, event.kind).isUnique) {
    return entrance(event.at, monsterProfile(before, event.kind), progress);
  }
  if (!actor) return [];

  const since = sinceImpact(progress);
  const callout = (at: Point, text: string, colour: string) => floatingText(at, text, colour, since);

  switch (event.type) {
    case "shot": {
      if (event.outcome === "jam" || !target) return [callout(actor, "Jammed", BAD)];
      const tracer = stretched(
        lineArt(ACCENT),
        actor,
        lerpPoint(actor, target, Math.min(1, progress / IMPACT)),
      );
      const muzzle = lerpPoint(actor, target, 0.5 / Math.hypot(target.x - actor.x, target.y - actor.y));
      return [
        { ...tracer, alpha: 1 - since },
        burst(muzzle, ACCENT, Math.min(1, progress * 2)),
        ...(event.snapFire ? [callout(actor, "Snap Fire", ACCENT)] : []),
        ...(event.outcome === "miss" ? [callout(target, "Miss", INK)] : []),
      ];
    }
    case "fought":
      return target && event.attack.total === event.defence.total ? [callout(target, "Tie", INK)] : [];
    case "wounded":
      return [
        { art: SPRAY, x: actor.x, y: actor.y, scale: 0.6 + easeOut(since), alpha: since > 0 ? 1 - since : 0 },
        burst(actor, INK, Math.min(1, since * 2)),
        callout(actor, actor.id in after.models ? "Wounded" : "Killed", BAD),
      ];
    case "doorWorked":
      return doorGoing(before, event.door, progress);
    case "doorAttacked":
      return [
        ...(event.forced ? doorGoing(before, event.door, since) : []),
        burst(edgeCentre(event.door), event.forced ? BAD : INK, progress),
        callout(edgeCentre(event.door), event.forced ? "Forced" : "Holds", event.forced ? BAD : INK),
      ];
    case "unjamTried": {
      const [text, colour] = UNJAM_CALLOUTS[event.outcome];
      return [callout(actor, text, colour)];
    }
    case "searched":
      return [callout(actor, itemCard(before, event.kind).name, ACCENT)];
    case "used":
      return [callout(actor, event.healed > 0 ? "Healed" : `+${event.gainedAp} AP`, GOOD)];
    case "escaped":
      return [callout(actor, "Escaped", GOOD)];
    case "abandoned":
      return [callout(actor, "Abandoned", BAD)];
    default:
      return [];
  }
}
