import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, MAX_CELL } from "../../../../../shared/games/horror/content/mission.ts";
import { boundsOf, centreOf, clamp, type Point } from "../../../../board/geometry.ts";

/** The side of a cell, in pixels. At a multiple of `step`, a tile's canvas lies on whole pixels, and stays sharp. */
const CELL = { least: 50, fitted: 175, most: 300, step: 25 };
/** Cells from the plane's edge to the middle of the map, with one to spare. */
const HALF = MAX_CELL + 1.5;

/**
 * The map lies on a plane that scrolls, and that holds every cell there can be. It is fitted to `cells` on opening and
 * on request only, so that no edit moves or rescales it.
 */
export function useViewport(cells: readonly Cell[]) {
  const scroller = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ size: CELL.fitted, centre: { x: 0, y: 0 } });

  function cellsAt({ x, y }: Point): Point {
    const { scrollLeft = 0, scrollTop = 0 } = scroller.current ?? {};
    return { x: (scrollLeft + x) / view.size - HALF, y: (scrollTop + y) / view.size - HALF };
  }

  function fit() {
    const { clientWidth = 0, clientHeight = 0 } = scroller.current ?? {};
    const bounds = boundsOf(cells.map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5, width: 1, height: 1 })));
    // The empty cells around the edge need only show their middles.
    const size = Math.min(clientWidth / (bounds.width + 1.2), clientHeight / (bounds.height + 1.2));
    setView({ size: clamp(size - (size % CELL.step), CELL.least, CELL.fitted), centre: centreOf(bounds) });
  }

  function zoom(steps: number) {
    const { clientWidth = 0, clientHeight = 0 } = scroller.current ?? {};
    setView({
      size: clamp(view.size + steps * CELL.step, CELL.least, CELL.most),
      centre: cellsAt({ x: clientWidth / 2, y: clientHeight / 2 }),
    });
  }

  useLayoutEffect(fit, []);
  useLayoutEffect(() => {
    const { current } = scroller;
    current?.scrollTo(
      (HALF + view.centre.x) * view.size - current.clientWidth / 2,
      (HALF + view.centre.y) * view.size - current.clientHeight / 2,
    );
  }, [view]);

  return { scroller, size: view.size, style: { "--cell": `${view.size}px`, "--half": HALF }, fit, zoom };
}
