import { minBy } from "../../../util/collections.ts";
import { doorsOf, within } from "../rules/board/rooms.ts";
import { roomAt } from "../state/layout.ts";
import type { Context } from "./context.ts";
import { costOfDoorActions, type DoorSide, doorIntents, sidesOf, TO_BLOCK } from "./doors.ts";
import { roomGoal, taskGoal } from "./errands.ts";
import type { Goal, Task } from "./itinerary.ts";

/** In AP of walking. */
const BLOCK_REWARD = 9;
const TRAP_PULL = 3;

export function blockTask({ me, costs }: Context, { node, side, state }: DoorSide): Task {
  const actions = TO_BLOCK[state];
  const intents = doorIntents(me.id, side, actions);
  return { node, intents, apNeeded: costOfDoorActions(costs, actions), reward: BLOCK_REWARD };
}

/**
 * The bots block a room's doors from within, all but the one towards the start. They wait there for any monster that
 * is to be shut in, fell it if it is a stalker, and then leave by that door and block it behind them.
 */
export function sealGoals(context: Context, room: number, kind: string | undefined): Goal[] {
  const { table, graph, crew, teammates, monsters } = context;
  const sides = doorsOf(table, room).map((door) => {
    const both = sidesOf(graph, door);
    const isInside = ({ node }: DoorSide) => roomAt(table, node) === room;
    return { inside: both.find(isInside), outside: both.find((each) => !isInside(each)) };
  });
  const ways = sides.flatMap(({ outside }) => (outside && outside.state !== "locked" ? outside : []));
  const last = minBy(ways, ({ node }) => roomAt(table, node));
  const others = sides.flatMap(({ inside, outside }) =>
    inside && (!last || outside !== last) && TO_BLOCK[inside.state].length > 0 ? inside : [],
  );
  const ofKind = <T extends { kind: string; x: number; y: number }>(all: readonly T[]) =>
    within(table, room, all).filter((each) => each.kind === kind);
  const inside = ofKind(monsters);
  const stalks = kind !== undefined && table.content.monsters[kind]?.stalks !== undefined;
  const lured = monsters.filter((each) => each.kind === kind && !inside.includes(each));
  if (others.length > 0)
    return others.map((door) => ({ ...taskGoal(context, blockTask(context, door), crew), lured }));
  if (!last) return [];

  const isOccupied = within(table, room, [context.me, ...teammates]).length > 0;
  const isCaught = ofKind(table.lurkers).length > 0 || (inside.length > 0 && !(stalks && isOccupied));
  if (kind && !isCaught)
    return [{ ...roomGoal(context, room), quarry: stalks ? inside : [], lured, pull: TRAP_PULL }];
  if (within(table, room, teammates).length > 0 || TO_BLOCK[last.state].length === 0)
    return [{ ...roomGoal(context, roomAt(table, last.node)), pull: TRAP_PULL }];
  return [{ distances: graph.from(last.node), gap: 0, task: blockTask(context, last), needsMe: true }];
}
