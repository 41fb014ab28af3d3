import type { Role } from "../content/cards.ts";
import { type Attribute, namesAbility } from "./attributes.ts";
import { type Entry, readEntry } from "./entry.ts";
import { excerpt, onLine, ParseError, tryParse } from "./errors.ts";
import { replaceOutsideQuotes } from "./fields.ts";
import type { Line } from "./lines.ts";
import { readHeader, readRow, type Sheet } from "./sheet.ts";
import type { Title } from "./title.ts";

/** A member as the list has it, before the rules have seen it. */
export interface Draft {
  /** Where it starts. */
  readonly line: Line;
  role?: Role;
  name?: string;
  readonly attributes: Attribute[];
}

/** Twice a gang: enough to explain what is wrong, and a bound on the work. */
const MAX_DRAFTS = 6;

const breakAtBars = replaceOutsideQuotes(/[;|]/, () => "\n");

/** A chat message may hold a whole gang on one line. */
function entriesIn(text: string): Entry[] {
  const whole = tryParse(() => readEntry(text));
  if (!(whole instanceof ParseError)) return [whole];
  const parts = tryParse(() => breakAtBars(text).split("\n").filter(Boolean).map(readEntry));
  if (parts instanceof ParseError || !parts.every(({ role }) => role)) throw whole;
  return parts;
}

/** Adds an entry to the member before it, unless it starts another. Returns whether it did. */
function extend(draft: Draft, { role, name, attributes }: Entry): boolean {
  const hasAbilities = namesAbility(draft.attributes);
  // Under a Leader, a line that starts "Leader" names its ability, unless it lists abilities afresh.
  const isAbility = role === "leader" && draft.role === role && (attributes.length === 0 || !hasAbilities);
  const fits =
    name === undefined
      ? isAbility || !role || !draft.role
      : !role && draft.name === undefined && !hasAbilities;
  if (!fits) return false;
  if (isAbility) draft.attributes.push({ ability: "leader", copies: 1 });
  draft.role ??= role;
  draft.name ??= name;
  draft.attributes.push(...attributes);
  return true;
}

/** Gathers the lines of a list into members. */
export function collectDrafts(lines: readonly Line[], title?: Title): { title?: Title; drafts: Draft[] } {
  const drafts: Draft[] = [];
  let sheet: Sheet | undefined;
  let group: Role | undefined;

  function add(line: Line, entry: Entry, isRow: boolean): void {
    const { title: text, role, name, attributes } = entry;
    if (text !== undefined && title && title.text !== text)
      throw new ParseError(`The gang is called both ${excerpt(title.text)} and ${excerpt(text)}. Keep one.`);
    if (text !== undefined) title = { line, text };
    group = entry.group ?? (role ? undefined : group);
    if (!role && name === undefined && attributes.length === 0) return;
    const last = drafts.at(-1);
    if (last && !(isRow && (role || name)) && extend(last, entry)) return;
    if (drafts.push({ line, role: role ?? group, name, attributes: [...attributes] }) > MAX_DRAFTS)
      throw new ParseError("That is far more members than a gang has. Keep only one gang's lines.");
  }

  function read(line: Line): void {
    const header = readHeader(line.text);
    sheet = header ?? sheet;
    if (header) return;
    const row = sheet && readRow(line.text, sheet);
    for (const entry of row ? [row] : entriesIn(line.text)) add(line, entry, row !== undefined);
  }

  for (const line of lines) onLine(line.number, () => read(line));
  return { title, drafts };
}
