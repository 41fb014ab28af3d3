import { type Refusal, refuse } from "../../../engine/refusal.ts";
import { must, sum } from "../../../util/collections.ts";
import { neighbour, sameSquare, squareOf } from "../state/geometry.ts";
import { nameOf } from "../state/ids.ts";
import type { Preview } from "../state/intents.ts";
import { modelAt, modelOf } from "../state/models.ts";
import type { Table } from "../state/table.ts";
import { modelsInLine } from "./board/sight.ts";
import { type Action, costOf } from "./survivor-actions.ts";
import { fightOdds, shotOdds } from "./survivors/odds.ts";
import { aimedGun } from "./survivors/shooting.ts";
import { talentTargetAt } from "./survivors/talents.ts";

/** An allowed action, with the table that it is made on. */
export interface Part {
  readonly table: Table;
  readonly action: Action;
}

const thousandths = (chance: number) => Math.round(1000 * chance);

function aimOf({ table, action }: Part): Pick<Preview, "target" | "chance"> {
  const model = modelOf(table, action.model);
  switch (action.type) {
    case "shoot": {
      const struck = must(modelsInLine(table, model, modelOf(table, action.target))[0], "model in line");
      return {
        target: struck.id,
        chance: thousandths(shotOdds(aimedGun(table, model, action.item, struck)).hit),
      };
    }
    case "attack":
      return {
        target: action.target,
        chance: thousandths(fightOdds(table, model, modelOf(table, action.target)).win),
      };
    case "swap":
      return { target: modelAt(table, neighbour(model, action.way))?.id };
    case "talent":
      return { target: action.at && talentTargetAt(table, model, action.at)?.id };
    default:
      return {};
  }
}

/** Rule 46: what one action, or the parts of a walk, would cost and do. */
export function previewOf(parts: readonly Part[]): Preview {
  const { table, action } = must(parts.at(-1), "action to preview");
  const model = modelOf(table, action.model);
  return {
    round: table.round,
    ap: sum(parts.map((part) => costOf(part.table, part.action))),
    at: action.type === "step" || action.type === "swap" ? neighbour(model, action.way) : squareOf(model),
    ...parts.map(aimOf).findLast(({ target }) => target),
  };
}

/** Refuses an intent that would now do something other than what its player was shown. */
export function checkPreview(table: Table, shown: Preview, now: Preview): Refusal | undefined {
  const changed = (how: string) => refuse("stale", `The table changed first: ${how}`, 46);
  if (shown.round !== now.round) return changed(`that was meant for round ${shown.round}`);
  if (!sameSquare(shown.at, now.at)) return changed("that would now end on another square");
  if (shown.ap !== now.ap) return changed(`that would now cost ${now.ap} AP`);
  if (shown.target !== now.target)
    return changed(`that would now land on ${now.target ? nameOf(table, now.target) : "nobody"}`);
  return shown.chance === now.chance ? undefined : changed("the odds are no longer those shown");
}
