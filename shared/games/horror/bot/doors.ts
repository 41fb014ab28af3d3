import { sum } from "../../../util/collections.ts";
import type { Costs } from "../content/rules.ts";
import type { Action } from "../rules/survivor-actions.ts";
import { costOfDoorAction } from "../rules/survivors/doors.ts";
import { type Side, squaresBeside, turnSide } from "../state/geometry.ts";
import type { DoorAction } from "../state/intents.ts";
import type { Door, DoorState } from "../state/table.ts";
import type { GraphNode, NavGraph } from "./graph.ts";

export const TO_OPEN: Readonly<Record<DoorState, readonly DoorAction[]>> = {
  open: [],
  closed: ["open"],
  blocked: ["unblock", "open"],
  locked: ["unlock", "open"],
};

export const TO_BLOCK: Readonly<Record<DoorState, readonly DoorAction[]>> = {
  open: ["close", "block"],
  closed: ["block"],
  blocked: [],
  locked: [],
};

export function doorIntents(model: string, side: Side, actions: readonly DoorAction[]): Action[] {
  return actions.map((action) => ({ type: "door", model, side, action }));
}

/** A door, and a square that it is worked from. */
export interface DoorSide {
  readonly state: DoorState;
  readonly node: GraphNode;
  readonly side: Side;
}

/** Two, or one if the door leads off the board. */
export function sidesOf(graph: NavGraph, door: Door): DoorSide[] {
  return squaresBeside(door).flatMap((square, index) => {
    const node = graph.find(square);
    return node ? { state: door.state, node, side: turnSide(door.side, 2 * index) } : [];
  });
}

export function outerDoor(graph: NavGraph, door: Door): DoorSide | undefined {
  const [side, other] = sidesOf(graph, door);
  return other ? undefined : side;
}

export function costOfDoorActions(costs: Costs, actions: readonly DoorAction[]): number {
  return sum(actions.map((action) => costOfDoorAction(costs, action)));
}
