import { type Entry, notesInCell } from "./entry.ts";
import { notARole } from "./faults.ts";
import { type Note, namesAbility, notesOf } from "./notes.ts";
import { unquoted } from "./quotes.ts";
import { cited, Unreadable } from "./unreadable.ts";
import { isMistypedAbility, keyOf, type Label, labelOf, roleOf } from "./vocabulary.ts";

/** How to read the rows under a header, be they from a spreadsheet, Markdown or BBCode. */
export interface Sheet {
  readonly delimiter: string;
  readonly columns: readonly { readonly header: string; readonly label?: Label }[];
}

const DELIMITERS = ["\t", "|", ";", ","];

/** Excel's note of the delimiter, which the header shows just as well. */
export function isDelimiterNote(line: string): boolean {
  return /^sep=.?[,;\s]*$/i.test(line);
}

function cellsOf(line: string, delimiter: string): string[] {
  const cell = new RegExp(
    `(?:^|[${delimiter}])( *"(?:[^"]|""){0,200}"(?!")|(?:\\\\\\||[^${delimiter}])*)`,
    "g",
  );
  const row = delimiter === "|" ? line.trim().replace(/^\|/, "") : line;
  return [...` ${row}`.matchAll(cell)].map(([, text = ""]) =>
    unquoted(text.trim()).replaceAll("\\|", "|").trim(),
  );
}

export function readHeader(line: string): Sheet | undefined {
  return DELIMITERS.map((delimiter) => ({
    delimiter,
    columns: cellsOf(line, delimiter).map((header) => ({
      header,
      label: keyOf(header) === "gang" ? "title" : labelOf(header),
    })),
  })).find(({ columns }) => {
    const labels = columns.map(({ label }) => label);
    return labels.includes("role") && (labels.includes("name") || labels.includes("abilities"));
  });
}

/** A column that is not understood is passed over, but not at the cost of an ability. */
function hintsAtAbility(text: string): boolean {
  return text.split(/[^\p{L}]+/u).some((word) => namesAbility(notesOf(word)) || isMistypedAbility(word));
}

function hitsIn(cell: string): Note[] {
  const notes = notesOf(cell);
  if (notes?.every((note) => "hits" in note)) return notes;
  throw new Unreadable(`${cited(cell)} is not a number of Hits. Correct it, or leave it out.`);
}

/** Undefined for a line that is not one of the sheet's rows. */
export function readRow(line: string, { delimiter, columns }: Sheet): Entry | undefined {
  const cells = cellsOf(line, delimiter);
  if (cells.length < 2) return undefined;
  // A list of abilities that nobody quoted spills past the last column.
  const spilled = columns.findLast(({ header }) => header)?.label === "abilities" ? "abilities" : undefined;
  const filled = cells
    .map((text, index) => {
      const { header = "", label } = columns[index] ?? {};
      return { text, header, label: header ? label : index === 0 ? "aside" : spilled };
    })
    .filter(({ text }) => text);
  const under = (...labels: Label[]) =>
    filled.filter(({ label }) => label && labels.includes(label)).map(({ text }) => text);

  const stray = filled.find(({ label, header, text }) => !label && [header, text].some(hintsAtAbility));
  if (stray) {
    throw new Unreadable(
      `${cited(stray.text)} is in ${stray.header ? `the column ${cited(stray.header)}` : "a column with no header"}. ` +
        "Head the column Name, Role, Abilities, Hits or Notes.",
    );
  }
  const typedRole = under("role").join(" ");
  const role = roleOf(typedRole);
  if (typedRole && !role) throw notARole(typedRole);
  return {
    title: under("title")[0],
    role,
    name: under("name").join(" ") || undefined,
    notes: [...under("abilities").flatMap(notesInCell), ...under("hits").flatMap(hitsIn)],
  };
}
