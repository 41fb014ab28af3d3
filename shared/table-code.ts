/** No vowels, so that a code spells nothing, and nothing that looks like another character. */
export const CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";
export const CODE_LENGTH = 8;

/** Reads a code of that length from what someone typed or pasted: any letter case, spaces or dashes. */
export function readLetters(typed: string, length: number): string | undefined {
  const code = typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .toUpperCase();
  return code.length === length && [...code].every((each) => CODE_ALPHABET.includes(each)) ? code : undefined;
}

/** Finds a table's code, which may also come as a whole link. */
export function readCode(typed: string): string | undefined {
  const linked = /\/t\/([\w-]+)/i.exec(typed.normalize("NFKC"))?.[1];
  return readLetters(linked ?? typed, CODE_LENGTH);
}

/** In two halves, for reading aloud. */
export function showCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

export function tablePath(code: string): string {
  return `/t/${code}`;
}
