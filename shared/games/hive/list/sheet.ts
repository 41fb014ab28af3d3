import { type Attribute, attributesOf, initialsIn, isAbilities, underHeading } from "./attributes.ts";
import { attributesInCell, type Entry } from "./entry.ts";
import { excerpt, notARole, ParseError } from "./errors.ts";
import { unquoted } from "./fields.ts";
import { doubtfulWordIn } from "./name.ts";
import { columnOf, isMistypedAbility, type Label, roleLike, roleOf, wordsOf } from "./vocabulary.ts";

/** How to read the rows under a header, be they from a spreadsheet, Markdown or BBCode. */
export interface Sheet {
  readonly delimiter: string;
  readonly columns: readonly { readonly header: string; readonly label?: Label }[];
}

const DELIMITERS = ["\t", "|", ";", ","];

function cellsOf(line: string, delimiter: string): string[] {
  const cell = `(?:^|[${delimiter}])( *"(?:[^"]|""){0,200}"(?!")|(?:\\\\\\||[^${delimiter}])*)`;
  const row = delimiter === "|" ? line.trim().replace(/^\|/, "") : line;
  return [...` ${row}`.matchAll(new RegExp(cell, "g"))].map(([, text = ""]) =>
    unquoted(text.trim()).replaceAll("\\|", "|").trim(),
  );
}

export function readHeader(line: string): Sheet | undefined {
  for (const delimiter of DELIMITERS) {
    const headers = cellsOf(line, delimiter);
    const hasName = headers.some((header) => /name/i.test(header) && columnOf(header) === "name");
    const labels = headers.map((header) => columnOf(header, hasName));
    if (labels.includes("role") && (labels.includes("name") || labels.includes("abilities")))
      return { delimiter, columns: headers.map((header, index) => ({ header, label: labels[index] })) };
  }
  return undefined;
}

/** A row of headings that the rows do not need: one above the header, or a header in other words. */
export function isRedundantHeader(line: string, next: string): boolean {
  if (readHeader(line) || line.includes(", ")) return false;
  const header = readHeader(next);
  const delimiter = header?.delimiter ?? DELIMITERS.find((each) => cellsOf(next, each).some(roleOf)) ?? "";
  const cells = delimiter ? cellsOf(line, delimiter).filter(Boolean) : [];
  const isTitle = cells.length === 2 && columnOf(cells[0] ?? "") === "title";
  const isMember = cells.some((cell) => roleOf(cell) || (!header && (roleLike(cell) || isAbilities(cell))));
  return cells.length > 1 && !isTitle && !isMember;
}

const hintsAtAbility = (word: string) => isAbilities(word) || isMistypedAbility(word);

/** One word, or several that are capitalised: a note such as "stays back" is neither. */
const looksLikeName = (text: string) =>
  !text.includes(" ") || (/^\P{Ll}/u.test(text) && !doubtfulWordIn(text, false));

function hitsIn(cell: string): Attribute[] {
  const attributes = attributesOf(cell);
  if (attributes?.every((attribute) => "hits" in attribute)) return attributes;
  throw new ParseError(`${excerpt(cell)} is not a number of Hits. Correct it, or leave it out.`);
}

/** Undefined for a line that is not one of the sheet's rows. */
export function readRow(line: string, { delimiter, columns }: Sheet): Entry | undefined {
  const texts = cellsOf(line, delimiter);
  if (texts.length < 2) return undefined;
  const has = (label: Label) => columns.some((column) => column.label === label);
  const cells = texts.map((text, index) => ({ text, header: "", ...columns[index] }));
  for (const [index, cell] of cells.entries()) {
    // A blank header continues a merged Abilities cell. Elsewhere it stands over the names, if no other does.
    const left = cells[index - 1];
    if (!cell.header && left?.label === "abilities") Object.assign(cell, left, { text: cell.text });
    if (!cell.header && !has("name") && /\p{L}/u.test(cell.text)) cell.label = "name";
  }
  const filled = cells.filter(({ text }) => text);
  const under = (label: Label) => filled.filter((cell) => cell.label === label).map(({ text }) => text);
  const [name, second] = under("name");
  if (name && second)
    throw new ParseError(
      `${excerpt(name)} and ${excerpt(second)} may each be the name. Head one column Name.`,
    );
  const typedRole = under("role").join(" ");
  const role = roleOf(typedRole);
  if (typedRole && !role) throw notARole(typedRole);

  // A column is passed over only if that cannot lose an ability or the name.
  const stray = filled.find(({ label, header, text }, index) => {
    const isNameInNotes = label === "aside" && (index === 0 || (!has("name") && looksLikeName(text)));
    const mayBeName = !name && /\p{L}/u.test(text) && (!label || isNameInNotes);
    const mayBeAbility =
      wordsOf(`${header} ${text}`).some(hintsAtAbility) || (!has("abilities") && initialsIn(text));
    return mayBeName || (!label && mayBeAbility);
  });
  if (stray) {
    const problem = stray.header
      ? `${excerpt(stray.text)} is in the column ${excerpt(stray.header)}, which may hold names or abilities.`
      : `${excerpt(stray.text)} is in a column with no header, which may hold names or abilities.`;
    const fix = name
      ? "Head the column Abilities or Notes, or remove it."
      : "Head the column Name or Abilities, or remove it.";
    throw new ParseError(`${problem} ${fix}`);
  }
  const attributes = filled.flatMap(({ label, header, text }) =>
    label === "abilities"
      ? underHeading(header, attributesInCell(text))
      : label === "hits"
        ? hitsIn(text)
        : [],
  );
  return { title: under("title")[0], role, name, attributes };
}
