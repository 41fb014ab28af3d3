import { horror } from "../../shared/games/horror/game.ts";
import { ANY_SURVIVOR } from "../../shared/games/horror/packs/classic/survivors.ts";
import { modelsInLine, visibleSquares } from "../../shared/games/horror/rules/board/sight.ts";
import { pursuitActions } from "../../shared/games/horror/rules/horde/pursuit.ts";
import {
  checkAttack,
  isRearAttack,
  loserOf,
  meleeRoll,
} from "../../shared/games/horror/rules/survivors/hand-to-hand.ts";
import { stepsOf } from "../../shared/games/horror/rules/survivors/moving.ts";
import { emptyTable } from "../../shared/games/horror/state/apply.ts";
import { edgeKey, neighbour, squareKey } from "../../shared/games/horror/state/geometry.ts";
import { keyedBy, times } from "../../shared/util/collections.ts";

/** A position as a real table, with one tile the size of the whole board. */
function tableOf({ size: [width, height], solid, walls, doors, models }) {
  const rows = times(2 * height + 1, () => times(2 * width + 1, () => " "));
  for (const [x, y] of solid) rows[2 * y + 1][2 * x + 1] = "X";
  for (const [x, y, side] of walls)
    rows[2 * y + (side === "E" ? 1 : 2)][2 * x + (side === "E" ? 2 : 1)] = "|";
  const position = { name: "Position", plan: rows.map((row) => row.join("")) };
  const survivors = models.filter(({ kind }) => kind === "survivor").map(({ id }) => id);
  return {
    ...emptyTable({
      ...horror.content({ scenario: "escape" }),
      tiles: { position },
      survivors: Object.fromEntries(survivors.map((id) => [id, { ...ANY_SURVIVOR, name: id }])),
    }),
    tiles: [{ card: "position", cell: { x: 0, y: 0 }, turns: 0 }],
    doors: keyedBy(
      doors.map(([x, y, side, state]) => ({ x, y, side, state })),
      edgeKey,
    ),
    survivors: survivors.map((id) => ({ id, seat: 0, fate: "inside", kills: 0 })),
    models: keyedBy(
      models.map(({ id, kind, at: [x, y], facing }) => ({ id, kind, x, y, facing, wounds: 0, foes: [] })),
      ({ id }) => id,
    ),
  };
}

const byXThenY = (a, b) => a.x - b.x || a.y - b.y;

function about(answer) {
  return (question) => {
    const table = tableOf(question.position);
    return answer(table, table.models[question.model], table.models[question.target], question);
  };
}

export const horrorCases = {
  "horror.steps": about((table, model) =>
    stepsOf(table, model)
      .sort((a, b) => byXThenY(a.to, b.to))
      .map(({ to, ap, facing }) => ({ to: [to.x, to.y], ap, facing })),
  ),

  "horror.sight": about((table, model) =>
    visibleSquares(table, model)
      .sort(byXThenY)
      .map(({ x, y }) => [x, y]),
  ),

  "horror.shot": about((table, model, target) => modelsInLine(table, model, target)[0]?.id ?? null),

  "horror.melee": about((table, model, target, { dice, modifiers }) => {
    if (checkAttack(table, model, target)) return null;
    const rear = isRearAttack(model, target);
    const attack = meleeRoll(dice[0], modifiers[0], false);
    const defence = meleeRoll(dice[1], modifiers[1], rear);
    const wounded = { attacker: model.id, defender: target.id }[loserOf(attack, defence)] ?? null;
    return { rear, totals: [attack.total, defence.total], wounded };
  }),

  "horror.pursuit": about((table, model) =>
    pursuitActions(table, model)
      .map(({ type, target, way, side }) => `${type} ${target ?? squareKey(neighbour(model, way ?? side))}`)
      .sort(),
  ),
};
