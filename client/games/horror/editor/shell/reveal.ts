import { useEffect } from "preact/hooks";
import type { Path } from "../../../../../shared/util/paths.ts";
import type { Draft } from "../draft/draft.ts";
import { pathKey } from "../draft/paths.ts";

const CONTROLS = ":is(input, select, textarea, button, summary, [tabindex]):not(:disabled)";
const FLASH = { outline: ["3px solid #f2b84b", "3px solid transparent"], outlineOffset: ["3px", "3px"] };
const FLASH_MS = 1_200;

function nearestAnchor(path: Path): HTMLElement | undefined {
  if (path.length === 0) return undefined;
  const found = document.querySelector<HTMLElement>(`[data-path="${CSS.escape(pathKey(path))}"]`);
  return found ?? nearestAnchor(path.slice(0, -1));
}

function reveal(element: HTMLElement, takesFocus: boolean): void {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  const { top, bottom, height } = element.getBoundingClientRect();
  const pane = (element.closest("main") ?? document.body).getBoundingClientRect();
  if (top < pane.top || bottom > pane.bottom)
    element.scrollIntoView({ block: height < pane.height ? "center" : "start" });
  element.animate(FLASH, { duration: FLASH_MS, easing: "ease-in" });
  if (!takesFocus) return;
  // A field's own control comes before the buttons that move or remove it.
  const control = element.matches(CONTROLS)
    ? element
    : (element.querySelector<HTMLElement>("input, select, textarea") ??
      element.querySelector<HTMLElement>(CONTROLS));
  control?.focus({ preventScroll: true });
}

/** Shows the field that `draft.goTo` asked for, once its section has had a frame in which to unfold it. */
export function useReveal(draft: Draft): void {
  const target = draft.target.value;
  useEffect(() => {
    if (!target) return;
    const frame = requestAnimationFrame(() => {
      const element = nearestAnchor(target.path);
      if (element) reveal(element, target.takesFocus);
    });
    return () => cancelAnimationFrame(frame);
  }, [target]);
}
