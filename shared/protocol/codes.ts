import { plainText } from "../util/text.ts";

/** No vowels, so that a code spells nothing, and nothing that looks like another character. */
export const CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";
export const CODE_LENGTH = 8;

/** Reads a code of that length from what someone typed or pasted: in any letter case, with any punctuation. */
export function parseLetters(typed: string, length: number): string | undefined {
  const code = plainText(typed)
    .replace(/[\s\p{P}\p{S}]/gu, "")
    .toUpperCase();
  return code.length === length && [...code].every((each) => CODE_ALPHABET.includes(each)) ? code : undefined;
}

const LETTERS = String.raw`[a-z\d](?:[\s\p{Pd}]*[a-z\d]){${CODE_LENGTH - 1}}`;
const IN_LINK = new RegExp(String.raw`/t/([a-z\d](?:\p{Pd}?[a-z\d]){${CODE_LENGTH - 1}})(?!-?[a-z\d])`, "iu");
/** No more letters may follow, or the start of a recovery code would pass for a match's. */
const BY_ITSELF = new RegExp(String.raw`^[^\p{L}\p{N}]*(${LETTERS})(?![\s\u2010-\u2013-]*[a-z\d])`, "iu");

/** Finds a match's code, which may also come as a whole link, and with punctuation around it. */
export function parseCode(typed: string): string | undefined {
  const text = plainText(typed);
  const letters = (IN_LINK.exec(text) ?? BY_ITSELF.exec(text))?.[1];
  return letters && parseLetters(letters, CODE_LENGTH);
}

/** In two halves, for reading aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

export function matchPath(code: string): string {
  return `/t/${code}`;
}
