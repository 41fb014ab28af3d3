import { signal } from "@preact/signals";

/** How far the server's clock is ahead of this device's, which may be set wrongly. */
const offsetMs = signal(0);

/**
 * Takes a reading of the server's clock that is up to `maxAgeMs` old. The estimate moves only as far as the reading
 * proves it wrong, so a slow answer does not make a countdown jump.
 */
export function setServerTime(now: number, maxAgeMs = 0): void {
  const least = now - Date.now();
  offsetMs.value = Math.min(Math.max(offsetMs.peek(), least), least + maxAgeMs);
}

/** The present, for anything that is compared with a time from the server. */
export function serverTime(): number {
  return Date.now() + offsetMs.value;
}

const STEP_CHECK_MS = 1_000;

/** Calls `onStep` when this device's clock is set, which makes `serverTime` wrong. Returns a function that stops it. */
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
