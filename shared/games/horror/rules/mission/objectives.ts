import { cached, memo } from "../../../../util/cache.ts";
import { must, sum } from "../../../../util/collections.ts";
import { escapesFor, type Objective, type ObjectiveOf } from "../../content/mission.ts";
import { idsIn } from "../../content/references.ts";
import { itemsOf } from "../../state/inventory.ts";
import { isBystander, isShape, monstersOf, standingOf, survivorsOf } from "../../state/models.ts";
import { forParty, partyOf } from "../../state/party.ts";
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
  return escapesFor(partyOf(table), count);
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

/** How far an objective has come. One that is met stays full, whatever happens later. */
export function progressOf(table: Table, objective: Objective): Progress {
  const { done, needed } = measure(table, objective);
  return { done: objective.id in table.met ? needed : Math.min(done, needed), needed };
}

/** Whether events count its rounds. The table's own round does for one that runs from the start. */
export function countsRounds({ type, after, isHidden }: Objective): boolean {
  return type === "hold" || (type === "last" && Boolean(after ?? isHidden));
}

function measure(table: Table, objective: Objective): Progress {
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
    case "last": {
      const done = countsRounds(objective) ? (table.held[objective.id] ?? 0) : Math.max(0, table.round - 1);
      return { done, needed: objective.rounds };
    }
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

function isFulfilled(table: Table, objective: Objective): boolean {
  const { done, needed } = progressOf(table, objective);
  return done >= needed;
}

/** An objective stays met once an event has said so. Leaving cannot be taken back, so it needs none. */
export function isMet(table: Table, objective: Objective): boolean {
  if (objective.type !== "leave") return objective.id in table.met;
  if (!isKnown(table, objective) || !isFulfilled(table, objective)) return false;
  return cached(unlockedOn(table), objective, () => isUnlocked(table, objective));
}

/** Objectives to leave may wait for each other, and to follow every chain of them would take exponential time. */
const unlockedOn = memo((_: Table) => new Map<Objective, boolean>());

/** The first that is fulfilled and has not had its event. Leaving has one only if effects hang on it. */
export function newlyMet(table: Table): Objective | undefined {
  const { triggers } = table.content.mission;
  const hasEffects = ({ id, reward }: Objective) => reward || idsIn(triggers.map(({ on }) => on)).has(id);
  return objectivesOf(table).find((each) =>
    each.type === "leave"
      ? !(each.id in table.met) && isMet(table, each) && hasEffects(each)
      : isOpen(table, each) && isFulfilled(table, each),
  );
}

function isKnown({ added }: Table, { id, isHidden }: Objective): boolean {
  return !isHidden || id in added;
}

/** Those that the players know of. */
export function objectivesOf(table: Table): Objective[] {
  return table.content.mission.objectives.filter((objective) => isKnown(table, objective));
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
  return areSettled(table, after);
}

export function areSettled(table: Table, ids: readonly string[]): boolean {
  const { objectives } = table.content.mission;
  return ids.every((id) =>
    isSettled(
      table,
      must(
        objectives.find((each) => each.id === id),
        `objective ${id}`,
      ),
    ),
  );
}

function isOpen(table: Table, objective: Objective): boolean {
  return !isSettled(table, objective) && isUnlocked(table, objective);
}

/** Those that can be worked on now. */
export function openObjectives(table: Table): Objective[] {
  return objectivesOf(table).filter((each) => isOpen(table, each));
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

/** The one that lets survivors leave now, if any does. An optional one does so only where none is required. */
export function wayOutOf(table: Table): ObjectiveOf<"leave"> | undefined {
  const all = table.content.mission.objectives.filter((each) => each.type === "leave");
  const required = all.filter(({ isOptional }) => !isOptional);
  return (required.length > 0 ? required : all).find(
    (each) => isKnown(table, each) && isUnlocked(table, each),
  );
}

/** Rule 45: how many can get out, where not all can. */
export function vanSeats(table: Table): number | undefined {
  const seatsShort = wayOutOf(table)?.seatsShort;
  return seatsShort === undefined ? undefined : partyOf(table) - seatsShort;
}
