/**
 * Puts the focus where a new page begins, if it went with the old one. A page that has only just been
 * loaded is left alone, to be read from its top.
 */
export function catchFocus(): void {
  const { activeElement, body } = document;
  const isLost = activeElement === body || activeElement?.matches(".site-header");
  if (!isLost || !navigator.userActivation?.hasBeenActive) return;
  const start = ["main h1", "main", ".site-header"]
    .map((each) => document.querySelector<HTMLElement>(each))
    .find(Boolean);
  if (!start) return;
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}
