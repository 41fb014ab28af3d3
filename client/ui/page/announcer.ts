/** Long enough for a screen reader to queue the text. */
const KEPT_MS = 7_000;

let region: HTMLElement | undefined;

/** Call it early: screen readers often ignore a live region that is inserted along with its text. */
export function mountAnnouncer(): void {
  region ??= Object.assign(document.createElement("div"), {
    className: "announcer visually-hidden",
    ariaLive: "polite",
  });
  if (!region.isConnected) document.body.append(region);
}

/** Has a screen reader say this once, after whatever it is saying. */
export function announce(words: string): void {
  const line = Object.assign(document.createElement("p"), { textContent: words });
  region?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}
