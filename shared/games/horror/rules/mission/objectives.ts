import { must, sum } from "../../../../util/collections.ts";
import type { Objective, ObjectiveOf } from "../../content/mission.ts";
import { itemsOf } from "../../state/inventory.ts";
import {
  forParty,
  isBystander,
  isShape,
  monstersOf,
  partyOf,
  standingOf,
  survivorsOf,
} from "../../state/models.ts";
import type { Survivor, Table } from "../../state/table.ts";
import { doorsOf, roomsOf, within } from "../board/rooms.ts";

export interface Progress {
  readonly done: number;
  readonly needed: number;
}

/** Not the bystanders. */
export function escapedOf(table: Table): Survivor[] {
  return table.survivors.filter(({ id, fate }) => fate === "escaped" && !isBystander(table, id));
}

export function escapesNeeded(table: Table, { count }: ObjectiveOf<"leave">): number {
  if (count === "all") return partyOf(table);
  return count === "half" ? Math.ceil(partyOf(table) / 2) : forParty(table, count);
}

/** Whether these survivors have with them the item and the bystander that an objective names. */
function bring(
  table: Table,
  ids: readonly string[],
  { carrying, escorting }: ObjectiveOf<"leave" | "reach">,
): boolean {
  const carries = (id: string) => itemsOf(table, id).some(({ kind }) => kind === carrying);
  return (!carrying || ids.some(carries)) && (!escorting || ids.includes(escorting));
}

const whether = (isDone: boolean): Progress => ({ done: Number(isDone), needed: 1 });

/** How far an objective has come, by the table alone. */
export function progressOf(table: Table, objective: Objective): Progress {
  const inSomeRoom = (holds: (room: number) => boolean) =>
    whether("tile" in objective && roomsOf(table, objective.tile).some(holds));
  switch (objective.type) {
    case "leave": {
      const out = table.survivors.filter(({ fate }) => fate === "escaped").map(({ id }) => id);
      const needed = escapesNeeded(table, objective);
      const most = bring(table, out, objective) ? needed : needed - 1;
      return { done: Math.min(escapedOf(table).length, most), needed };
    }
    case "take": {
      const held = Object.values(table.items).filter(({ kind, holder }) => kind === objective.item && holder);
      return { done: held.length, needed: forParty(table, objective.count) };
    }
    case "kill": {
      const { monster, count } = objective;
      const done = monster ? (table.slain[monster] ?? 0) : sum(Object.values(table.slain));
      return { done, needed: forParty(table, count) };
    }
    case "work":
      return { done: table.worked[objective.site] ?? 0, needed: forParty(table, objective.count) };
    case "hold":
      return { done: table.held[objective.id] ?? 0, needed: objective.rounds };
    case "last":
      return { done: Math.max(0, table.round - openedIn(table, objective)), needed: objective.rounds };
    case "reach":
      return inSomeRoom((room) => {
        const there = within(table, room, standingOf(table)).map(({ id }) => id);
        return there.length > 0 && bring(table, there, objective);
      });
    case "clear":
      return inSomeRoom((room) => isHeld(table, room) && within(table, room, monstersOf(table)).length === 0);
    case "seal":
      return inSomeRoom((room) => isSealed(table, room, objective.monster));
  }
}

export function isHeld(table: Table, room: number): boolean {
  return within(table, room, standingOf(table)).length > 0;
}

function isSealed(table: Table, room: number, monster: string | undefined): boolean {
  const inside = [
    ...within(table, room, monstersOf(table)).filter((each) => !isShape(table, each)),
    ...within(table, room, table.lurkers),
  ];
  return (
    doorsOf(table, room).every(({ state }) => state === "blocked" || state === "locked") &&
    within(table, room, survivorsOf(table)).length === 0 &&
    (!monster || inside.some(({ kind }) => kind === monster))
  );
}

function openedIn({ met, added }: Table, { id, after = [] }: Objective): number {
  return Math.max(1, added[id] ?? 0, ...after.map((each) => met[each] ?? 0));
}

export function isFulfilled(table: Table, objective: Objective): boolean {
  const { done, needed } = progressOf(table, objective);
  return done >= needed;
}

/** An objective stays met once an event has said so. Leaving cannot be taken back, so it needs none. */
export function isMet(table: Table, objective: Objective): boolean {
  return objective.type === "leave" ? isFulfilled(table, objective) : objective.id in table.met;
}

/** Those that the players know of. */
export function objectivesOf({ content, added }: Table): Objective[] {
  return content.mission.objectives.filter(({ id, isHidden }) => !isHidden || id in added);
}

/** Whether it is met, or another that will do in its place is. */
export function isSettled(table: Table, objective: Objective): boolean {
  const { objectives } = table.content.mission;
  const { either } = objective;
  return either
    ? objectives.some((each) => each.either === either && isMet(table, each))
    : isMet(table, objective);
}

function isUnlocked(table: Table, { after = [] }: Objective): boolean {
  const { objectives } = table.content.mission;
  return after.every((id) =>
    isSettled(
      table,
      must(
        objectives.find((each) => each.id === id),
        `objective ${id}`,
      ),
    ),
  );
}

/** Those that can be worked on now. */
export function openObjectives(table: Table): Objective[] {
  return objectivesOf(table).filter((each) => !isSettled(table, each) && isUnlocked(table, each));
}

/** Whether the survivors win, whatever becomes of those who are still inside. */
export function isAccomplished(table: Table): boolean {
  return objectivesOf(table).every((objective) => objective.isOptional || isSettled(table, objective));
}

/** The objectives to leave that count towards a win. */
export function departuresOf(table: Table): ObjectiveOf<"leave">[] {
  return objectivesOf(table).filter(
    (each): each is ObjectiveOf<"leave"> => each.type === "leave" && !each.isOptional,
  );
}

/** The one that lets survivors leave now, if any does. */
export function wayOutOf(table: Table): ObjectiveOf<"leave"> | undefined {
  return departuresOf(table).find((objective) => isUnlocked(table, objective));
}

/** Rule 45: how many can get out, where not all can. */
export function vanSeats(table: Table): number | undefined {
  const seatsShort = wayOutOf(table)?.seatsShort;
  return seatsShort === undefined ? undefined : partyOf(table) - seatsShort;
}
