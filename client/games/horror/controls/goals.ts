import type { Objective, ObjectiveOf } from "../../../../shared/games/horror/content/mission.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import {
  castOf,
  deathsBorne,
  result,
  savedOf,
} from "../../../../shared/games/horror/rules/mission/ending.ts";
import {
  departuresOf,
  escapedOf,
  escapesNeeded,
  isAccomplished,
  isMet,
  isSettled,
  objectivesOf,
  openObjectives,
  progressOf,
  vanSeats,
} from "../../../../shared/games/horror/rules/mission/objectives.ts";
import { areRivals, hordePlayer } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { trackOf } from "../../../../shared/games/horror/rules/world/dread.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { partyOf } from "../../../../shared/games/horror/state/party.ts";
import type { Survivor, Table } from "../../../../shared/games/horror/state/table.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { hintFor, stepsOut } from "./hints.ts";

export interface Fate {
  readonly text: string;
  readonly tone: "good" | "plain" | "bad";
}

/** What a survivor's fate means in this match's mission. */
export function fateOf(table: Table, { id, fate, gaveUp }: Survivor): Fate {
  if (gaveUp) return { text: "Gave up", tone: "bad" };
  if (fate === "dead") return { text: "Dead", tone: "bad" };
  if (fate === "escaped") return { text: areRivals(table) ? "Won a seat" : "Escaped", tone: "good" };
  if (table.winner !== "survivors") return { text: "Still inside", tone: "plain" };
  if (dawnOf(table)) return { text: "Saw the dawn", tone: "good" };
  const isSaved = savedOf(table).some((saved) => saved.id === id);
  return isSaved ? { text: "Survived", tone: "good" } : { text: "Left behind", tone: "bad" };
}

/** How a finished match went for the Horde's player. */
export function hordeFateOf({ winner, hordeResigned }: Table): Fate {
  if (hordeResigned) return { text: "Resigned", tone: "bad" };
  return winner === "horde" ? { text: "Wins", tone: "good" } : { text: "Beaten", tone: "bad" };
}

export interface Goal {
  readonly text: string;
  readonly done: boolean;
  /** Whether it can be worked on now. */
  readonly isOpen: boolean;
  readonly isOptional?: boolean;
  /** How far it has come, and whether it can be left out. */
  readonly note?: string;
  /** The next step towards it. */
  readonly hint?: string;
  /** The laid rooms that the hint leads to. */
  readonly rooms?: readonly number[];
}

/** A seat's objectives under rules 3, 39, 44, 45 and 57. At least one is always open. */
export function goalsOf(table: Table, seat: number | undefined): Goal[] {
  const only = (text: string) => [{ text, done: false, isOpen: true }];
  const ending = result(table);
  if (ending) return only(ending.summary);
  if (seat !== undefined && seat === hordePlayer(table)) return only(hordeGoal(table));
  const rounds = roundsToDawn(table);
  if (rounds === 1) return only("Keep someone alive: the last round");
  if (rounds !== undefined) return only(`Keep someone alive: ${rounds} rounds to dawn`);

  const objectives = objectivesOf(table);
  const [first] = objectives;
  if (objectives.length > 1 || first?.type !== "leave" || first.carrying || first.escorting)
    return objectives.map((objective) => goalOf(table, objective));
  // A mission that only says to leave is shown as the steps that that takes.
  const steps = [...stepsOut(table), { text: wayOut(table, first, seat), done: false }];
  return steps.map((step) => ({ ...step, isOpen: step === steps.find(({ done }) => !done) }));
}

function goalOf(table: Table, objective: Objective): Goal {
  const { text, isOptional, either } = objective;
  if (objective.type === "leave" && isMet(table, objective) && isAccomplished(table))
    return { text: ENOUGH_OUT, done: false, isOpen: true };
  if (isSettled(table, objective)) return { text, done: true, isOpen: false };
  const { done, needed } = progressOf(table, objective);
  const isOpen = openObjectives(table).includes(objective);
  const notes = [
    needed > 1 && `${isOpen ? done : 0} of ${needed}`,
    isOptional && "optional",
    either && "one way of several",
  ];
  const note = notes.filter(Boolean).join(", ") || undefined;
  const hint = isOpen ? hintFor(table, objective) : undefined;
  return { text, done: false, isOpen, isOptional, note, hint: hint?.text, rooms: hint?.rooms };
}

