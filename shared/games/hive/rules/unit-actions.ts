import { forbid, type Refusal, refuse } from "../../../engine/refusal.ts";
import { pluralize } from "../../../util/text.ts";
import { type Form, isDoubled } from "../content/cards.ts";
import type { IntentOf, UnitIntent } from "../state/intents.ts";
import { checkStack, formName, formsOf, roleCardOf, stackOf } from "../state/stacks.ts";
import type { Table, Unit } from "../state/table.ts";
import { findUnit, hasLeader, isCharacter, isPlaced, type Placed, relicsOf } from "../state/units.ts";
import type { HivePlay } from "../types.ts";
import { restore } from "./hits.ts";
import { act, checkAct } from "./moves-and-attacks.ts";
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

  const hits = pluralize(unit.hits, "Hit");
  if (use.length > 0 && unit.hits < content.hitsFor.simple)
    return forbid(14, `With ${hits}, ${unit.name} can take only basic actions`);
  if ((use.length > 1 || use.some(isDoubled)) && unit.hits < content.hitsFor.any)
    return forbid(14, `With ${hits}, ${unit.name} can take only basic and simple actions`);
  return checkStack(content, unit, use);
}

interface UnitRule<Type extends UnitIntent["type"]> {
  check(table: Table, unit: Placed, intent: IntentOf<Type>): Refusal | undefined;
  resolve(play: HivePlay, intent: IntentOf<Type>): void;
}

/** A unit in the same location. */
function nearby(table: Table, unit: Placed, id: string): Unit | undefined {
  const other = findUnit(table, id);
  return other?.at === unit.at ? other : undefined;
}

const RULES: { [Type in UnitIntent["type"]]: UnitRule<Type> } = {
  act: { check: checkAct, resolve: act },

  order: {
    check(table, unit, { use, targets }) {
      const { orders } = stackOf(table.content, use);
      if (orders === 0) return forbid(26, "An order needs the Leader ability");
      if (targets.length === 0 || targets.length > orders || new Set(targets).size < targets.length) {
        return orders > 1
          ? forbid(26, `That order names up to ${orders} different teammates`)
          : forbid(26, "That order names one teammate");
      }
      const heard = targets.every((id) => id !== unit.id && nearby(table, unit, id)?.team === unit.team);
      return heard ? undefined : forbid(26, "An order reaches only teammates in the Leader's location");
    },
    resolve: (play, { unit, targets }) =>
      play.emit({ type: "ordered", unit, targets, keepsTurn: play.table.content.options.pace === "live" }),
  },

  treat: {
    check(table, unit, { use, target }) {
      const patient = nearby(table, unit, target);
      const { restoreLimit } = table.content;
      if (stackOf(table.content, use).treats === 0) return forbid(25, "Treating needs the Medic ability");
      if (!patient) return forbid(25, "A Medic reaches only units in its own location");
      return patient.hits < restoreLimit
        ? undefined
        : forbid(25, `${patient.name} is not below ${restoreLimit} Hits`);
    },
    resolve: (play, { unit, use, target }) =>
      restore(play, target, stackOf(play.table.content, use).treats, unit),
  },

  promote: {
    check(table, unit) {
      if (!roleCardOf(table.content, unit)?.canBecomeLeader) {
        return forbid(11, "Only a Heavy or a Ganger can become Leader");
      }
      return hasLeader(table, unit) ? forbid(11, "The gang's Leader is still alive") : undefined;
    },
    resolve: (play, { unit }) => play.emit({ type: "promoted", unit }),
  },

  take: {
    check: (table, unit, { relic }) =>
      table.relics[relic]?.at === unit.at
        ? undefined
        : forbid(32, "That Relic does not lie in this location"),
    resolve: (play, { unit, relic }) =>
      play.emit({ type: "relicMoved", relic, to: { holder: unit }, how: "taken" }),
  },

  give: {
    check(table, unit, { relic, target }) {
      const receiver = nearby(table, unit, target);
      if (table.relics[relic]?.holder !== unit.id) return forbid(31, `${unit.name} does not hold that Relic`);
      const canTakeIt = receiver && receiver.id !== unit.id && isCharacter(receiver);
      return canTakeIt ? undefined : forbid(32, "A Relic is given to another character in the same location");
    },
    resolve: (play, { unit, relic, target }) =>
      play.emit({ type: "relicMoved", relic, from: unit, to: { holder: target }, how: "given" }),
  },
};

function ruleFor(intent: UnitIntent): UnitRule<UnitIntent["type"]> {
  return RULES[intent.type] as UnitRule<UnitIntent["type"]>;
}

function formsIn(intent: UnitIntent): readonly Form[] {
  return "use" in intent ? intent.use : [];
}

export function checkUnitIntent(table: Table, seat: number, intent: UnitIntent): Refusal | undefined {
  const unit = findUnit(table, intent.unit);
  const refusal = checkActor(table, seat, unit);
  if (refusal || !isPlaced(unit)) return refusal;
  if (unit.role === "npc" && intent.type !== "act") return forbid(28, "An NPC only Moves and Attacks");
  if (table.ordered.length > 0 && !table.ordered.includes(unit.id)) {
    return forbid(18, "The extra actions of the order come first, unless you waive them");
  }
  return checkUse(table, unit, formsIn(intent)) ?? ruleFor(intent).check(table, unit, intent);
}

export function resolveUnitIntent(play: HivePlay, intent: UnitIntent): void {
  play.emit({ type: "acted", unit: intent.unit, use: formsIn(intent) });
  ruleFor(intent).resolve(play, intent);
}
