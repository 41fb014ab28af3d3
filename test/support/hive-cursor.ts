import { nextStop, stopsOf } from "../../client/games/hive/cursor.ts";
import { layoutOf } from "../../client/games/hive/layout.ts";

const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Gives the fewest arrow keys that take the cursor from `home` to a point, or undefined if none do. */
export function arrowsFrom(table, home, layout = layoutOf(table.ring)) {
  const stops = stopsOf(layout, table);
  const keyOf = ({ x, y }) => `${x.toFixed(3)},${y.toFixed(3)}`;
  const reached = new Map([[keyOf(home), { point: home, arrows: [] }]]);
  for (const { point, arrows } of reached.values()) {
    for (const [arrow, way] of Object.entries(ARROWS)) {
      const next = nextStop(stops, point, way);
      if (!reached.has(keyOf(next))) reached.set(keyOf(next), { point: next, arrows: [...arrows, arrow] });
    }
  }
  return (point) => reached.get(keyOf(point))?.arrows;
}
