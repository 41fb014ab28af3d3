import { must } from "../../../../util/collections.ts";
import { apply } from "../../state/apply.ts";
import { type Square, squareKey, squareOf } from "../../state/geometry.ts";
import { actionKey, type MonsterAction } from "../../state/intents.ts";
import { isShape, modelOf, monsterProfile, survivorsOf } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import { doorOpenedBy } from "../survivors/doors.ts";
import { MONSTER_ACTION_AP, stepBy } from "../survivors/moving.ts";
import { automaticStrikes, possiblePrey, pursuitActions, routeTo, strikes } from "./pursuit.ts";

function moverOf(table: Table): { monster: Model; ap: number; hunts: boolean } {
  const { model, ap } = must(table.turn, "turn");
  const monster = modelOf(table, model);
  return { monster, ap, hunts: monsterProfile(table, monster.kind).hunts };
}

/** The actions that rules 37 and 38 allow the monster whose turn it is, and that lead to this victim. */
function actionsTowards(table: Table, victim: Model): MonsterAction[] {
  const { monster, ap, hunts } = moverOf(table);
  if (ap < MONSTER_ACTION_AP) return [];
  if (hunts && strikes(table, monster, ap).length > 0) return strikes(table, monster, ap, [victim]);
  const towards = pursuitActions(table, monster, [victim]);
  if (hunts) return towards;
  const allowed = pursuitActions(table, monster).map(actionKey);
  return towards.filter((action) => allowed.includes(actionKey(action)));
}

/** An action that takes a roll, so that no way can be planned beyond it. */
function needsRoll({ type }: MonsterAction): boolean {
  return type === "attack" || type === "force";
}

export interface End {
  readonly at: Square;
  /** The shortest way there. */
  readonly actions: readonly MonsterAction[];
  /** Whether it attacks the victim from there. If not, it is out of AP, or must wait or force a door. */
  readonly attacks: boolean;
}

/** Rule 56: the squares from which the monster would attack a victim, or where it would stop. By `squareKey`. */
export function endsOf(start: Table, victim: Model): Map<string, End> {
  const ends = new Map<string, End>();
  const queue: { table: Table; actions: MonsterAction[] }[] = [{ table: start, actions: [] }];
  const seen = new Set<string>();
  for (const { table, actions } of queue) {
    const { monster, ap } = moverOf(table);
    const square = squareKey(monster);
    const next = actionsTowards(table, victim);
    const stops = next.length === 0 || next.some(needsRoll);
    const attacks = next.some(({ type }) => type === "attack");
    if (stops && !ends.has(square)) ends.set(square, { at: squareOf(monster), actions, attacks });
    for (const action of next) {
      if (action.type === "attack" || action.type === "force") continue;
      const event =
        action.type === "step"
          ? stepBy(monster, action.way)
          : doorOpenedBy(monster, action.side, MONSTER_ACTION_AP);
      const state = `${squareKey(event.type === "stepped" ? event.to : monster)} ${ap}`;
      if (seen.has(state)) continue;
      seen.add(state);
      queue.push({ table: apply(table, event), actions: [...actions, action] });
    }
  }
  return ends;
}

/** Rule 56: the victims that the Horde's player chooses among. There are none if only the way would differ. */
export function victimsOf(table: Table): Model[] {
  const { monster, ap, hunts } = moverOf(table);
  if (isShape(table, monster) || table.models[table.turn?.prey ?? ""]) return [];
  const cheapest = routeTo(table, monster, survivorsOf(table));
  const inReach = survivorsOf(table).filter((survivor) => {
    if (hunts) return strikes(table, monster, ap, [survivor]).length > 0;
    const route = routeTo(table, monster, [survivor]);
    return route && !route.queues && route.cost === cheapest?.cost && route.cost < ap;
  });
  const victims = inReach.length > 0 || !hunts ? inReach : possiblePrey(table, monster);
  return victims.length > 1 && leadToOnePlace(table, victims) ? [] : victims;
}

/** Whether the ways to all of these victims can stop on one square, and none gets as far as an attack. */
function leadToOnePlace(table: Table, victims: readonly Model[]): boolean {
  let shared: string[] | undefined;
  for (const victim of victims) {
    const ends = endsOf(table, victim);
    shared = shared?.filter((square) => ends.has(square)) ?? [...ends.keys()];
    if (shared.length === 0 || [...ends.values()].some(({ attacks }) => attacks)) return false;
  }
  return true;
}

/** The next action of a monster whose victim has been named, while it has one that leads there. */
export function directedAction(table: Table): MonsterAction | undefined {
  const { prey, to } = must(table.turn, "turn");
  const victim = table.models[prey ?? ""];
  if (!victim) return undefined;
  const { monster, ap, hunts } = moverOf(table);
  const towards = actionsTowards(table, victim);
  const end = to && endsOf(table, victim).get(squareKey(to));
  if (end) return end.actions[0] ?? towards.find(needsRoll) ?? towards[0];
  return (hunts ? automaticStrikes(table, monster, ap, [victim])[0] : undefined) ?? towards[0];
}
