export function pluralize(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

const AND = new Intl.ListFormat("en-GB");

/** "a, b and c". */
export function formatList(things: readonly string[]): string {
  return AND.format(things);
}

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** "a, b or c". */
export function formatChoices(things: readonly string[]): string {
  return OR.format(things);
}

/** Control characters, line separators, lone surrogates, bidirectional overrides and zero-width spaces. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\u200b\u2060\ufeff]/gu;
export const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

const EXCERPT_LENGTH = 40;

/** The start of a stranger's text, fit for a message or a terminal. */
export function excerpt(text: string): string {
  const start = text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
  return start.replace(UNPRINTABLE, "\ufffd");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Normalizes a pasted link or code: decodes percent escapes and full-width forms, and drops invisible characters. */
export function plainText(pasted: string): string {
  return pasted
    .replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
      try {
        return decodeURIComponent(escapes);
      } catch {
        return " ";
      }
    })
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");
}

/**
 * The base64url token that follows `prefix`. Its alphabet includes `-` and `_`, so only its known length
 * tells those from a dash or from Markdown's emphasis.
 */
export function tokenAfter(prefix: string, bytes: number, pasted: string): string | undefined {
  const length = Math.ceil((bytes * 8) / 6);
  const pattern = new RegExp(`${prefix}(?:([\\w-]{${length}})[_-]*(?![\\w-])|([\\w-]*))`);
  const found = pattern.exec(plainText(pasted));
  return found?.[1] ?? found?.[2];
}
