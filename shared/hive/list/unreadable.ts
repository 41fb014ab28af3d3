/** Why a list cannot be read. It never leaves this folder: `readGangList` turns it into a value. */
export class Unreadable extends Error {
  line?: number;
}

export function attempt<T>(read: () => T): T | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

/** Gives a line's number to any fault that `read` throws. */
export function onLine<T>(line: number, read: () => T): T {
  const result = attempt(read);
  if (result instanceof Unreadable) throw Object.assign(result, { line });
  return result;
}

const LONGEST_EXCERPT = 40;

/** Typed text as a message shows it: short, and with nothing that a terminal would obey. */
export function cited(text: string): string {
  const characters = [...text.trim().replace(/\p{Cc}/gu, " ")];
  return `"${characters.slice(0, LONGEST_EXCERPT).join("")}${characters.length > LONGEST_EXCERPT ? "…" : ""}"`;
}
