import { recall, remember } from "../../platform/storage.ts";

/** The tables that were read most recently are kept. */
const MAX_TABLES = 200;

/** Each is `CODE:line`. */
function entries(): string[] {
  return recall("chat-read")?.match(/\S+/g) ?? [];
}

/** The number of the last line of a table's chat that this browser has shown. */
export function lastReadLine(code: string): number {
  const entry = entries().find((each) => each.startsWith(`${code}:`));
  return Number(entry?.split(":")[1]) || 0;
}

export function saveLastReadLine(code: string, line: number): void {
  const others = entries().filter((each) => !each.startsWith(`${code}:`));
  remember("chat-read", [...others, `${code}:${line}`].slice(-MAX_TABLES).join(" "));
}
