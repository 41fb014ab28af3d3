import { type Action, withoutUndone } from "../../engine/history.ts";
import { formatList, pluralize } from "../../util/text.ts";
import { dayName, describe } from "./describe.ts";
import { apply, emptyTable } from "./state/apply.ts";
import type { GameEvent } from "./state/events.ts";
import { locationsOf } from "./state/ring.ts";
import { roleCardOf } from "./state/stacks.ts";
import type { Table, Unit } from "./state/table.ts";
import { districtName, isPlaced, relicsAt, relicsOf, teamOf, unitsAt } from "./state/units.ts";
import type { Hive } from "./types.ts";

/** A day and the board, all in plain text. */
export interface Report {
  readonly title: string;
  readonly lines: readonly string[];
  readonly boardTitle: string;
  readonly board: readonly ReportPlace[];
}

/** A location, or Reserve. */
interface ReportPlace {
  readonly name: string;
  /** A line for each unit there, and each Relic on the ground. */
  readonly contents: readonly string[];
}

/** A day's events, and the board as they leave it. */
function replayDay(day: number, { content }: Table, actions: readonly Action<Hive>[]) {
  const events: GameEvent[] = [];
  let board = emptyTable(content);
  for (const event of withoutUndone(actions).flatMap((action) => action.events)) {
    if (event.type === "dayStarted" && event.day > day) break;
    if (event.type !== "dayStarted" && board.day === day) events.push(event);
    board = apply(board, event);
  }
  return { events, board };
}

function unitLine(table: Table, unit: Unit): string {
  const { id, name, team } = unit;
  const role = roleCardOf(table.content, unit)?.name ?? [];
  const label = team === undefined ? name : `${name} (${[role, teamOf(table, team).name].flat().join(", ")})`;
  const hits = pluralize(unit.hits, "Hit");
  const relics = relicsOf(table, id).map((relic) => `the ${table.content.relics[relic]}`);
  return relics.length > 0 ? `${label}: ${hits}, with ${formatList(relics)}` : `${label}: ${hits}`;
}

function placeName(table: Table, location: number): string {
  const district = districtName(table, location);
  return table.quake?.safe === location ? `${district} (safe from the quake)` : district;
}

function boardOf(table: Table): ReportPlace[] {
  const districts = locationsOf(table.ring).map((location) => ({
    name: placeName(table, location),
    contents: [
      ...unitsAt(table, location).map((unit) => unitLine(table, unit)),
      ...relicsAt(table, location).map((relic) => `The ${table.content.relics[relic]}, on the ground`),
    ],
  }));
  const waiting = table.units.filter((unit) => unit.hits > 0 && !isPlaced(unit));
  if (waiting.length === 0) return districts;
  const name = table.day === 0 ? "Yet to deploy" : "Reserve";
  return [...districts, { name, contents: waiting.map((unit) => unitLine(table, unit)) }];
}

/** What happened on one day, 0 being deployment, and the board that it left. `actions` start at setting up. */
export function dayReport(table: Table, actions: readonly Action<Hive>[], day: number): Report {
  const { events, board } = replayDay(day, table, actions);
  const lines = events.flatMap((event) => describe(event, board)?.text ?? []);
  const isPast = day < table.day;
  const pastTitle = day === 0 ? "The board after deployment" : `The board at the end of Day ${day}`;
  return {
    title: reportTitle(day),
    lines: lines.length > 0 ? lines : [isPast ? "Nothing happened." : "Nothing has happened yet."],
    boardTitle: isPast ? pastTitle : "The board",
    board: boardOf(board),
  };
}

export function reportTitle(day: number): string {
  return `Hinterhive: ${dayName(day)}`;
}

export type ReportFormat = "bbcode" | "markdown";

interface Markup {
  /** Makes text safe to stand anywhere in a line. */
  escape(text: string): string;
  bold(text: string): string;
  list(items: readonly string[]): string;
}

/**
 * Forums and chats find mentions, addresses and smileys after they have undone any escapes. An invisible
 * word joiner breaks those up.
 */
function unlinked(text: string): string {
  return text.replace(/[@#:./](?=\S)/g, "$&\u2060");
}

const MARKUP: Record<ReportFormat, Markup> = {
  bbcode: {
    // BBCode has no escape that every forum knows, so brackets become their full-width twins.
    escape: (text) => unlinked(text).replaceAll("[", "［").replaceAll("]", "］"),
    bold: (text) => `[b]${text}[/b]`,
    list: (items) => ["[list]", ...items.map((item) => `[*]${item}`), "[/list]"].join("\n"),
  },
  markdown: {
    escape: (text) => unlinked(text).replace(/[\\`*_[\]<>|~&#$^]|^[-+=]|(?<=^\d+)[.)]/g, "\\$&"),
    bold: (text) => `**${text}**`,
    list: (items) => items.map((item) => `- ${item}`).join("\n"),
  },
};

/** Bold text and flat lists only, as chats have no tables and forums no headings. */
export function formatReport({ title, lines, boardTitle, board }: Report, format: ReportFormat): string {
  const { escape: text, bold, list } = MARKUP[format];
  const places = board.map(
    ({ name, contents }) => `${bold(text(name))}: ${contents.map(text).join("; ") || "empty"}`,
  );
  return `${[bold(text(title)), list(lines.map(text)), bold(text(boardTitle)), list(places)].join("\n\n")}\n`;
}