/** The open goal to show first. */
export function nextOf(goals: readonly Goal[]): Goal | undefined {
  const open = goals.filter(({ isOpen }) => isOpen);
  return open.find(({ isOptional }) => !isOptional) ?? open[0];
}

/** What would lose the mission, besides Dread and having nobody standing. */
export function limitsOf(table: Table): string[] {
  const { lastRound, protect = [] } = table.content.mission.losing;
  const deaths = deathsBorne(table);
  const dead = castOf(table, "dead").length;
  const toBear = deaths === undefined ? undefined : deaths - dead;
  return [
    toBear !== undefined &&
      toBear > 0 &&
      `${pluralize(toBear + 1, dead > 0 ? "more death" : "death")} lose the mission.`,
    toBear === 0 && "The next death loses the mission.",
    ...protect.map((id) => `${nameOf(table, id)} must not be lost.`),
    lastRound !== undefined && `Time runs out as round ${lastRound} ends.`,
  ].filter((limit) => limit !== false);
}

/** How far the match has come, in a line. */
export function roundLine(table: Table): string {
  const { round, packLeft, content } = table;
  const last = dawnOf(table)?.rounds ?? content.mission.losing.lastRound;
  if (last !== undefined) return `Round ${round} of ${last}`;
  if (!content.mission.map.pack) return `Round ${round}`;
  const [tiles, seats] = [pluralize(packLeft, "tile"), vanSeats(table)];
  if (seats === undefined) return `Round ${round} · ${tiles} left`;
  return `Round ${round} · ${tiles}, ${pluralize(seats - escapedOf(table).length, "seat")} left`;
}

/** Rule 44: the objective of a mission that asks only to last the night. */
function dawnOf({ content }: Table): ObjectiveOf<"last"> | undefined {
  const [first, ...others] = content.mission.objectives;
  return first?.type === "last" && others.length === 0 ? first : undefined;
}

/** Counts the current round. */
function roundsToDawn(table: Table): number | undefined {
  const dawn = dawnOf(table);
  return dawn && dawn.rounds - table.round + 1;
}

const ENOUGH_OUT = "Enough are out for a win: save the rest";

function wayOut(table: Table, objective: ObjectiveOf<"leave">, seat: number | undefined): string {
  const escaped = escapedOf(table);
  if (vanSeats(table) !== undefined) {
    if (escaped.some((survivor) => survivor.seat === seat)) return "You have a seat in the van";
    return seat === undefined || horror.isOut(table, seat)
      ? "The first to reach the van win"
      : objective.text;
  }
  if (isMet(table, objective)) return ENOUGH_OUT;
  const goal = `Get ${escapesNeeded(table, objective)} of ${partyOf(table)} out alive`;
  return escaped.length > 0 ? `${goal} (${escaped.length} out)` : goal;
}

function hordeGoal(table: Table): string {
  const rounds = roundsToDawn(table);
  if (rounds === 1) return "Kill them all: the last round";
  if (rounds !== undefined) return `Kill them all: ${rounds} rounds to dawn`;
  if (isAccomplished(table)) return "The Horde can no longer win: stop the rest";
  const [party, dead] = [partyOf(table), castOf(table, "dead").length];
  const spare = departuresOf(table).map((objective) => party - escapesNeeded(table, objective));
  const needed = (deathsBorne(table) ?? Math.min(party - 1, ...spare)) + 1;
  const kill = needed === party ? "Kill every survivor" : `Kill ${needed} of ${party} survivors`;
  const goal = dead > 0 ? `${kill} (${dead} dead)` : kill;
  const track = trackOf(table);
  return track ? `${goal}, or hold them until Dread ${track.overrunAt}` : goal;
}
