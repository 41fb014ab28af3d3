import { type Intention, intentionsOf } from "../../../../shared/games/horror/rules/horde/intentions.ts";
import { type Square, sameSquare } from "../../../../shared/games/horror/state/geometry.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { times } from "../../../../shared/util/collections.ts";
import { stretched } from "../../../board/canvas/sprite.ts";
import { directionOf, lerpPoint, type Point } from "../../../board/geometry.ts";
import { APPROACH_DOT, APPROACH_HEAD, BOW, STRIKE_HEAD, STRIKE_SHAFT } from "../art/arrows.ts";
import type { Layers } from "./previews.ts";

/** Of the monsters that are only on their way, so many get a whole arrow. The rest get a stub. */
const MOST_APPROACHES = 3;
/** From the middle of a model to the end of an arrow. One that touched a monster's base would read as its facing. */
const CLEARANCE = { tail: 0.6, head: 0.68 };
/** From the middle of a monster to the dots of a stub, and to its head. */
const STUB = { dots: [0.62, 0.8], head: 0.98 };
/** From the middle of a victim to the head of an arrow with no shaft, back along the line to the monster. */
const CLOSE_HEAD = 0.36;
/** A shorter arrow has no room for a shaft. */
const SHORTEST = 1.5;
const DOTS_PER_SQUARE = 4;

const lengthOf = ({ monster, goal }: Intention) => Math.hypot(goal.x - monster.x, goal.y - monster.y);

/** Whom each monster would go for. One on a `picked` square always gets its whole arrow. */
export function arrowSprites(table: Table, picked: readonly Square[]): Layers {
  const intentions = intentionsOf(table).toSorted((a, b) => lengthOf(a) - lengthOf(b));
  const approaches = intentions.filter(({ outcome }) => outcome !== "attacks");
  const arrows = [
    ...approaches.map((each, rank) =>
      rank < MOST_APPROACHES || picked.some((square) => sameSquare(square, each.monster))
        ? approachArrow(each)
        : stubArrow(each),
    ),
    ...intentions.filter(({ outcome }) => outcome === "attacks").map(strikeArrow),
  ];
  return { under: arrows.flatMap(({ under }) => under), over: arrows.flatMap(({ over }) => over) };
}

function strikeArrow(intention: Intention): Layers {
  const { tail, head, tip } = arcOf(intention);
  const point = { art: STRIKE_HEAD, ...tip };
  // A head alone would be lost between two models. With a shaft it goes under them, and hides no badge.
  return lengthOf(intention) < SHORTEST
    ? { under: [], over: [point] }
    : { under: [stretched(STRIKE_SHAFT, tail, head), point], over: [] };
}

function approachArrow(intention: Intention): Layers {
  const { at, tip } = arcOf(intention);
  const dots = Math.floor(DOTS_PER_SQUARE * (lengthOf(intention) - CLEARANCE.tail - CLEARANCE.head));
  const trail = times(Math.max(0, dots), (dot) => ({ art: APPROACH_DOT, ...at(dot / dots), alpha: 0.8 }));
  return { under: [...trail, { art: APPROACH_HEAD, ...tip }], over: [] };
}

function stubArrow(intention: Intention): Layers {
  const { monster, goal } = intention;
  const rotation = directionOf(monster, goal);
  const at = (gap: number) => ({
    ...lerpPoint(monster, goal, gap / Math.max(1, lengthOf(intention))),
    alpha: 0.6,
  });
  const dots = STUB.dots.map((gap) => ({ art: APPROACH_DOT, ...at(gap) }));
  return { under: [...dots, { art: APPROACH_HEAD, ...at(STUB.head), rotation }], over: [] };
}

/** The parabola of `STRIKE_SHAFT`. It bows to the left, so that it does not lie along a line of fire. */
function arcOf(intention: Intention) {
  const { monster, goal } = intention;
  const length = Math.max(1, lengthOf(intention));
  const tail = lerpPoint(monster, goal, CLEARANCE.tail / length);
  const head = lerpPoint(goal, monster, CLEARANCE.head / length);
  const angle = directionOf(monster, goal);
  const bowed = ({ x, y }: Point, bow: number) => ({
    x: x + bow * Math.sin(angle),
    y: y - bow * Math.cos(angle),
  });
  const at = (t: number) => bowed(lerpPoint(tail, head, t), 4 * BOW * t * (1 - t));
  // Between models that touch, the head lies on the victim's base, to one side of the hand-to-hand marker.
  const close = bowed(lerpPoint(goal, monster, CLOSE_HEAD / length), BOW);
  const tip =
    length < SHORTEST
      ? { ...close, rotation: directionOf(close, goal) }
      : { ...head, rotation: angle + Math.atan2(4 * BOW, length) };
  return { tail, head, at, tip };
}
