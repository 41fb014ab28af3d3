import { edgeKey, edgeOf, neighbour, squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import type { Plan } from "../../../../shared/games/horror/state/plan.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import { drawText } from "../../../board/canvas/draw.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { lerpPoint, type Point } from "../../../board/geometry.ts";

/** The most squares that a label may run across. */
const LABEL_SQUARES = 3;
const RULE = { colour: "#f0d49aa8", size: 0.23, lettersPerSquare: 13 };

/** A room's name, over its own rule if it has one (rule 55). */
export function labelSprites(plan: Plan, middle: Point, name: string, rule = ""): Sprite[] {
  const place = clearStretch(plan, middle);
  if (!place) return [];
  const width = place.length - 0.3;
  const ruleWidth = Math.max(width, 1.7);
  const lines =
    rule.match(new RegExp(`\\S.{0,${Math.floor(ruleWidth * RULE.lettersPerSquare)}}(?=\\s|$)`, "g")) ?? [];
  const art: Sprite["art"] = {
    key: `label:${place.length}:${name}:${rule}`,
    width: 4,
    height: 2,
    density: 128,
    transient: true,
    paint(ctx) {
      // A little high, to clear the costs in the corners of the squares.
      ctx.translate(0, -0.12 - Math.max(0, lines.length - 1) * RULE.size * 0.55);
      drawText(ctx, "#ffffff60", name.toUpperCase(), 0.4, width);
      ctx.translate(0, 0.05);
      for (const line of lines) {
        ctx.translate(0, RULE.size);
        drawText(ctx, RULE.colour, line, RULE.size, ruleWidth);
      }
    },
  };
  return [{ art, x: place.x, y: place.y }];
}

/** The longest clear stretch of floor, away from the middle row where the traffic is. */
function clearStretch(plan: Plan, middle: Point) {
  const taken = new Set([...plan.searches, ...plan.starts, plan.spot ?? []].flat().map(squareKey));
  const clear = new Set(plan.floor.map(squareKey).filter((key) => !taken.has(key)));
  const walls = new Set(plan.walls.map(edgeKey));
  const stretches = plan.floor.flatMap((from) => {
    const found = [];
    for (let to = from; clear.has(squareKey(to)) && found.length < LABEL_SQUARES; to = neighbour(to, "E")) {
      found.push({ ...lerpPoint(from, to, 0.5), length: found.length + 1 });
      if (walls.has(edgeKey(edgeOf(to, "E")))) break;
    }
    return found;
  });
  return minBy(
    stretches,
    ({ x, y, length }) => Math.abs(x - middle.x) + Math.abs(y - middle.y - 1.2) - 9 * length,
  );
}
