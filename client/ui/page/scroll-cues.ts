import "./scroll-cues.css";

/** Scroll offsets are fractional, and may stop just short of an end. */
const TOLERANCE_PX = 2;

/**
 * Marks each scroll container that overflows, for `scroll-cues.css` to draw arrows on. A phone's
 * scrollbars are hidden at rest, so content that ends at a box's edge would look complete.
 */
export function showScrollCues(): void {
  const boxes = new Set<HTMLElement>();
  const unscanned = new Set<Node>([document.body]);
  const sizes = new ResizeObserver(updateSoon);
  let isDue = false;

  function updateSoon() {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      for (const box of [...unscanned].flatMap(scrollBoxesIn)) {
        boxes.add(box);
        for (const element of [box, ...box.children]) sizes.observe(element);
      }
      unscanned.clear();
      for (const box of boxes) {
        if (box.isConnected) mark(box);
        else boxes.delete(box);
      }
    });
  }

  new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) unscanned.add(node);
    // A hidden tab has no frames, and must not hold on to what has been removed since.
    for (const node of records.flatMap(({ removedNodes }) => [...removedNodes])) {
      if (!node.isConnected) unscanned.delete(node);
    }
    updateSoon();
  }).observe(document.body, { childList: true, subtree: true });
  addEventListener("scroll", updateSoon, { capture: true, passive: true });
  // A media query may have made other boxes scroll.
  addEventListener("resize", () => {
    unscanned.add(document.body);
    updateSoon();
  });
}

function scrollBoxesIn(root: Node): HTMLElement[] {
  if (!(root instanceof HTMLElement)) return [];
  return [root, ...root.querySelectorAll("*")].filter(
    (element): element is HTMLElement => element instanceof HTMLElement && isScrollBox(element),
  );
}

/** Form controls have borders and cues of their own. */
function isScrollBox(element: HTMLElement): boolean {
  return !element.matches("textarea, select") && /auto|scroll/.test(getComputedStyle(element).overflow);
}

function mark(box: HTMLElement): void {
  const cue = isScrollBox(box) ? cueFor(box) : undefined;
  if (cue === undefined) delete box.dataset.more;
  else if (cue !== box.dataset.more) box.dataset.more = cue;
}

/** The axis that scrolls, then the ends that hide something: "y before after". */
function cueFor(box: HTMLElement): string | undefined {
  // Against the outer size, so that the cue's own borders cannot be what makes a box overflow.
  if (box.scrollHeight > box.offsetHeight + TOLERANCE_PX) {
    const range = box.scrollHeight - box.clientHeight;
    // A reversed column counts its offset back from the end.
    const isReversed = getComputedStyle(box).flexDirection === "column-reverse";
    return `y${hiddenEnds(isReversed ? range + box.scrollTop : box.scrollTop, range)}`;
  }
  if (box.scrollWidth > box.offsetWidth + TOLERANCE_PX) {
    return `x${hiddenEnds(box.scrollLeft, box.scrollWidth - box.clientWidth)}`;
  }
  return undefined;
}

function hiddenEnds(offset: number, range: number): string {
  return (offset > TOLERANCE_PX ? " before" : "") + (offset < range - TOLERANCE_PX ? " after" : "");
}
