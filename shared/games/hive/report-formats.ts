/** A day and the board, all in plain text. */
export interface Report {
  readonly title: string;
  readonly lines: readonly string[];
  readonly boardTitle: string;
  readonly board: readonly ReportPlace[];
}

/** A location, or Reserve. */
export interface ReportPlace {
  readonly name: string;
  /** A line for each unit there, and each Relic on the ground. */
  readonly contents: readonly string[];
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
