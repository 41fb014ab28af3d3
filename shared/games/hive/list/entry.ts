import type { Role } from "../content/cards.ts";
import { headed, initialsIn, type Note, notesIn, notesOf } from "./attributes.ts";
import { attempt, cited, noRole, notAnAbility, twoRoles, Unreadable } from "./errors.ts";
import { type Field, fieldsOf, unquoted } from "./fields.ts";
import { findName } from "./name.ts";
import { findRole } from "./role.ts";
import { groupOf, keyOf, labelOf, roleLike, roleOf, wordsOf } from "./vocabulary.ts";

/** What one line says. A member may be spread over several. */
export interface Entry {
  readonly title?: string;
  /** The role of the members that follow: "Gangers:". */
  readonly group?: Role;
  readonly role?: Role;
  readonly name?: string;
  readonly notes: readonly Note[];
}

/** Far more than a member needs. It bounds the work on a line, and so keeps reading linear. */
const LONGEST_LINE = 300;

const BULLETS = /^(?:[\s\p{Pd}−+>•·◦▪▫‣⁃∙●○■□►▶➤→・\uf0a7\uf0b7]|#+(?!\d)|\[[ x]\]|\p{So}\ufe0f? |o\t)*/u;
const NUMBER =
  /^(?:[(#[]?\p{Nd}{1,2}(?:[.．](?!\d)|[)\]）、])|#\d|[1-3](?= ?[\t,;:|]| \p{Pd} )|[a-c][.)] |[A-C]\)|i{1,3}[.)]|I{1,3}[.)] |[①-③]|\d\ufe0f?\u20e3)[\s\p{Pd},;:|]*/u;

/** A line without its bullet or number, and with single spaces. */
export function contentOf(line: string): string {
  const text = line.replace(/\s+/g, (space) => (space.includes("\t") ? "\t" : " ")).trim();
  if (text.length > LONGEST_LINE)
    throw new Unreadable(`${cited(text)} is too long. Give each member a line of its own.`);
  const content = text.replace(BULLETS, "").replace(NUMBER, "");
  const [, count, counted = "", word = ""] = /^([1-3]x?) ((\p{L}+).*)/u.exec(content) ?? [];
  if (!roleOf(word)) return content;
  if (count === "2x" || count === "3x")
    throw new Unreadable(`${cited(content)} is more than one member. Give each a line of its own.`);
  return counted;
}

function notesFrom({ text }: Field, role?: Field): Note[] {
  const notes = notesOf(text) ?? initialsIn(text);
  if (notes) return notes;
  if (unquoted(text) !== text) return notesInCell(unquoted(text));
  const strangers = text.split(" ").filter((word) => !notesIn(word));
  const second = strangers.find(roleOf);
  if (role && second) throw twoRoles(role.text, second);
  throw notAnAbility(strangers.join(" ") || text);
}

/** The notes in a text that holds nothing else. */
export function notesInCell(cell: string): Note[] {
  return fieldsOf(contentOf(cell.replace(/["“”„«»「」]/g, ""))).flatMap((field) => notesFrom(field));
}

const isLabel = ({ text, after }: Field) => /^[:=]$/.test(after) && labelOf(text) !== undefined;

/** Reads a line as someone typed it, in whatever order it has its role, name and abilities. */
export function readEntry(line: string): Entry {
  const content = contentOf(line);
  const all = fieldsOf(content);
  const [first, second] = all;
  if (!first) return { notes: [] };

  const group = groupOf(keyOf(first.text));
  const label = labelOf(first.text);
  if (!second && (group || label)) return { group, notes: [] };
  if (second && (group === "spyrer" || label === "title") && !all.some(({ text }) => roleOf(text)))
    return { group, title: titleIn(content.slice(second.start)), notes: [] };
  const fields = all.filter((field) => !isLabel(field));
  const headingOf = ({ start }: Field) => all.findLast((field) => isLabel(field) && field.start < start);
  const notesAt = (field: Field, role?: Field) =>
    headed(headingOf(field)?.text ?? "", notesFrom(field, role));
  if (label === "abilities" && isLabel(first)) return { notes: fields.flatMap((field) => notesAt(field)) };
  if (label === "name" && second && all.length === 2 && isLabel(first))
    return { name: unquoted(second.text), notes: [] };

  const found = findRole(fields);
  const named = attempt(() => findName(found?.rest ?? fields, found?.field));
  if (named instanceof Unreadable) throw found ? named : noRole(content);
  const { name, rest } = named;
  const hasStranger = name !== undefined && rest.some(({ text }) => !notesOf(text) && !initialsIn(text));
  if (!found && hasStranger && (wordsOf(content).some(roleLike) || first.after === ":"))
    throw noRole(content);
  if (found && hasStranger && roleOf(name)) throw twoRoles(found.field.text, name);
  return { role: found?.role, name, notes: rest.flatMap((field) => notesAt(field, found?.field)) };
}

/** A title without the decoration round it, or the empty cells after it. */
export function titleIn(content: string): string {
  return unquoted(content.replace(/^[\s=~|,;]+|(?:[\s\p{Pd}=~|,;:#]|,"")+$/gu, ""));
}
