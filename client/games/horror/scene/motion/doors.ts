import type { GameEvent } from "../../../../../shared/games/horror/state/events.ts";
import { type Edge, edgeKey, sameSquare } from "../../../../../shared/games/horror/state/geometry.ts";
import type { DoorState } from "../../../../../shared/games/horror/state/table.ts";
import { memo } from "../../../../../shared/util/cache.ts";
import type { TimedCue } from "../../../../board/canvas/cues.ts";
import { DUST } from "../../../../board/canvas/particles.ts";
import type { Sprite } from "../../../../board/canvas/sprite.ts";
import { directionOf, displaced, easeOut, keyframed, lerp, within } from "../../../../board/geometry.ts";
import { type Frame, IMPACT, sinceImpact } from "../../../../board/timeline.ts";
import { PLANKS, SPLINTERS } from "../../art/particles.ts";
import { DOOR_FRAME, DOOR_LEAF, doorArt, LEAF_LENGTH } from "../../art/rooms/doors.ts";
import { edgeCentre } from "../../layout.ts";
import type { Clip } from "../clips.ts";
import { onEdge } from "../station.ts";

interface DoorMove {
  readonly door: Edge;
  readonly from: DoorState;
  readonly to: DoorState;
  /** The direction of the blow, if it is battered. */
  readonly blow: number | undefined;
}

/** How far a battered door gives, in squares, and how many times it rebounds. */
const SHUDDER = { reach: 0.11, swings: 2.5 };

function doorsOf(event: GameEvent): readonly Edge[] {
  if (event.type === "doorsSet") return event.doors;
  return event.type === "doorWorked" || event.type === "doorAttacked" ? [event.door] : [];
}

const movesOf = memo(({ events, before, after }: Clip): DoorMove[] =>
  events.flatMap((event) =>
    doorsOf(event).flatMap((door) => {
      const [from, to] = [before, after].map(({ doors }) => doors[edgeKey(door)]?.state);
      const attacker = event.type === "doorAttacked" ? before.models[event.model] : undefined;
      return from && to ? { door, from, to, blow: attacker && directionOf(attacker, edgeCentre(door)) } : [];
    }),
  ),
);

/** The walls at the end of a clip, with each door that it moves as it is at this moment. */
export function withMovingDoors(
  walls: readonly Sprite[],
  { clip, progress }: Frame<Clip>,
): readonly Sprite[] {
  const moves = movesOf(clip);
  if (moves.length === 0) return walls;
  const still = walls.filter((sprite) => !moves.some(({ door }) => sameSquare(sprite, edgeCentre(door))));
  return [...still, ...moves.flatMap((move) => doorSprites(move, progress))];
}

function doorSprites({ door, from, to, blow }: DoorMove, progress: number): Sprite[] {
  const [old, next] = [onEdge(doorArt(from), door), onEdge(doorArt(to), door)];
  if (blow !== undefined) {
    const t = sinceImpact(progress);
    if (t > 0 && to === "open")
      return swinging(door, keyframed(t, [0, 0.3], [0.15, 1.3], [0.5, 0.85], [1, 1]));
    const give = t > 0 ? (1 - t) ** 2 * Math.cos(2 * Math.PI * SHUDDER.swings * t) : 0;
    const shown = t > 0 ? next : old;
    return [{ ...shown, ...displaced(shown, blow, SHUDDER.reach * give) }];
  }
  if (from !== "open" && to === "open") return swinging(door, easeOut(progress));
  if (from === "open" && to !== "open") return swinging(door, 1 - progress ** 2);
  return [old, { ...next, alpha: within(progress, 0, 0.6), scale: lerp(1.3, 1, easeOut(progress)) }];
}

/** `opened` is 0 for shut, and 1 for open at a right angle. */
function swinging(door: Edge, opened: number): Sprite[] {
  const frame = onEdge(DOOR_FRAME, door);
  const { rotation: along = 0 } = frame;
  const swing = (opened * Math.PI) / 2;
  return [
    { art: DOOR_LEAF, ...displaced(frame, along, -LEAF_LENGTH), rotation: along + swing },
    { art: DOOR_LEAF, ...displaced(frame, along, LEAF_LENGTH), rotation: along + Math.PI - swing },
    frame,
  ];
}

export function doorCues(clip: Clip): TimedCue[] {
  return movesOf(clip).flatMap(({ door, from, to, blow }): TimedCue[] => {
    if (blow === undefined) return [];
    const at = { kind: "burst", ...edgeCentre(door), direction: blow, when: IMPACT } as const;
    const gives = from !== to;
    return [
      { ...at, particles: DUST, count: gives ? 6 : 3, force: gives ? 1 : 0.5 },
      { ...at, particles: SPLINTERS, count: gives ? 16 : 3, force: gives ? 1.2 : 0.5 },
      ...(gives && from === "blocked" ? [{ ...at, particles: PLANKS, count: 2 }] : []),
      { kind: "shake", reach: gives ? 0.07 : 0.025, duration: 160, when: IMPACT },
    ];
  });
}
