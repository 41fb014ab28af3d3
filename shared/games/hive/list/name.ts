import { CARDS } from "../content/cards.ts";
import { attributesIn, attributesOf, initialsIn, isAbilities } from "./attributes.ts";
import { ambiguousName, unmarkedAbility } from "./errors.ts";
import { cutsOf, type Field, isListMark, isQuoted, QUOTED, unquoted } from "./fields.ts";
import {
  ABILITY_STEM,
  isMistypedAbility,
  labelOf,
  NEVER_A_NAME,
  roleOf,
  SENTENCE_WORD,
} from "./vocabulary.ts";

/** Parts of a name that say nothing of where it ends: a nickname in quotes, "the", "van". */
const INFIX = new RegExp(`${QUOTED.source}|(?<= )(?:the|of|d[aeiu]r?|v[ao]n|l[ae]) `, "gu");

const HITS = Object.values(CARDS.roles).map(({ hits }) => String(hits));
const isLower = (text: string) => /^\p{Ll}\P{Lu}*$/u.test(text);
/** In a name that is all capitals, "ASH" is a word. */
const isInitials = (word: string, name: string) => initialsIn(word) && !/^\P{Ll}*A\P{Ll}*$/u.test(name);

/**
 * The first word that may not be part of the name. `isMarked` means that separators bound the name on both
 * sides, so only words of prose are doubted.
 */
export function doubtfulWordIn(name: string, isMarked: boolean): string | undefined {
  const words = name.replace(INFIX, "").trim().split(/ +/);
  const [first = "", ...others] = words;
  const isProse = (word: string) => (/\p{Lu}/u.test(word) ? NEVER_A_NAME : SENTENCE_WORD).test(word);
  if (isMarked) return others[0] && words.find(isProse);
  // A symbol between words may be meant as a separator.
  const symbol = others[0] && words.find((word) => !/[\p{L}\p{N}]/u.test(word));
  if (symbol) return symbol;
  if (SENTENCE_WORD.test(first) || isInitials(name, name) || /^the$|['’]s$/i.test(name)) return first;
  const hasMeaning = (word: string) => attributesIn(word) || roleOf(word) || HITS.includes(word);
  const isCode = (word: string) => /^(?![IVX]+$)[A-Z.!]{2,}$/.test(word) && /\p{Ll}/u.test(name);
  const isNear = (word: string) =>
    isCode(word) || initialsIn(word.toLowerCase()) || isMistypedAbility(word) || ABILITY_STEM.test(word);
  const breaksCase = (word: string) => /^\p{L}/u.test(word) && isLower(word) !== isLower(first);
  return others.find(
    (word) => SENTENCE_WORD.test(word) || hasMeaning(word) || isNear(word) || breaksCase(word),
  );
}

/** Cuts a field into the name and what follows it, or refuses if the cut is in doubt. */
function nameIn(field: Field, rest: readonly Field[], role?: Field): [Field, Field?] {
  const precedesRole = role !== undefined && field.start < role.start;
  const hasMark =
    !isListMark(field.after) && rest.some(({ text }) => !attributesOf(text) || isAbilities(text));
  const isEnded = precedesRole || hasMark || (field.after === field.before && field.after !== "");
  // "Lead Vex C S" has its abilities at the end of its name. Before a mark, only Hits may be there.
  const isTail = ([head, { text }]: [Field, Field]) =>
    isEnded
      ? attributesIn(text)?.[0] && !isAbilities(text)
      : !/\bthe$/i.test(head.text) && (attributesIn(text) || isInitials(text, field.text));
  const [name, tail] = cutsOf(field).find(isTail) ?? [field];
  if (isQuoted(name.text)) return [name, tail];

  const stray = doubtfulWordIn(name.text, isEnded && field.before !== " " && field.after !== " ");
  if (stray || (!isEnded && isMistypedAbility(name.text))) throw ambiguousName(stray ?? name.text, name.text);
  const last = name.text.replace(/.* /, "");
  if (last !== name.text && name.after === ":" && labelOf(last)) throw ambiguousName(last, name.text);
  // A full stop after a whole word, unlike that of "Jr.", may end the name or belong to it.
  if (name.after === " " && /\p{L}{3}\.$/u.test(last)) throw ambiguousName(".", name.text);
  // Several words that run into a role or a whole ability: only capitals can show which are the name.
  const runsOn =
    last !== name.text && name.after === " " && (precedesRole || /\p{L}{5}/u.test(tail?.text ?? ""));
  if (runsOn && isLower(name.text)) throw ambiguousName(last, name.text);
  // One last word may be a surname: "Ganger: Tom B", "Gang Old Tom Raider".
  const isLone = tail && rest.length === 0 && /^(?:\p{L}|\p{L}{5,})\.?$/u.test(tail.text);
  if (isLone && (role?.after !== " " || runsOn)) throw unmarkedAbility(tail.text);
  return [name, tail];
}

/** Whether its position makes a name of an ability's word: "Medic (Ganger)", "Ganger: Medic - Sniper". */
function standsAsName([field, next]: readonly Field[], role?: Field): boolean {
  if (!field || !role) return false;
  if (field.start < role.start) return !next || next.start > role.start;
  if (!next || !isAbilities(next.text) || field.before === "(" || isListMark(field.after)) return false;
  return /^\d+$/.test(field.text) || field.after !== field.before || isListMark(next.after);
}

/** A line's name, if it has one, and the fields that are left. */
export function findName(fields: readonly Field[], role?: Field): { name?: string; rest: readonly Field[] } {
  const unknown = fields.findIndex(({ text }) => !attributesOf(text));
  const index = unknown < 0 && standsAsName(fields, role) ? 0 : unknown;
  const field = fields[index];
  if (!field) return { rest: fields };
  const rest = fields.toSpliced(index, 1);
  if (isQuoted(field.text) || attributesOf(field.text)) return { name: unquoted(field.text), rest };
  const followsAbility = fields.slice(0, index).some(({ text }) => isAbilities(text));
  if (followsAbility && (isListMark(field.before) || isMistypedAbility(field.text))) return { rest: fields };
  const [name, tail] = nameIn(field, rest, role);
  return { name: unquoted(name.text), rest: tail ? [tail, ...rest] : rest };
}
