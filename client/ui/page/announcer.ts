/** Long enough for a screen reader to have taken it up. */
const KEPT_MS = 7_000;

let region: HTMLElement | undefined;

/** Called before there is anything to say, since a region that arrives with its words is often not read. */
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
