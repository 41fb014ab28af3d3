import { nameError, normalizeText } from "../../../protocol/players.ts";
import { formatList } from "../../../util/text.ts";
import { CARDS } from "../content/cards.ts";
import { checkMember, checkTeam, MAX_GANG_NAME_LENGTH, type Member } from "../content/gang.ts";
import { picksOf } from "./attributes.ts";
import { collectDrafts, type Draft } from "./drafts.ts";
import { contentOf } from "./entry.ts";
import { EXAMPLE, excerpt, noRole, onLine, ParseError, tryParse } from "./errors.ts";
import { type Line, linesOf, replyIn } from "./lines.ts";
import { possibleTitle, type Title, withoutPreamble } from "./title.ts";
import { roleLike } from "./vocabulary.ts";

export interface GangList {
  readonly name?: string;
  readonly members: readonly Member[];
}

/**
 * `line` counts from 1, and is absent for an error in the list as a whole. `message` gives the line, cause and
 * fix.
 */
type ListError = { readonly line?: number; readonly message: string };

export const MAX_LIST_BYTES = 16 * 1024;
export const TOO_LONG = "A gang list can be at most 16 kB. Keep only the gang's own lines.";

function checkedName(typed: string): string {
  const name = normalizeText(typed);
  const error = nameError(name, MAX_GANG_NAME_LENGTH);
  if (error) throw new ParseError(`${error}. Change ${excerpt(name)}.`);
  return name;
}

function memberOf(draft: Draft, drafts: readonly Draft[]): Member {
  const { role, line } = draft;
  if (!role) throw noRole(contentOf(line.text));
  const card = CARDS.roles[role];
  const picks = picksOf(draft.attributes, card.has);
  const refusal = checkMember({ role, picks });
  if (refusal) throw new ParseError(`${refusal.message} Change or drop a pick.`);
  const hits = draft.attributes.flatMap((attribute) =>
    "hits" in attribute && attribute.hits !== card.hits ? [attribute.hits] : [],
  );
  if (hits.length > 0)
    throw new ParseError(
      `A ${card.name} has ${card.hits} Hits, not ${hits[0]}. Correct it, or leave it out.`,
    );
  if (draft.name !== undefined) return { name: checkedName(draft.name), role, picks };
  const peers = drafts.filter((other) => other.role === role);
  return { name: peers.length > 1 ? `${card.name} ${peers.indexOf(draft) + 1}` : card.name, role, picks };
}

/** `isUneven`: only some members have a name, as happens when a name is taken for the title. */
function readAs(lines: readonly Line[], firstLine?: Title): { list: GangList; isUneven: boolean } {
  const { title, drafts } = collectDrafts(lines, firstLine);
  const name = title && onLine(title.line.number, () => checkedName(title.text));
  const members = drafts.map((draft) => onLine(draft.line.number, () => memberOf(draft, drafts)));
  if (members.length === 0)
    throw new ParseError(`The list has no members. Write one to a line, as ${EXAMPLE}.`);
  const refusal = checkTeam(members);
  const roles = members.map(({ role }) => `a ${CARDS.roles[role].name}`);
  if (refusal) throw new ParseError(`${refusal.message} This list has ${formatList(roles)}.`);
  const isUneven = new Set(drafts.map((draft) => draft.name === undefined)).size > 1;
  return { list: name === undefined ? { members } : { name, members }, isUneven };
}

/**
 * When both readings fail, reports the error of the one with a title, unless that title looks like a mistyped
 * member.
 */
function likelierError(title: Title, titled: ParseError, untitled: ParseError): ParseError {
  const [firstWord = ""] = title.text.split(" ");
  if (titled.line !== undefined) return titled;
  if (untitled.line === title.line.number && !title.line.endsParagraph && roleLike(firstWord))
    return untitled;
  return new ParseError(`${titled.message} ${excerpt(title.text)} was read as the gang's name.`);
}

/** Parses the list with and without its first line as the title, as "Gang: Old Tom" may be a title or a member. */
function bestReading(text: string): GangList {
  const lines = withoutPreamble(linesOf(text));
  const [first, ...rest] = lines;
  const title = first && onLine(first.number, () => possibleTitle(first, rest));
  if (!title) return readAs(lines).list;
  const [titled, untitled] = [tryParse(() => readAs(rest, title)), tryParse(() => readAs(lines))];
  if (titled instanceof ParseError) {
    if (untitled instanceof ParseError) throw likelierError(title, titled, untitled);
    if (first.endsParagraph && !rest.slice(0, -1).some((line) => line.endsParagraph)) throw titled;
    return untitled.list;
  }
  if (untitled instanceof ParseError || untitled.isUneven || first.endsParagraph) return titled.list;
  return (titled.isUneven ? untitled : titled).list;
}

/**
 * Parses a gang as people type it, and never throws. The stages are: strip markup (lines.ts), split each line
 * into fields and an entry (fields.ts, entry.ts, or sheet.ts under a header), merge entries into members
 * (drafts.ts), and check those against the rules.
 */
export function readGangList(text: string): GangList | { readonly error: ListError } {
  if (text.length > MAX_LIST_BYTES || new TextEncoder().encode(text).length > MAX_LIST_BYTES)
    return { error: { message: TOO_LONG } };
  // Quoted text is usually someone else's post, so it is read only if the rest is not a list.
  const reply = replyIn(text);
  const own = tryParse(() => bestReading(reply));
  if (!(own instanceof ParseError)) return own;
  const whole = reply === text ? own : tryParse(() => bestReading(text));
  if (!(whole instanceof ParseError)) return whole;
  const { line, message } = linesOf(reply).length > 1 ? own : whole;
  return { error: line === undefined ? { message } : { line, message: `Line ${line}: ${message}` } };
}
