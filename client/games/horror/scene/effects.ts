import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { type Edge, edgeKey } from "../../../../shared/games/horror/state/geometry.ts";
import { itemCard } from "../../../../shared/games/horror/state/inventory.ts";
import { roomAt } from "../../../../shared/games/horror/state/layout.ts";
import { modelOf, monsterProfile, monstersOf } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { must } from "../../../../shared/util/collections.ts";
import { burst, floatingText, lineArt } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD, GOOD, INK } from "../../../board/canvas/palette.ts";
import { type Sprite, stretched } from "../../../board/canvas/sprite.ts";
import { centreOf, clamp, easeOut, lerp, lerpPoint, type Point } from "../../../board/geometry.ts";
import type { Frame } from "../../../board/timeline.ts";
import { IMPACT, sinceImpact } from "../../../board/timeline.ts";
import { doorArt } from "../art/doors.ts";
import { BLACKOUT, FLASH, SPRAY, shockwaveArt, titleArt } from "../art/effects.ts";
import { dotArt } from "../art/markers.ts";
import { cellBounds, edgeCentre } from "../layout.ts";
import type { Clip } from "./clips.ts";
import { onEdge } from "./station.ts";

const UNJAM_CALLOUTS = {
  cleared: ["Cleared", GOOD],
  stuck: ["Still jammed", INK],
  broken: ["Broken", BAD],
} as const;

const BLACKOUT_SQUARES = 48;

/** How much of a shot's clip its flash lasts. */
const FLASH_SPAN = 0.45;
/** How much of its clip a thrown thing is in the air. */
const FLIGHT = 0.4;

/** Tracers, flashes and floating text. */
export function effectSprites(frame: Frame<Clip>): Sprite[] {
  const flash = muzzleFlash(frame);
  return [
    ...(flash
      ? [{ art: FLASH, x: flash.x, y: flash.y, scale: 6, alpha: flash.strength, additive: true }]
      : []),
    ...frame.clip.events.flatMap((event) => [...boardEffectOf(event, frame), ...modelEffectOf(event, frame)]),
  ];
}

/** Where a gun is going off in the dark, the rooms that it lights, and how bright it still is, from 1 to 0. */
export function muzzleFlash({
  clip: {
    events: [first],
    before,
  },
  progress,
}: Frame<Clip>) {
  const isFired = first?.type === "shot" && first.outcome !== "jam" && before.content.rules.darkness;
  const shooter = isFired ? before.models[first.model] : undefined;
  if (!isFired || !shooter || progress >= FLASH_SPAN) return undefined;
  const rooms = [shooter, before.models[first.target] ?? shooter].map((model) => roomAt(before, model));
  return { x: shooter.x, y: shooter.y, rooms, strength: 1 - (progress / FLASH_SPAN) ** 2 };
}

/** Fades out the door's previous state, over its new one. */
function doorGoing(before: Table, edge: Edge, t: number): Sprite[] {
  const door = before.doors[edgeKey(edge)];
  return door ? [{ ...onEdge(doorArt(door.state), door), alpha: 1 - t, scale: 1 + 0.3 * t }] : [];
}

/** Rings that spread from a point, out to `size` squares across. */
function waves({ x, y }: Point, colour: string, size: number, progress: number): Sprite[] {
  return [0, 0.2, 0.4].map((delay) => {
    const t = clamp((progress - delay) / 0.6, 0, 1);
    return { art: shockwaveArt(colour), x, y, scale: lerp(1, size, easeOut(t)), alpha: t > 0 ? 1 - t : 0 };
  });
}

/** Rises at the start of a clip, and falls at its end. */
function envelope(progress: number): number {
  return Math.min(1, progress * 6, (1 - progress) * 6);
}

/** A spotlight, shock waves and a name. */
function entrance(at: Point, title: string, colour: string, progress: number): Sprite[] {
  const { x, y } = at;
  const alpha = envelope(progress);
  return [
    { art: BLACKOUT, x, y, scale: BLACKOUT_SQUARES, alpha },
    ...waves(at, colour, 6, progress),
    { art: titleArt(title, colour), x, y: y - 1.4, scale: 0.9 + 0.1 * progress, alpha },
  ];
}

/** Teammates may be acting meanwhile, so the rest of the board only dims. The HUD names what was there. */
function unveiling(at: Point, isHarmless: boolean, progress: number): Sprite[] {
  if (isHarmless) return waves(at, INK, 2, progress);
  return [
    { art: BLACKOUT, ...at, scale: BLACKOUT_SQUARES, alpha: 0.55 * envelope(progress) },
    ...waves(at, BAD, 4, progress),
  ];
}

