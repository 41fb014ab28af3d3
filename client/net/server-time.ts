import { signal } from "@preact/signals";

/** How far the server's clock is ahead of this device's, which may be set wrongly. */
const lead = signal(0);

export function setServerTime(now: number): void {
  lead.value = now - Date.now();
}

export function serverTime(): number {
  return Date.now() + lead.value;
}
