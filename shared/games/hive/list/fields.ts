import { abilityOf, keyOf, roleOf } from "./vocabulary.ts";

/**
 * Text in quotes is taken as it stands. A quote inside is doubled, as in a spreadsheet's file. Only the first of a
 * run of quotes can open a text, or a long run would be scanned again from each of them.
 */
export const QUOTED =
  /(?<!")"(?:[^"\n]|""){0,200}"(?!")|[“„][^“”„\n]{0,200}[”“]|«[^«»\n]{0,200}»|「[^「」\n]{0,200}」/u;

const ALL_QUOTED = new RegExp(`^(?:${QUOTED.source})$`, "u");

export const isQuoted = (text: string): boolean => ALL_QUOTED.test(text);
export const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
export const unquoted = (text: string): string =>
  isQuoted(text) ? text.slice(1, -1).replaceAll('""', '"') : text;

/** Makes a function that replaces a pattern wherever it does not start inside quotes. */
export function replaceOutsideQuotes(
  pattern: RegExp,
  by: (found: string) => string,
): (text: string) => string {
  const either = new RegExp(`${pattern.source}|${QUOTED.source}`, "gimu");
  return (text) => text.replace(either, (found) => (isQuoted(found) ? found : by(found)));
}

/** A stretch of a line between separators. */
export interface Field {
  readonly text: string;
  readonly start: number;
  /** The separators on either side, each reduced to one mark. Empty at an end of the line. */
  readonly before: string;
  readonly after: string;
}

const SEPARATOR = [
  /[\t,;:|=+&()[\]{}<>–—―→⇒•·│，；：｜＝＋＆（）［］【】、／،؛]/u,
  // Not the slash of "5/5" or "n/a", nor the hyphen of "Mary-Jane".
  /(?<!\d|\bn)\/|\/(?!\d|a\b)/u,
  /(?<=^|[\s\p{Pd}!)\]])[\p{Pd}−~]|[\p{Pd}−~](?=$|[\s\p{Pd}>])/u,
  // The space before a label. On a line that starts with one, any word before a colon is another.
  /(?<!special|extra|hit) (?=(?:special |extra )?(?:(?:ability|skill|pick)(?: \d)?|abilities|skills|picks|traits|perks|role|class|hits|hit points|hp|wounds)(?:[:=]| -))/u,
  /(?<!special|extra|hit) (?=\p{L}+[:=])(?<=^(?:name|role|class)[:=].* .*)/u,
].map(({ source }) => source);

/** A part of a name that has a separator of its own: "Tom (the Cat)", "Vex, the Knife", "O'Neil, Jr.". */
const EPITHET =
  /(?<=\p{L})(?:(?:, the | \(the (?=[\p{L} ]+\)))(?!lead|heavy|gang|wyrd|spyre)(?:[\p{L} ]+\))?|, [js]r\.)/u;

const TOKEN = new RegExp(
  `${QUOTED.source}|${EPITHET.source}|(?<gap> ?(?:(?:${SEPARATOR.join("|")}) ?)+)`,
  "giu",
);

function markOf(gap: string): string {
  const marks = gap
    .normalize("NFKC")
    .replace(/[\p{Pd}−~]/gu, "-")
    .replace(/[[{<【]/g, "(")
    .replace(/[、،]/g, ",");
  return /[^\s)\]}>】]/.exec(marks)?.[0] ?? (gap.includes("\t") ? "\t" : ")");
}

/** Whether a mark is of the kind that stands between abilities, and not between the parts of a line. */
export const isListMark = (mark: string): boolean => /^[,;/+&]$/.test(mark);

/** "Attacker (A)" and "Heavy (Hvy)" say one thing, not two. */
function repeatsPrevious({ text, before }: Field, previous: Field | undefined): boolean {
  if (!previous || before !== "(") return false;
  const [short, long] = [keyOf(text).replace("!", ""), keyOf(previous.text).replace("!", "")];
  const meaning = abilityOf(short) ?? roleOf(short);
  return meaning === long && short !== long && text.includes("!") === previous.text.includes("!");
}

/** `line` has single spaces. */
export function fieldsOf(line: string): Field[] {
  const gaps = [...line.matchAll(TOKEN)].filter((token) => token.groups?.gap);
  const fields = [undefined, ...gaps].map((gap, index): Field => {
    const start = gap ? gap.index + gap[0].length : 0;
    const next = gaps[index];
    return {
      text: line.slice(start, next?.index),
      start,
      before: gap && gap.index > 0 ? markOf(gap[0]) : "",
      after: next ? markOf(next[0]) : "",
    };
  });
  return fields.filter(
    (field, index) => /[^."]|^".+"$/.test(field.text) && !repeatsPrevious(field, fields[index - 1]),
  );
}

/** Every way to cut a field in two between words, from the left. */
export function cutsOf(field: Field): [Field, Field][] {
  const { text, start } = field;
  const spaces = [...text.matchAll(new RegExp(`${QUOTED.source}|[ \\p{Pd}]`, "gu"))];
  return spaces
    .filter(([found]) => found.length === 1)
    .map(({ index }) => [
      { ...field, text: text.slice(0, index), after: " " },
      { ...field, text: text.slice(index + 1), start: start + index + 1, before: " " },
    ]);
}
