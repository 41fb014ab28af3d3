import { isAbilities } from "./attributes.ts";
import { contentOf, titleIn } from "./entry.ts";
import { excerpt, ParseError } from "./errors.ts";
import { fieldsOf, isQuoted, unquoted } from "./fields.ts";
import type { Line } from "./lines.ts";
import { isRedundantHeader, readHeader } from "./sheet.ts";
import { groupOf, INTRODUCTION, keyOf, labelOf, roleLike, roleOf, wordsOf } from "./vocabulary.ts";

export interface Title {
  readonly line: Line;
  readonly text: string;
}

/** Leaves out the greetings and spare headers above a list, which name neither the gang nor a member. */
export function withoutPreamble(lines: readonly Line[]): readonly Line[] {
  const isSpare = ({ text }: Line, index: number) =>
    isRedundantHeader(text, lines[index + 1]?.text ?? "") ||
    (INTRODUCTION.test(text) && /^\w(?:(?!called|named)[a-z'’ ,.!]|\bI\b)*:? *$/.test(text));
  const isList = ({ text }: Line) => readHeader(text) || wordsOf(text.replace(/gang\b/gi, "")).some(roleOf);
  const start = lines.slice(0, 5).findIndex(isList);
  return lines.filter((line, index) => index >= start || !isSpare(line, index));
}

/** Whether a line starts as "Lead Vex" does, or as "Heavy Metal" does. */
const startsWithRole = ({ text }: Line) => roleOf(/^\P{L}*(\p{L}+) \p{L}/u.exec(text)?.[1] ?? "");

/** The first line as the gang's name, unless it is plainly something else. */
export function possibleTitle(line: Line, others: readonly Line[]): Title | undefined {
  if (readHeader(line.text)) return undefined;
  const content = contentOf(line.text);
  if (isQuoted(content)) return { line, text: unquoted(content) };

  const fields = fieldsOf(content);
  const [first, second] = fields;
  if (!first || fields.some(({ text }) => isAbilities(text))) return undefined;
  if (second && (keyOf(first.text) === "gang" || labelOf(first.text) === "name"))
    return { line, text: titleIn(content.slice(second.start)) };
  if (labelOf(first.text) || groupOf(keyOf(first.text))) return undefined;
  if (fields.some(({ text }) => roleOf(unquoted(text)) || (second && roleLike(text)))) return undefined;
  const words = content.split(" ");
  if (words.slice(0, -2).some(roleOf) && isAbilities(words.at(-1) ?? "")) return undefined;
  if (INTRODUCTION.test(content))
    throw new ParseError(`${excerpt(content)} may be a remark. Keep only the gang's name, in double quotes.`);
  const isLikeTheRest = !line.endsParagraph && startsWithRole(line) && others.some(startsWithRole);
  return isLikeTheRest ? undefined : { line, text: titleIn(content) };
}
