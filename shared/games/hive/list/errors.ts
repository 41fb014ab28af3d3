import { formatList } from "../../../util/text.ts";
import { CARDS } from "../content/cards.ts";
import { abilityLike, abilityOf, isMistypedAbility, keyOf, roleLike, roleOf, wordsOf } from "./vocabulary.ts";

/** Why a list cannot be read. It never leaves this folder: `readGangList` turns it into a value. */
export class ParseError extends Error {
  line?: number;
}

export function tryParse<T>(read: () => T): T | ParseError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
}

/** Sets the line number on any `ParseError` that `read` throws. */
export function onLine<T>(line: number, read: () => T): T {
  const result = tryParse(read);
  if (result instanceof ParseError) throw Object.assign(result, { line });
  return result;
}

/**
 * Quotes typed text for a message: at most 40 characters, and no control characters, which a terminal would
 * act on.
 */
export function excerpt(text: string): string {
  const printable = text.trim().replace(/\p{Cc}/gu, " ");
  return `"${printable.replace(/^(.{40}).+/su, "$1…")}"`;
}

const namesOf = (cards: Record<string, { name: string }>) =>
  formatList(Object.values(cards).map(({ name }) => name));

export const EXAMPLE = '"Leader: Vex - Charger, Sniper"';
const THE_ROLES = `The roles are ${namesOf(CARDS.roles)}.`;
const QUOTE_IT = "If it is part of a name, put the name in double quotes.";
const isAbility = (word: string) => word.length > 1 && abilityOf(keyOf(word));

/** The word is spelled correctly and the text around it is wrong, so no spelling is suggested. */
function misplaced(word: string, text: string): ParseError {
  return new ParseError(
    `Only ${excerpt(word)} is understood in ${excerpt(text)}. Write a member as ${EXAMPLE}.`,
  );
}

export function notAnAbility(text: string): ParseError {
  const known = wordsOf(text).find(isAbility);
  if (known) return misplaced(known, text);
  const like = abilityLike(text);
  const advice = like ? `Did you mean ${like}?` : `The abilities are ${namesOf(CARDS.abilities)}.`;
  return new ParseError(`${excerpt(text)} is not an ability. ${advice}`);
}

export function ambiguousName(word: string, name: string): ParseError {
  if (isMistypedAbility(word) && !wordsOf(word).some(isAbility))
    return new ParseError(`${notAnAbility(word).message} ${QUOTE_IT}`);
  const doubt = `${excerpt(word)} may or may not be part of the name ${excerpt(name)}.`;
  return new ParseError(`${doubt} If it is, put the name in double quotes. If not, write as in ${EXAMPLE}.`);
}

export function unmarkedAbility(text: string): ParseError {
  return new ParseError(`If ${excerpt(text)} is an ability, put a dash before it. ${QUOTE_IT}`);
}

export function twoRoles(first: string, second: string): ParseError {
  const fix =
    "Give each member one role and a line of its own, and put a name that holds a role in double quotes.";
  return new ParseError(`${excerpt(first)} and ${excerpt(second)} are both roles. ${fix}`);
}

export function notARole(text: string): ParseError {
  const known = wordsOf(text).find(roleOf);
  if (known) return misplaced(known, text);
  const like = roleLike(text);
  return new ParseError(`${excerpt(text)} is not a role. ${like ? `Did you mean ${like}?` : THE_ROLES}`);
}

/** For a line that is no member, and belongs to none. */
export function noRole(text: string): ParseError {
  const words = wordsOf(text);
  const [only] = words.length === 1 ? words : [];
  if (only && !isAbility(only) && !roleLike(only) && abilityLike(only)) return notAnAbility(only);
  const known = words.find(roleOf);
  const typo = words.slice(0, 4).find((word) => word.length > 3 && !isAbility(word) && roleLike(word));
  if (typo && !known) return notARole(typo);
  const problem = known
    ? `${excerpt(text)} has the role ${excerpt(known)} among other words.`
    : `${excerpt(text)} has no role.`;
  return new ParseError(`${problem} Write a member as ${EXAMPLE}, or remove the line. ${THE_ROLES}`);
}
