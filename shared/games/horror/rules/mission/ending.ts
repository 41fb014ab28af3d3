import { ABORTED, type Result } from "../../../../engine/game.ts";
import { getOwn } from "../../../../util/collections.ts";
import { formatList } from "../../../../util/text.ts";
import { type Objective, waysTo } from "../../content/mission.ts";
import { nameOf } from "../../state/ids.ts";
import { isBystander, isDown, standingOf, survivorsOf } from "../../state/models.ts";
import { forParty } from "../../state/party.ts";
import type { Survivor, Table, Winner } from "../../state/table.ts";
import {
  departuresOf,
  escapedOf,
  escapesNeeded,
  isAccomplished,
  isMet,
  isSettled,
  objectivesOf,
  vanSeats,
} from "./objectives.ts";
import { areRivals, hordePlayer, survivorSeats } from "./seats.ts";

/** The survivors with that fate, or with any, but not the bystanders. */
export function castOf(table: Table, fate?: Survivor["fate"]): Survivor[] {
  return table.survivors.filter((each) => (fate ?? each.fate) === each.fate && !isBystander(table, each.id));
}

/** Rule 53: how many deaths the mission can bear, if it says. */
export function deathsBorne(table: Table): number | undefined {
  const { deaths } = table.content.mission.losing;
  return deaths === undefined ? undefined : forParty(table, deaths);
}

const hasLeft = (table: Table) => departuresOf(table).some((objective) => isMet(table, objective));

/** Rule 57. Once enough have left, play goes on while anyone can still follow them. */
export function winnerOf(table: Table): Winner | undefined {
  if (!isAccomplished(table)) return causeOfDefeat(table) ? "horde" : undefined;
  const canFollow =
    standingOf(table).length > 0 && !table.timeUp && escapedOf(table).length !== vanSeats(table);
  return hasLeft(table) && canFollow ? undefined : "survivors";
}

/** Whether a win needs an objective that `isHopeless`, and that no other could stand in for. */
function isBarredBy(table: Table, isHopeless: (objective: Objective) => boolean): boolean {
  const { objectives } = table.content.mission;
  return objectivesOf(table).some(
    (goal) => !goal.isOptional && waysTo(objectives, goal).every(isHopeless) && !isSettled(table, goal),
  );
}

function areTooFewToLeave(table: Table): boolean {
  const alive = castOf(table).length - castOf(table, "dead").length + table.replacements.length;
  return isBarredBy(
    table,
    (objective) => objective.type === "leave" && alive < escapesNeeded(table, objective),
  );
}

/** Bystanders cannot carry a mission, but may follow those who are out. */
function canCarryOn(table: Table): boolean {
  return standingOf(table).some(({ id }) => !isBystander(table, id) || escapedOf(table).length > 0);
}

/** Whether the mission is lost with that bystander. */
function isVital(table: Table, id: string): boolean {
  const isEscorted = (objective: Objective) => "escorting" in objective && objective.escorting === id;
  return table.content.mission.losing.protect?.includes(id) || isBarredBy(table, isEscorted);
}

function endingsOf({ content }: Table) {
  const { defeat } = content.mission.endings;
  return { tooManyDead: defeat, tooFewToLeave: defeat, nobodyLeft: defeat };
}

/** `endings` words the defeats that a mission may word for itself. */
export function causeOfDefeat(table: Table, endings = endingsOf(table)): string | undefined {
  const lost = table.survivors.find(({ id, fate }) => fate === "dead" && isVital(table, id));
  if (lost) return `${nameOf(table, lost.id)} is lost.`;
  if (table.timeUp) return table.timeUp === "overrun" ? "The survivors are overrun." : "Time has run out.";
  const areTooManyDead = castOf(table, "dead").length > (deathsBorne(table) ?? Number.POSITIVE_INFINITY);
  if (areTooManyDead) return endings.tooManyDead;
  if (areTooFewToLeave(table)) return endings.tooFewToLeave;
  if (canCarryOn(table)) return undefined;
  return survivorsOf(table).some(isDown) ? "Nobody is left standing." : endings.nobodyLeft;
}

export function result(table: Table): Result | undefined {
  if (!table.winner) return undefined;
  if (table.winner === "nobody") return ABORTED;
  if (table.winner === "survivors") return survivorsWin(table);
  const seat = hordePlayer(table);
  return {
    winners: seat === undefined ? [] : [seat],
    summary: `${hordeVictory(table)} ${causeOfDefeat(table) ?? "The survivors give up."}`,
  };
}

export function hordeVictory({ hordeResigned }: Table): string {
  return hordeResigned ? "The Horde wins without its player, who resigned." : "The Horde wins.";
}

/** Rule 1: to resign is to give up a win, unless enough survivors are out already. */
function hasForfeited(table: Table, seat: number): boolean {
  const resignation = table.resignations.find((each) => each.seat === seat);
  return (
    resignation !== undefined &&
    departuresOf(table).every((each) => resignation.escaped < escapesNeeded(table, each))
  );
}

/** Those that a win has saved: who got out or, in a mission won without leaving, who lived. */
export function savedOf(table: Table): Survivor[] {
  return hasLeft(table) ? escapedOf(table) : castOf(table).filter(({ fate }) => fate !== "dead");
}

function survivorsWin(table: Table): Result {
  const saved = savedOf(table);
  const values = {
    saved: String(saved.length),
    all: String(castOf(table).length),
    names: formatList(saved.map(({ id }) => nameOf(table, id))),
  };
  const wins = (seat: number) =>
    areRivals(table) ? saved.some((survivor) => survivor.seat === seat) : !hasForfeited(table, seat);
  return {
    winners: survivorSeats(table).filter(wins),
    summary: table.content.mission.endings.summary.replace(
      /\{(\w+)\}/g,
      (whole, name) => getOwn(values, name) ?? whole,
    ),
  };
}
