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
export function replacing(pattern: RegExp, by: (found: string) => string): (text: string) => string {
  const either = new RegExp(`${pattern.source}|${QUOTED.source}`, "gimu");
  return (text) => text.replace(either, (found) => (isQuoted(found) ? found : by(found)));
}
