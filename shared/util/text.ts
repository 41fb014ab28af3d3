export function pluralize(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

const AND = new Intl.ListFormat("en-GB");

/** "a, b and c". */
export function formatList(things: readonly string[]): string {
  return AND.format(things);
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
