import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Gives the focus to a part of the page that is no control, and says whether it took. */
function focusPart(part: HTMLElement): boolean {
  if (!part.hasAttribute("tabindex")) part.tabIndex = -1;
  part.focus({ preventScroll: true });
  return document.activeElement === part;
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
  if (start) focusPart(start);
}

const homes = new WeakMap<HTMLElement, () => void>();

/** Names where the focus goes when it is lost anywhere in that part of the page. */
export function useFocusFallback(part: RefObject<HTMLElement | null>, goHome: () => void): void {
  useEffect(() => {
    if (part.current) homes.set(part.current, goHome);
  }, [part, goHome]);
}

/**
 * Many controls go away or are disabled once pressed. The focus then goes to what stood around them, as a
 * screen reader would otherwise start again from the top of the page.
 */
export function recoverLostFocus(): void {
  const { body } = document;
  const isThere = (element: HTMLElement) => element.isConnected && !element.matches(":disabled");
  let path: HTMLElement[] = [];
  body.addEventListener("focusin", (event) => {
    const whole = event.composedPath() as HTMLElement[];
    path = whole.slice(0, whole.indexOf(body));
  });
  new MutationObserver(() => {
    const [focused] = path;
    const { activeElement } = document;
    if (!focused || isThere(focused) || (activeElement !== body && activeElement !== focused)) return;
    const around = path.splice(0).filter(isThere);
    const goHome = around.map((part) => homes.get(part)).find(Boolean);
    if (goHome) goHome();
    else around.some(focusPart);
  }).observe(body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}
