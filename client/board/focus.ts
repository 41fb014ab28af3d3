import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

function findBoard(): HTMLElement | null {
  return document.querySelector(".viewport-canvas, .viewport-text");
}

export function focusBoard(): void {
  findBoard()?.focus();
}

/** Even if it has the focus already, its cursor goes home and its text goes back to the top. */
export function focusBoardAfresh(): void {
  const board = findBoard();
  board?.blur();
  board?.focus();
  board?.scrollTo(0, 0);
}

/** Most buttons go away once pressed. The focus then goes to the board, and not to the top of the page. */
export function useKeptFocus(around: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const hud = around.current;
    if (!hud) return;
    let focused: EventTarget | null = null;
    const note = ({ target }: Event) => {
      focused = target;
    };
    const observer = new MutationObserver(() => {
      const isGone = focused instanceof Node && !focused.isConnected;
      if (isGone && document.activeElement === document.body) focusBoardAfresh();
    });
    hud.addEventListener("focusin", note);
    observer.observe(hud, { childList: true, subtree: true });
    return () => {
      hud.removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, [around]);
}
