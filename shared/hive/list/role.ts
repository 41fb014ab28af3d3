import type { Role } from "../abilities.ts";
import { twoRoles } from "./faults.ts";
import { cutsOf, type Field, isListMark } from "./fields.ts";
import { notesIn } from "./notes.ts";
import { unquoted } from "./quotes.ts";
import { keyOf, roleOf } from "./vocabulary.ts";

/** A line's role, where it stands, and the fields that are left. */
export interface FoundRole {
  readonly role: Role;
  readonly field: Field;
  readonly rest: readonly Field[];
}

function found(field: Field, rest: readonly Field[]): FoundRole | undefined {
  const role = roleOf(unquoted(field.text));
  return role && { role, field, rest };
}

/** "Lead Vex". */
function leadingRole([first, ...others]: readonly Field[]): FoundRole | undefined {
  const cut = first && cutsOf(first).findLast(([head]) => roleOf(head.text));
  return cut && found(cut[0], [cut[1], ...others]);
}

/** "Vex the Leader", "Vex Leader C S". */
function trailingRole([first, ...others]: readonly Field[]): FoundRole | undefined {
  for (const [head, tail] of first ? cutsOf(first) : []) {
    const name = { ...head, text: head.text.replace(/ (?:the|is an?|is the|as)$/i, "") };
    if (roleOf(tail.text)) return found(tail, [name, ...others]);
    // A role is at most two words, and a number.
    const cut = cutsOf(tail)
      .slice(0, 3)
      .find(([word, notes]) => roleOf(word.text) && notesIn(notes.text));
    if (cut) return found(cut[0], [name, cut[1], ...others]);
  }
  return undefined;
}

function roleAmongWords(fields: readonly Field[]): FoundRole | undefined {
  const [leading, trailing] = [leadingRole(fields), trailingRole(fields)];
  if (leading && trailing && leading.role !== trailing.role && trailing.role !== "leader") {
    throw twoRoles(leading.field.text, trailing.field.text);
  }
  return leading ?? trailing;
}

/** Leader is an ability too: compare "Lead Vex (Leader, Sniper)" with "Heavy Pete (Leader): Sniper". */
function isLeaderAbility(field: Field, fields: readonly Field[]): boolean {
  if (keyOf(field.text) !== "leader" || field === fields[0]) return false;
  const isListed = isListMark(field.after) && field.after !== field.before;
  return (
    isListed ||
    fields.indexOf(field) > 1 ||
    (field === fields.at(-1) && leadingRole(fields)?.role === "leader")
  );
}

export function findRole(fields: readonly Field[]): FoundRole | undefined {
  const alone = fields.filter(({ text }) => roleOf(text));
  const field = alone.find((each) => !isLeaderAbility(each, fields));
  const apart = (each: Field | undefined) => each && found(each, fields.toSpliced(fields.indexOf(each), 1));
  return (
    apart(field) ??
    roleAmongWords(fields) ??
    apart(alone[0]) ??
    // Some spreadsheets quote every cell.
    apart(fields.length > 1 ? fields.find(({ text }) => roleOf(unquoted(text))) : undefined)
  );
}
