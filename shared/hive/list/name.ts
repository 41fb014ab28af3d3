import { abilityOrName, unmarkedAbility } from "./faults.ts";
import { cutsOf, type Field, isListMark } from "./fields.ts";
import { namesAbility, notesIn, notesOf } from "./notes.ts";
import { isQuoted, unquoted } from "./quotes.ts";
import { isMistypedAbility, roleOf } from "./vocabulary.ts";

/** A line's name, if it has one, and the fields that are left. */
export interface FoundName {
  readonly name?: string;
  readonly rest: readonly Field[];
}

const isNotes = ({ text }: Field) => notesOf(text) !== undefined;

/** Its place alone can make a name of a word such as Medic: "Medic (Ganger)", "Ganger: Medic - Sniper". */
function standsAsName([field, next]: readonly Field[], role: Field | undefined): boolean {
  if (!field || !role) return false;
  if (field.start < role.start) return !next || next.start > role.start;
  if (!next || !namesAbility(notesOf(next.text)) || field.before === "(" || isListMark(field.after))
    return false;
  return /^\d+$/.test(field.text) || field.after !== field.before || isListMark(next.after);
}

/** "Vex, the Knife - Sniper": the name runs on, provided that another kind of mark plainly ends it. */
function runOn(line: string, fields: readonly Field[], role: Field | undefined): FoundName | undefined {
  const [first] = fields;
  const limit = first && role && role.start > first.start ? role.start : line.length;
  const end = fields.findIndex((field, index) => index > 0 && (isNotes(field) || field.start > limit));
  const parts = end < 0 ? fields : fields.slice(0, end);
  const [last, more] = [parts.at(-1), parts.slice(1)];
  if (!first || !last || more.length === 0 || (end < 0 && limit === line.length)) return undefined;

  const belongs = ({ text, before }: Field) =>
    /^[,&/()]$/.test(before) && before !== last.after && !isMistypedAbility(text) && !roleOf(text);
  if (isListMark(last.after) || !more.every(belongs)) return undefined;
  const closing = last.before === "(" ? 1 : 0;
  return {
    name: line.slice(first.start, last.start + last.text.length + closing),
    rest: fields.slice(parts.length),
  };
}

/** "Lead Vex C S": with no mark to end the name, abilities are taken off its end. */
function peel(field: Field, rest: readonly Field[], role: Field | undefined): FoundName {
  const cut = cutsOf(field).find(([head, tail]) => notesIn(tail.text) && !/\bthe$/i.test(head.text));
  const [name, notes] = cut ?? [field];
  const lastWord = cutsOf(name).at(-1)?.[1].text ?? name.text;
  if (isMistypedAbility(lastWord) && !notesIn(lastWord)) throw abilityOrName(lastWord);
  // "Ganger: Tom B" marks off its role, so it might have marked off an ability.
  const isLone = notes && rest.length === 0 && /^\p{L}+\.?$/u.test(notes.text);
  if (isLone && role?.after !== " " && !isQuoted(name.text)) throw unmarkedAbility(notes.text);
  return { name: unquoted(name.text), rest: notes ? [notes, ...rest] : rest };
}

export function findName(line: string, fields: readonly Field[], role: Field | undefined): FoundName {
  const unknown = fields.findIndex((field) => !isNotes(field));
  const index = unknown < 0 && standsAsName(fields, role) ? 0 : unknown;
  const field = fields[index];
  if (!field) return { rest: fields };

  const rest = fields.toSpliced(index, 1);
  if (isQuoted(field.text) || isNotes(field)) return { name: unquoted(field.text), rest };
  const followsAbility = fields.slice(0, index).some(({ text }) => namesAbility(notesOf(text)));
  if (followsAbility && (isListMark(field.before) || isMistypedAbility(field.text))) return { rest: fields };

  const longer = index === 0 ? runOn(line, fields, role) : undefined;
  if (longer) return longer;
  const isCell = field.after === field.before && field.after !== "";
  const endsAtMark =
    !isListMark(field.after) && rest.some(({ text }) => !notesOf(text) || namesAbility(notesOf(text)));
  const precedesRole = role !== undefined && field.start < role.start;
  return isCell || endsAtMark || precedesRole ? { name: field.text, rest } : peel(field, rest, role);
}
