import type { GameEvent } from "../../../../shared/games/hive/state/events.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { floatingText } from "../../../board/canvas/markers.ts";
import { ACCENT, BAD, GOOD } from "../../../board/canvas/palette.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { easeOut, type Point } from "../../../board/geometry.ts";
import { type Frame, sinceImpact } from "../../../board/timeline.ts";
import { outlineArt } from "../art/districts.ts";
import type { Layout } from "../layout.ts";
import type { Placement, Stage } from "../stage.ts";
import { type Clip, hitKindOf } from "./clips.ts";
import { HIT_EFFECTS, knell, ripples } from "./hit-effects.ts";

const ORIGIN: Point = { x: 0, y: 0 };

/** Hits, deaths and floating text. */
export function effectSprites(stage: Stage, frame: Frame<Clip>): Sprite[] {
  return frame.clip.events.flatMap((event) => effectOf(stage, event, frame));
}

/** An outline closes on the district that a quake will spare. */
export function safetySprites(layout: Layout, { clip, progress }: Frame<Clip>): Sprite[] {
  const [[first], t] = [clip.events, easeOut(progress)];
  if (first.type !== "quakeAnnounced") return [];
  return [{ art: outlineArt(GOOD), ...layout.centreOf(first.safe), scale: 3 - 2 * t, alpha: t }];
}

function effectOf(
  stage: Stage,
  event: GameEvent,
  { clip: { before, after }, progress }: Frame<Clip>,
): Sprite[] {
  const placements = stage.placementsOf(before);
  /** Effects are drawn about the origin, for a token at a scale of 1. */
  const on = (id: string | undefined, sprites: (placement: Placement) => Sprite[]) => {
    const placement = placements.get(id ?? "");
    return placement ? sprites(placement).map((sprite) => placed(sprite, placement)) : [];
  };
  const say = (id: string | undefined, text: string, colour: string, t = progress) =>
    on(id, ({ scale }) => [{ ...floatingText(ORIGIN, text, colour, t), scale: 1.4 / Math.min(1, scale) }]);

  switch (event.type) {
    case "hit": {
      const [since, strike] = [sinceImpact(progress), HIT_EFFECTS[hitKindOf(before, event)]];
      const isFatal = unitOf(after, event.unit).hits === 0;
      const from = placements.get(event.by ?? "");
      const source = ({ x, y, scale }: Placement) =>
        from ? { x: (from.x - x) / scale, y: (from.y - y) / scale } : ORIGIN;
      return [
        ...on(event.unit, (to) => strike(ORIGIN, source(to), progress)),
        ...(isFatal ? on(event.unit, () => [knell(ORIGIN, since)]) : []),
        ...say(event.unit, isFatal ? "Dead" : `-${event.hits}`, BAD, since),
      ];
    }
    case "restored":
      return [
        ...on(event.unit, () => ripples(ORIGIN, GOOD, progress)),
        ...say(event.unit, `+${event.hits}`, GOOD),
      ];
    case "ordered":
      return [
        ...on(event.unit, () => ripples(ORIGIN, ACCENT, progress)),
        ...event.targets.flatMap((id) => say(id, "+1 action", ACCENT)),
      ];
    case "promoted":
      return say(event.unit, "Leader", ACCENT);
    case "relicMoved":
      return say(event.to.holder, before.content.relics[event.relic], ACCENT);
    default:
      return [];
  }
}

function placed(sprite: Sprite, { x, y, scale }: Placement): Sprite {
  return {
    ...sprite,
    x: x + sprite.x * scale,
    y: y + sprite.y * scale,
    scale: (sprite.scale ?? 1) * scale,
    length: sprite.length && sprite.length * scale,
  };
}
