import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Gives the focus to a part of the page that is no control, and says whether it took. */
function focusRegion(region: HTMLElement): boolean {
  if (!region.hasAttribute("tabindex")) region.tabIndex = -1;
  region.focus({ preventScroll: true });
  return document.activeElement === region;
}

/**
 * Puts the focus where a new page begins, if it went with the old one. A page that has only just been
 * loaded is left alone, to be read from its top.
 */
export function focusPageStart(): void {
  const { activeElement, body } = document;
  const isLost = activeElement === body || activeElement?.matches(".site-header");
  if (!isLost || !navigator.userActivation?.hasBeenActive) return;
  const start = ["main h1", "main", ".site-header"]
    .map((each) => document.querySelector<HTMLElement>(each))
    .find(Boolean);
  if (start) focusRegion(start);
}

const fallbacks = new WeakMap<HTMLElement, () => void>();

/** Names where the focus goes when it is lost anywhere in that part of the page. */
export function useFocusFallback(region: RefObject<HTMLElement | null>, fallback: () => void): void {
  useEffect(() => {
    if (region.current) fallbacks.set(region.current, fallback);
  }, [region, fallback]);
}

/**
 * Many controls go away or are disabled once pressed. The focus then goes to what stood around them, as a
 * screen reader would otherwise start again from the top of the page.
 */
export function recoverLostFocus(): void {
  const { body } = document;
  const isFocusable = (element: HTMLElement) => element.isConnected && !element.matches(":disabled");
  let path: HTMLElement[] = [];
  body.addEventListener("focusin", (event) => {
    const whole = event.composedPath() as HTMLElement[];
    path = whole.slice(0, whole.indexOf(body));
  });
  new MutationObserver(() => {
    const [focused] = path;
    const { activeElement } = document;
    if (!focused || isFocusable(focused) || (activeElement !== body && activeElement !== focused)) return;
    const ancestors = path.splice(0).filter(isFocusable);
    const fallback = ancestors.map((region) => fallbacks.get(region)).find(Boolean);
    if (fallback) fallback();
    else ancestors.some(focusRegion);
  }).observe(body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}
