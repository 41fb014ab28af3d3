import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Focuses an element that is not normally focusable. Returns whether that worked. */
function focusRegion(region: HTMLElement): boolean {
  if (!region.hasAttribute("tabindex")) region.tabIndex = -1;
  region.focus({ preventScroll: true });
  return document.activeElement === region;
}

/**
 * After a navigation that lost the focus, focuses the new page's heading. The first page loaded is left
 * alone, so that a screen reader starts from its top.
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

/** Registers what to focus when a focused element inside `region` is removed or disabled. */
export function useFocusFallback(region: RefObject<HTMLElement | null>, fallback: () => void): void {
  useEffect(() => {
    if (region.current) fallbacks.set(region.current, fallback);
  }, [region, fallback]);
}

/**
 * Many controls go away or are disabled once pressed. This moves the focus to the nearest ancestor, as a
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
