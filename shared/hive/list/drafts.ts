import type { Role } from "../abilities.ts";
import { contentOf, type Entry, readEntry } from "./entry.ts";
import { noRole } from "./faults.ts";
import type { Line } from "./lines.ts";
import { type Note, namesAbility } from "./notes.ts";
import { replacing } from "./quotes.ts";
import { readHeader, readRow, type Sheet } from "./sheet.ts";
import { attempt, cited, onLine, Unreadable } from "./unreadable.ts";

/** A member as the list has it, before the rules have seen it. */
export interface Draft {
  /** Where it starts. */
  readonly line: Line;
  role?: Role;
  name?: string;
  readonly notes: Note[];
}

export interface Title {
  readonly line: Line;
  readonly text: string;
}

/** Enough to tell how a list is wrong. Past it, reading on would only take time. */
const MOST_DRAFTS = 12;

const breakAtBars = replacing(/[;|]/, () => "\n");

/** A chat message may hold a whole gang on one line. */
function entriesIn(text: string): Entry[] {
  const whole = attempt(() => readEntry(text));
  if (!(whole instanceof Unreadable)) return [whole];
  const parts = attempt(() => breakAtBars(text).split("\n").filter(Boolean).map(readEntry));
  if (parts instanceof Unreadable || !parts.every(({ role }) => role)) throw whole;
  return parts;
}

/** Whether an entry says more of the member before it, and does not start another. */
function continues(draft: Draft, { role, name }: Entry): boolean {
  if (name !== undefined) return !role && draft.name === undefined && !namesAbility(draft.notes);
  return !role || !draft.role;
}

/** Gathers the lines of a list into members. */
class Gatherer {
  readonly drafts: Draft[] = [];
  title?: Title;
  private sheet?: Sheet;
  private group?: Role;

  constructor(title?: Title) {
    this.title = title;
  }

  read(line: Line): void {
    const header = readHeader(line.text);
    if (header) {
      this.sheet = header;
      return;
    }
    const row = this.sheet && readRow(line.text, this.sheet);
    for (const entry of row ? [row] : entriesIn(line.text)) {
      if (entry.title !== undefined) this.entitle({ line, text: entry.title });
      this.group = entry.group ?? (entry.role ? undefined : this.group);
      if (entry.role || entry.name !== undefined || entry.notes.length > 0)
        this.add(line, entry, row !== undefined);
    }
  }

  private entitle(title: Title): void {
    if (this.title && this.title.text !== title.text) {
      throw new Unreadable(
        `The gang is called both ${cited(this.title.text)} and ${cited(title.text)}. Keep one.`,
      );
    }
    this.title = title;
  }

  private add(line: Line, entry: Entry, isRow: boolean): void {
    const { role, name, notes } = entry;
    const last = this.drafts.at(-1);
    if (
      last?.role === "leader" &&
      role === "leader" &&
      name === undefined &&
      this.isAbilityLine(last, entry)
    ) {
      last.notes.push({ ability: "leader", copies: 1 }, ...notes);
    } else if (last && continues(last, entry) && !(isRow && (role || name))) {
      last.role ??= role;
      last.name ??= name;
      last.notes.push(...notes);
    } else if (this.drafts.length === MOST_DRAFTS) {
      throw new Unreadable("That is far more members than a gang has. Keep only one gang's lines.");
    } else {
      this.drafts.push({ line, role: role ?? this.group, name, notes: [...notes] });
    }
  }

  /** Under a Leader, a line that starts "Leader" names its ability, unless it lists abilities afresh. */
  private isAbilityLine(leader: Draft, { notes }: Entry): boolean {
    return notes.length === 0 || !namesAbility(leader.notes);
  }
}

export function gather(lines: readonly Line[], title?: Title): { title?: Title; drafts: Draft[] } {
  const gatherer = new Gatherer(title);
  for (const line of lines) onLine(line.number, () => gatherer.read(line));
  return gatherer;
}

export function roleOfDraft({ role, line }: Draft): Role {
  if (!role) throw noRole(contentOf(line.text));
  return role;
}
