import { type EventOf, someChanges } from "../events.ts";
import { isBystander } from "../models.ts";
import type { Table } from "../table.ts";
import { changeSurvivor, putModel, removeSurvivor } from "../updates.ts";

/** Who plays which survivor. */
export const SEAT_CHANGES = someChanges({
  survivorPlaced: (table, event) => addSurvivor(table, event),
  survivorJoined: (table, event) => endWait(addSurvivor(table, event, { joinedIn: table.round }), event),
  replacementDue: (table, { seat, round }) => ({
    ...table,
    replacements: [...table.replacements, { seat, round }],
  }),
  takenOver: (table, { model, seat, resigned }) => ({
    ...resign(
      changeSurvivor(endWait(table, { model, seat }), model, () => ({ seat })),
      resigned,
    ),
    seats: Math.max(table.seats, seat + 1),
  }),
  seatResigned: (table, { seat }) => resign(table, seat),
  abandoned: (table, { model }) => removeSurvivor(table, model, { fate: "dead", gaveUp: true }),
  hordeSeated: (table, { seat }) => ({ ...table, hordeSeat: seat, seats: Math.max(table.seats, seat + 1) }),
  hordeResigned: (table) => ({ ...table, hordeResigned: true }),
});

function addSurvivor(
  table: Table,
  { model: id, seat, at, facing }: Omit<EventOf<"survivorPlaced">, "type">,
  joining?: { joinedIn: number },
): Table {
  return {
    ...putModel(table, { id, kind: "survivor", x: at.x, y: at.y, facing, wounds: 0, foes: [] }),
    survivors: [...table.survivors, { id, seat, fate: "inside", kills: 0, gaveUp: false, ...joining }],
    seats: Math.max(table.seats, seat + 1),
  };
}

/** Rule 53: a seat that gets a survivor waits no longer, unless that is only a bystander. */
function endWait(table: Table, { model, seat }: { model: string; seat: number }): Table {
  return isBystander(table, model) ? table : withoutReplacement(table, seat);
}

function withoutReplacement(table: Table, seat: number): Table {
  return { ...table, replacements: table.replacements.filter((each) => each.seat !== seat) };
}

function resign(table: Table, seat: number | undefined): Table {
  if (seat === undefined || table.resignations.some((each) => each.seat === seat)) return table;
  const escaped = table.survivors.filter(({ fate }) => fate === "escaped").length;
  return { ...withoutReplacement(table, seat), resignations: [...table.resignations, { seat, escaped }] };
}
