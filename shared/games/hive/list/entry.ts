import type { Role } from "../content/cards.ts";
import { type Attribute, attributesIn, attributesOf, initialsIn, underHeading } from "./attributes.ts";
import { excerpt, noRole, notAnAbility, ParseError, tryParse, twoRoles } from "./errors.ts";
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
  readonly attributes: readonly Attribute[];
}

/** Far more than a member needs. It bounds the work on a line, and so keeps reading linear. */
const MAX_LINE_LENGTH = 300;

const BULLETS = /^(?:[\s\p{Pd}−+>•·◦▪▫‣⁃∙●○■□►▶➤→・\uf0a7\uf0b7]|#+(?!\d)|\[[ x]\]|\p{So}\ufe0f? |o\t)*/u;
const NUMBER =
  /^(?:[(#[]?\p{Nd}{1,2}(?:[.．](?!\d)|[)\]）、])|#\d|[1-3](?= ?[\t,;:|]| \p{Pd} )|[a-c][.)] |[A-C]\)|i{1,3}[.)]|I{1,3}[.)] |[①-③]|\d\ufe0f?\u20e3)[\s\p{Pd},;:|]*/u;

/** A line without its bullet or number, and with single spaces. */
export function contentOf(line: string): string {
  const text = line.replace(/\s+/g, (space) => (space.includes("\t") ? "\t" : " ")).trim();
  if (text.length > MAX_LINE_LENGTH)
    throw new ParseError(`${excerpt(text)} is too long. Give each member a line of its own.`);
  const content = text.replace(BULLETS, "").replace(NUMBER, "");
  const [, count, counted = "", word = ""] = /^([1-3]x?) ((\p{L}+).*)/u.exec(content) ?? [];
  if (!roleOf(word)) return content;
  if (count === "2x" || count === "3x")
    throw new ParseError(`${excerpt(content)} is more than one member. Give each a line of its own.`);
  return counted;
}

function attributesFrom({ text }: Field, role?: Field): Attribute[] {
  const attributes = attributesOf(text) ?? initialsIn(text);
  if (attributes) return attributes;
  if (unquoted(text) !== text) return attributesInCell(unquoted(text));
  const unknownWords = text.split(" ").filter((word) => !attributesIn(word));
  const second = unknownWords.find(roleOf);
  if (role && second) throw twoRoles(role.text, second);
  throw notAnAbility(unknownWords.join(" ") || text);
}

/** The attributes in a text that holds nothing else. */
export function attributesInCell(cell: string): Attribute[] {
  return fieldsOf(contentOf(cell.replace(/["“”„«»「」]/g, ""))).flatMap((field) => attributesFrom(field));
}

const isLabel = ({ text, after }: Field) => /^[:=]$/.test(after) && labelOf(text) !== undefined;

/** Reads a line as someone typed it, in whatever order it has its role, name and abilities. */
export function readEntry(line: string): Entry {
  const content = contentOf(line);
  const all = fieldsOf(content);
  const [first, second] = all;
  if (!first) return { attributes: [] };

  const group = groupOf(keyOf(first.text));
  const label = labelOf(first.text);
  if (!second && (group || label)) return { group, attributes: [] };
  if (second && (group === "spyrer" || label === "title") && !all.some(({ text }) => roleOf(text)))
    return { group, title: titleIn(content.slice(second.start)), attributes: [] };
  const fields = all.filter((field) => !isLabel(field));
  const headingOf = ({ start }: Field) => all.findLast((field) => isLabel(field) && field.start < start);
  const attributesAt = (field: Field, role?: Field) =>
    underHeading(headingOf(field)?.text ?? "", attributesFrom(field, role));
  if (label === "abilities" && isLabel(first))
    return { attributes: fields.flatMap((field) => attributesAt(field)) };
  if (label === "name" && second && all.length === 2 && isLabel(first))
    return { name: unquoted(second.text), attributes: [] };

  const found = findRole(fields);
  const named = tryParse(() => findName(found?.rest ?? fields, found?.field));
  if (named instanceof ParseError) throw found ? named : noRole(content);
  const { name, rest } = named;
  const hasUnknownWord =
    name !== undefined && rest.some(({ text }) => !attributesOf(text) && !initialsIn(text));
  if (!found && hasUnknownWord && (wordsOf(content).some(roleLike) || first.after === ":"))
    throw noRole(content);
  if (found && hasUnknownWord && roleOf(name)) throw twoRoles(found.field.text, name);
  return { role: found?.role, name, attributes: rest.flatMap((field) => attributesAt(field, found?.field)) };
}

/** A title without the decoration round it, or the empty cells after it. */
export function titleIn(content: string): string {
  return unquoted(content.replace(/^[\s=~|,;]+|(?:[\s\p{Pd}=~|,;:#]|,"")+$/gu, ""));
}
