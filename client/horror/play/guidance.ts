import { exitDoorOf } from "../../../shared/horror/cells.ts";
import { edgeKey } from "../../../shared/horror/geometry.ts";
import { monstersOf } from "../../../shared/horror/models.ts";
import { CRIME_LAB, isLaid } from "../../../shared/horror/packs.ts";
import { cardOf } from "../../../shared/horror/plan.ts";
import { escapesNeeded } from "../../../shared/horror/rules/escape.ts";
import { canSee } from "../../../shared/horror/rules/sight.ts";
import type { Table } from "../../../shared/horror/table.ts";
import type { Actor } from "./offer.ts";

export interface Goal {
  readonly text: string;
  readonly done: boolean;
}

/** Rule 3, as the steps that it comes down to. */
export function goalsOf(table: Table): Goal[] {
  const exit = exitDoorOf(table);
  const unlocked = exit !== undefined && table.doors[edgeKey(exit)]?.state !== "locked";
  const keyHeld = Object.values(table.items).some((item) => item.kind === "keyCard" && item.holder);
  const out = table.survivors.filter(({ fate }) => fate === "escaped").length;
  const needed = escapesNeeded(table);
  return [
    { text: "Find the Crime Lab", done: isLaid(table, CRIME_LAB) },
    { text: "Take the key card", done: keyHeld || unlocked },
    { text: "Find and unlock the Exit", done: unlocked },
    {
      text: `Get ${needed} of ${table.survivors.length} out alive${out > 0 ? ` (${out} out)` : ""}`,
      done: out >= needed,
    },
  ];
}

/** One sentence on what to do next. */
export function adviceFor({ table, model, ap }: Actor, turning: boolean): string {
  if (table.drawn) {
    return `You found: ${cardOf(table.content, table.drawn.card).name}. Turn the tile the way you want, then lay it.`;
  }
  if (turning) return "Pick an arrow to face that way.";
  if (ap === 0) return "No AP left: end the turn.";
  if (model.foes.length > 0) return "Hand-to-hand: pick the monster to attack it, or a square to break away.";
  if (monstersOf(table).some((monster) => canSee(table, model, monster))) {
    return "Pick a monster in the torch beam to shoot it, or a numbered square to walk.";
  }
  return "Pick a numbered square to walk, or a door to open.";
}
