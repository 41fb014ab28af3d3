import { signal } from "@preact/signals";

/** How far the server's clock is ahead of this device's, which may be set wrongly. */
const lead = signal(0);

export function setServerTime(now: number): void {
  lead.value = now - Date.now();
}

export function serverTime(): number {
  return Date.now() + lead.value;
}

const STEP_CHECK_MS = 1_000;

/** Calls `onStep` when this device's clock is set, which makes `serverTime` wrong. Returns the way to stop. */
export function watchDeviceClock(onStep: () => void): () => void {
  const read = () => Date.now() - performance.now();
  let offset = read();
  const timer = setInterval(() => {
    const before = offset;
    offset = read();
    if (Math.abs(offset - before) > STEP_CHECK_MS) onStep();
  }, STEP_CHECK_MS);
  return () => clearInterval(timer);
}
