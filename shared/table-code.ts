/** No vowels, so that a code spells nothing, and nothing that looks like another character. */
export const CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Finds the code in what someone typed or pasted: any letter case, spaces, dashes, or a whole link. */
export function readCode(typed: string): string | undefined {
  const text = typed.normalize("NFKC");
  const linked = /\/t\/([\w-]+)/i.exec(text)?.[1];
  const code = (linked ?? text).replace(/[\s\p{Pd}\p{Cf}]/gu, "").toUpperCase();
  return CODE.test(code) ? code : undefined;
}

/** In two halves, for reading aloud. */
export function showCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

export function tablePath(code: string): string {
  return `/t/${code}`;
}
