import { memo } from "../../../../util/cache.ts";
import { must } from "../../../../util/collections.ts";
import type { Content } from "../../content/content.ts";
import { budgetOf } from "../../state/ap.ts";
import { shapeDeck, topCard } from "../../state/decks.ts";
import { squareOf } from "../../state/geometry.ts";
import { isMonsterId, numberIn } from "../../state/ids.ts";
import { isShape, monsterProfile, monstersOf, survivorsOf, touch } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { isLit } from "../board/light.ts";
import { spawnNear } from "./spawning.ts";

const hasShapes = memo(({ monsters }: Content) => Object.values(monsters).some(({ conceals }) => conceals));

/** The Horde's moves ask for these all the time, so content without Shapes is answered at once. */
function shapesOf(table: Table): Model[] {
  return hasShapes(table.content) ? monstersOf(table).filter((monster) => isShape(table, monster)) : [];
}

/** Rule 49: whether a Shape is lit or touches a survivor. */
export function isInTheOpen(table: Table, shape: Model): boolean {
  return isLit(table, shape) || survivorsOf(table).some((survivor) => touch(table, survivor, shape));
}

/** Rule 49: exposes each Shape that is in the open. Its card is a move of the Horde's. */
export function exposeShapes(play: HorrorPlay): void {
  const { table } = play;
  for (const shape of shapesOf(table)) {
    if (!shape.isExposed && isInTheOpen(table, shape)) play.emit({ type: "shapeExposed", model: shape.id });
  }
}

export function exposedShape(table: Table): Model | undefined {
  return shapesOf(table).find(({ isExposed }) => isExposed);
}

/** In the Horde's turn, the AP that a Shape has yet to spend. */
function apLeft(table: Table, shape: Model): number | undefined {
  const { turn } = table;
  if (!turn || !isMonsterId(turn.model)) return undefined;
  if (turn.model === shape.id) return turn.ap;
  return numberIn(shape.id) > numberIn(turn.model) ? budgetOf(table, shape) : 0;
}

/** Replaces the exposed Shape by a card that is drawn, or that the Horde's player pays for. Gives the new monsters. */
export function reveal(play: HorrorPlay, chosen: string | undefined): string[] {
  const { table } = play;
  const shape = must(exposedShape(table), "exposed Shape");
  const card = chosen ?? topCard(table, shapeDeck(table, shape.kind), play.dice);
  const { monsters, threat } = must(table.content.shapes[card], `Shape card ${card}`);
  const at = squareOf(shape);
  play.emit({ type: "shapeRevealed", model: shape.id, at, card, ...(chosen && { threat }) });
  const left = apLeft(table, shape);
  return monsters.flatMap((kind) => {
    const budget = left === undefined ? undefined : Math.min(left, monsterProfile(table, kind).ap);
    return spawnNear(play, kind, at, budget) ?? [];
  });
}
