/** Long enough for a screen reader to have taken it up. */
const KEPT_MS = 7_000;

/** Has a screen reader say this once, after whatever it is saying. */
export function announce(words: string): void {
  const line = Object.assign(document.createElement("p"), { textContent: words });
  // The region is in index.html, since one that arrives with its words is often not read.
  document.getElementById("announcer")?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}
