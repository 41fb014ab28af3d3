import { forbid, type Refusal, refuse } from "../../../engine/refusal.ts";
import { pluralize } from "../../../util/words.ts";
import { type Form, isDoubled } from "../abilities.ts";
import { checkStack, formName, formsOf } from "../stacks.ts";
import type { Table, Unit } from "../table.ts";
import { isPlaced, relicsOf } from "../units.ts";
import { isAbandoned } from "./npcs.ts";

/** Whether a seat has a unit that can act at all, whoever's turn it is. */
export function checkActor(table: Table, seat: number, unit: Unit | undefined): Refusal | undefined {
  if (!unit || unit.team !== seat) return refuse("not-your-model", "That unit is not yours to play", 2);
  if (unit.hits === 0) return forbid(14, `${unit.name} is dead`);
  if (!isPlaced(unit)) return forbid(5, "Units in Reserve cannot act");
  if (unit.actions === 0) return refuse("cannot-pay", `${unit.name} has no action left today`, 13);
  return isAbandoned(table, unit) ? forbid(27, `No teammate is there to direct ${unit.name}`) : undefined;
}

/** Rules 14, 15, 19 and 20: may the unit use these forms together, with the Hits that it has? */
export function checkUse(table: Table, unit: Unit, use: readonly Form[]): Refusal | undefined {
  const { content } = table;
  const forms = formsOf(content, unit, relicsOf(table, unit.id));
  const lacking = use.find((form) => !forms.includes(form));
  if (lacking) return forbid(10, `${unit.name} does not have ${formName(content, lacking)}`);

  const weak = `With ${pluralize(unit.hits, "Hit")}, ${unit.name} can take only`;
  if (use.length > 0 && unit.hits < content.hitsFor.simple) return forbid(14, `${weak} basic actions`);
  if ((use.length > 1 || use.some(isDoubled)) && unit.hits < content.hitsFor.any) {
    return forbid(14, `${weak} basic and simple actions`);
  }
  return checkStack(content, unit, use);
}
