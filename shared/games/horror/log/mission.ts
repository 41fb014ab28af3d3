import { logLine } from "../../../engine/game.ts";
import { must } from "../../../util/collections.ts";
import { formatList } from "../../../util/text.ts";
import { roomName } from "../rules/board/rooms.ts";
import { siteCard } from "../rules/survivors/sites.ts";
import { forParty } from "../state/party.ts";
import { type Lines, silent, type Words } from "./words.ts";

function textOf({ content }: Words, id: string): string {
  return must(
    content.mission.objectives.find((objective) => objective.id === id),
    `objective ${id}`,
  ).text;
}

/** The events of objectives, triggers and effects (rule 57). */
export const MISSION_LINES = {
  roomEntered: silent,
  triggered: silent,
  picked: silent,
  appeared: ({ monsters, room }, { table, headCounts }) =>
    logLine("bad", `Now in the ${roomName(table, room)}: ${formatList(headCounts(monsters))}.`, 57),
  said: ({ text }) => logLine("plain", text, 57),
  doorsSet({ doors, state }) {
    const one = {
      open: "A door swings open.",
      closed: "A door clicks, and can be opened.",
      blocked: "A door is jammed shut.",
      locked: "A door locks.",
    };
    const many = {
      open: "Doors swing open.",
      closed: "Doors click, and can be opened.",
      blocked: "Doors are jammed shut.",
      locked: "Doors lock.",
    };
    return logLine("plain", (doors.length === 1 ? one : many)[state], 57);
  },
  lightsSet({ rooms, on }, { table }) {
    const names = formatList(rooms.map((room) => `the ${roomName(table, room)}`));
    return on
      ? logLine("good", `The lights are on in ${names}.`, 48)
      : logLine("bad", `The lights go out in ${names}.`, 48);
  },
  cachePlaced: ({ mark }, words) =>
    logLine("good", `There is something to search in the ${words.roomOf(mark)}.`, 57),
  sitePlaced: ({ kind, at }, words) =>
    logLine("plain", `In the ${words.roomOf(at)}: ${siteCard(words.table, kind).name}.`, 57),
  worked({ model, kind, progress, isDone }, { who, table }) {
    const { task, actions } = siteCard(table, kind);
    return isDone
      ? logLine("good", `${who(model)} finishes a task: ${task}.`, 57)
      : logLine(
          "plain",
          `${who(model)} works on a task: ${task}, ${progress} of ${forParty(table, actions)}.`,
          57,
        );
  },
  collapsed: ({ room }, { table }) =>
    logLine("bad", `The roof caves in on the ${roomName(table, room)}.`, 57),
  objectiveAdded: ({ objective }, words) =>
    logLine("plain", `New objective: ${textOf(words, objective)}.`, 57),
  objectiveHeld: silent,
  objectiveMet: ({ objective }, words) => logLine("good", `Objective met: ${textOf(words, objective)}.`, 57),
} satisfies Partial<Lines>;
