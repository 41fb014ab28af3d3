import type { Title } from "./drafts.ts";
import { contentOf, titleIn } from "./entry.ts";
import { fieldsOf } from "./fields.ts";
import type { Line } from "./lines.ts";
import { namesAbility, notesOf } from "./notes.ts";
import { isQuoted, unquoted } from "./quotes.ts";
import { findRole } from "./role.ts";
import { readHeader } from "./sheet.ts";
import { attempt, Unreadable } from "./unreadable.ts";
import { groupOf, keyOf, labelOf, roleLike, roleOf } from "./vocabulary.ts";

/** Whether a line starts as "Lead Vex" does, or as "Heavy Metal" does. */
function startsWithRole({ text }: Line): boolean {
  const found = attempt(() => findRole(fieldsOf(contentOf(text))));
  return !(found instanceof Unreadable) && found?.field.after === " " && found.field.start === 0;
}

/** The first line as the gang's name, unless it is plainly something else. */
export function possibleTitle(line: Line, others: readonly Line[]): Title | undefined {
  if (readHeader(line.text)) return undefined;
  const content = contentOf(line.text);
  if (isQuoted(content)) return { line, text: unquoted(content) };

  const fields = fieldsOf(content);
  const [first, second] = fields;
  if (!first || fields.some(({ text }) => namesAbility(notesOf(text)))) return undefined;
  if (second && (keyOf(first.text) === "gang" || labelOf(first.text) === "name")) {
    return { line, text: titleIn(content.slice(second.start)) };
  }
  if (labelOf(first.text) || groupOf(keyOf(first.text))) return undefined;
  if (fields.some(({ text }) => roleOf(unquoted(text)) || (second && roleLike(text)))) return undefined;
  // Several cells above a header are more header.
  if (/[^\s,;][,;\t]{2}[^\s,;]/.test(line.text)) return undefined;
  const isLikeTheRest = !line.standsApart && startsWithRole(line) && others.some(startsWithRole);
  return isLikeTheRest ? undefined : { line, text: titleIn(content) };
}
