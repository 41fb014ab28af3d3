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

/** Typed text as a message shows it: 40 characters at most, and nothing that a terminal would obey. */
export function cited(text: string): string {
  const printable = text.trim().replace(/\p{Cc}/gu, " ");
  return `"${printable.replace(/^(.{40}).+/su, "$1…")}"`;
}