/** What happens to a place, or brings a model in. */
function boardEffectOf(event: GameEvent, { clip: { before, after }, progress }: Frame<Clip>): Sprite[] {
  const callout = (at: Point, text: string, colour: string) => floatingText(at, text, colour, progress);
  switch (event.type) {
    case "spawned": {
      const { name, look, isUnique, stalks } = monsterProfile(before, event.kind);
      return isUnique && !stalks ? entrance(event.at, name, look.colour, progress) : [];
    }
    case "stalkerCame": {
      const { name, look } = monsterProfile(before, event.lurker.kind);
      const risen = monstersOf(after).find(
        ({ id, kind }) => kind === event.lurker.kind && !before.models[id],
      );
      return entrance(
        risen ?? event.lurker,
        event.lurker.hasFallen ? `${name} rises` : name,
        look.colour,
        progress,
      );
    }
    case "stalkerHeard":
      return waves(event.lurker, monsterProfile(before, event.lurker.kind).look.colour, 8, progress);
    case "screamed": {
      const screamer = modelOf(before, event.model);
      return [...waves(screamer, BAD, 6, progress), callout(screamer, "Screams", BAD)];
    }
    case "woke":
      return [callout(modelOf(before, event.model), "Wakes", BAD)];
    case "stalkerDestroyed":
      return [callout(event.lurker, "Destroyed", GOOD)];
    case "shapeRevealed": {
      const { monsters } = must(before.content.shapes[event.card], `Shape card ${event.card}`);
      return unveiling(event.at, monsters.length === 0, progress);
    }
    case "marked":
    case "markMoved":
      return waves("at" in event ? event.at : event.to, BAD, 2, progress);
    case "sitePlaced":
    case "survivorJoined":
      return waves(event.at, GOOD, 2.5, progress);
    case "cachePlaced":
      return waves(event.mark, ACCENT, 2.5, progress);
    case "doorsSet":
      return event.doors.flatMap((door) => doorGoing(before, door, progress));
    case "collapsed": {
      const { cell } = must(before.tiles[event.room], "room");
      const middle = centreOf(cellBounds(cell));
      return [...waves(middle, INK, 7, progress), callout(middle, "Collapsed", BAD)];
    }
    default:
      return [];
  }
}

/** What a wound came to, by the events that follow it. */
function woundCallout(id: string, { events, after }: Clip): string {
  const befell = (type: "wentDown" | "stalkerFell") =>
    events.some((event) => event.type === type && event.model === id);
  if (befell("wentDown")) return "Down";
  if (befell("stalkerFell")) return "Felled";
  return id in after.models ? "Wounded" : "Killed";
}

/** What a model does or suffers. */
function modelEffectOf(event: GameEvent, { clip, progress }: Frame<Clip>): Sprite[] {
  const { before } = clip;
  const actor = "model" in event ? before.models[event.model] : undefined;
  const target = "target" in event ? before.models[event.target] : undefined;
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
      if (!target) return [];
      if (event.attack.total === event.defence.total) return [callout(target, "Tie", INK)];
      if (!event.spared) return [];
      return [
        event.attack.total < event.defence.total
          ? callout(actor, "Held off", INK)
          : callout(target, "Spared", INK),
      ];
    case "wounded":
      return [
        { art: SPRAY, x: actor.x, y: actor.y, scale: 0.6 + easeOut(since), alpha: since > 0 ? 1 - since : 0 },
        burst(actor, INK, Math.min(1, since * 2)),
        callout(actor, woundCallout(actor.id, clip), BAD),
      ];
    case "burst":
      return since > 0 ? waves(event.at, monsterProfile(before, actor.kind).look.colour, 3.4, since) : [];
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
    case "reloaded":
      return [callout(actor, "Reloaded", ACCENT)];
    case "lifted":
      return target ? [callout(target, "Back up", GOOD)] : [];
    case "landed": {
      const { thrown } = event;
      const colour = thrown.radius === undefined ? INK : BAD;
      return progress < FLIGHT
        ? [{ art: dotArt(colour), ...lerpPoint(actor, thrown, progress / FLIGHT), scale: 2 }]
        : waves(thrown, colour, 3, (progress - FLIGHT) / (1 - FLIGHT));
    }
    case "shoved":
      return target ? [burst(target, INK, progress), callout(event.to, "Shoved", INK)] : [];
    case "sprinted":
      return [callout(actor, `+${event.gainedAp} AP`, GOOD)];
    case "steadied":
      return [callout(actor, "Steady", GOOD)];
    case "patchedUp":
      return target ? [callout(target, "Healed", GOOD)] : [];
    case "worked":
      return [burst(event.at, GOOD, progress), ...(event.isDone ? [callout(actor, "Done", GOOD)] : [])];
    case "died":
      return event.killer ? [] : [callout(actor, "Dead", BAD)];
    case "escaped":
      return [callout(actor, "Escaped", GOOD)];
    case "abandoned":
      return [callout(actor, "Abandoned", BAD)];
    default:
      return [];
  }
}
