import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, MAX_LAID } from "../../../../../shared/games/horror/content/mission.ts";
import { sameSquare, squareKey } from "../../../../../shared/games/horror/state/geometry.ts";
import type { Tile } from "../../../../../shared/games/horror/state/table.ts";
import { getOwn } from "../../../../../shared/util/collections.ts";
import type { Point } from "../../../../board/geometry.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import { nameOf } from "../draft/names.ts";
import { anchor } from "../draft/paths.ts";
import { FaultCount } from "../faults/fault-marks.tsx";
import { ARROW_KEYS } from "../tiles/arrow-keys.ts";
import { nextPlace } from "../tiles/places.ts";
import { freeCells, layoutOf } from "./layout-edits.ts";
import { faultsOfLaid, mapOf, mapPath } from "./map-actions.ts";
import { describeCell, describeDoors, doorsOf, TilePicture } from "./map-tile.tsx";
import { useViewport } from "./viewport.ts";

/** A press that strays less than this many pixels is a click. */
const DRAG_PX = 8;

interface Drag {
  readonly index: number;
  readonly from: Point;
  /** In pixels. It is absent until the press has become a drag. */
  readonly by?: Point;
}

interface MapBoardProps {
  readonly mission: string;
  /** The cell with the keyboard's cursor. A tile there is the chosen one. */
  readonly cursor: Cell;
  /** Whether the next cell that is pressed is where the chosen tile goes. */
  readonly isMoving: boolean;
  readonly onCursor: (cell: Cell) => void;
  readonly onPress: (cell: Cell) => void;
  readonly onMove: (index: number, cell: Cell) => void;
  readonly onTurn: (index: number) => void;
  readonly onRemove: (index: number) => void;
  readonly onCancel: () => void;
}

const placedAt = ({ x, y }: Cell) => ({ "--x": x, "--y": y });

/** The tiles that are laid before play and the empty cells beside them, as buttons that are one tab stop. */
export function MapBoard({
  mission,
  cursor,
  isMoving,
  onCursor,
  onPress,
  onMove,
  onTurn,
  onRemove,
  onCancel,
}: MapBoardProps) {
  const draft = useDraft();
  const pack = draft.pack.value;
  const map = mapOf(draft, mission);
  const layout = layoutOf(pack, map.layout);
  const taken = map.layout.map(({ cell }) => cell);
  const free = isMoving || map.layout.length < MAX_LAID ? freeCells(map.layout) : [];
  const { scroller, size, style, fit, zoom } = useViewport(taken);
  const [drag, setDrag] = useState<Drag>();
  const hasDragged = useRef(false);
  const takesFocus = useRef(false);
  const chosen = taken.findLastIndex((cell) => sameSquare(cell, cursor));
  const stop = [...taken, ...free].find((cell) => sameSquare(cell, cursor)) ?? taken[0];

  useLayoutEffect(() => {
    if (takesFocus.current) scroller.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    takesFocus.current = false;
  });

  const targetOf = ({ cell }: Tile, by: Point) => ({
    x: cell.x + Math.round(by.x / size),
    y: cell.y + Math.round(by.y / size),
  });

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
    const way = ARROW_KEYS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way && event.shiftKey) onMove(chosen, { x: cursor.x + way.x, y: cursor.y + way.y });
    else if (way) onCursor(nextPlace([...taken, ...free], cursor, way));
    else if (event.key.toLowerCase() === "r") onTurn(chosen);
    else if (event.key === "Delete" || event.key === "Backspace") onRemove(chosen);
    else if (event.key === "Escape" && isMoving) onCancel();
    else return;
    event.preventDefault();
    takesFocus.current = true;
  }

  function dragging(tile: Tile, index: number) {
    return {
      onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
        hasDragged.current = false;
        if (event.button !== 0 || !event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ index, from: { x: event.clientX, y: event.clientY } });
      },
      onPointerMove(event: PointerEvent) {
        if (drag?.index !== index) return;
        const by = { x: event.clientX - drag.from.x, y: event.clientY - drag.from.y };
        if (drag.by || Math.hypot(by.x, by.y) > DRAG_PX) setDrag({ ...drag, by });
      },
      onPointerUp() {
        hasDragged.current = drag?.by !== undefined;
        if (drag?.by) onMove(index, targetOf(tile, drag.by));
        setDrag(undefined);
      },
      onPointerCancel: () => setDrag(undefined),
      // A drag ends in a click, but one from a key has no `detail`.
      onClick: ({ detail }: MouseEvent) => (detail === 0 || !hasDragged.current) && onPress(tile.cell),
    };
  }

  function tileButton(tile: Tile, index: number) {
    const path = [...mapPath(mission), "layout", index];
    const card = getOwn(pack.tiles, tile.card);
    const name = nameOf(pack, "tiles", tile.card);
    const doors = doorsOf(layout, tile, map.pack !== undefined);
    const faults = faultsOfLaid(draft, mission, index);
    const by = drag?.index === index ? drag.by : undefined;
    return (
      <button
        key={index}
        type="button"
        class="map-tile"
        style={{ ...placedAt(tile.cell), translate: by && `${by.x}px ${by.y}px` }}
        tabIndex={tile.cell === stop ? 0 : -1}
        aria-label={`${name}, ${describeCell(tile.cell)}`}
        aria-description={[
          index === 0 ? "The start." : "",
          describeDoors(doors),
          ...faults.map(({ message }) => message),
        ].join(" ")}
        aria-current={index === chosen}
        data-faulty={faults.length > 0}
        data-lifted={by !== undefined}
        onFocus={() => onCursor(tile.cell)}
        {...anchor(path)}
        {...dragging(tile, index)}
      >
        {card && <TilePicture card={card} turns={tile.turns} doors={doors} />}
        <span class="map-tile-name">{name}</span>
        {index === 0 && <span class="map-start">Start</span>}
        <FaultCount count={faults.length} />
      </button>
    );
  }

  const lifted = drag && map.layout[drag.index];
  return (
    <div class="map-board">
      <div ref={scroller} class="map-scroller" style={style}>
        <div
          class="map-plane"
          role="application"
          aria-label="Map"
          aria-describedby="map-keys"
          onKeyDown={onKeyDown}
        >
          {free.map((cell) => (
            <button
              key={squareKey(cell)}
              type="button"
              class="map-cell"
              style={placedAt(cell)}
              tabIndex={cell === stop ? 0 : -1}
              aria-label={isMoving ? `Move to ${describeCell(cell)}` : `Add a tile at ${describeCell(cell)}`}
              onFocus={() => onCursor(cell)}
              onClick={() => onPress(cell)}
            >
              {isMoving ? "Here" : "+"}
            </button>
          ))}
          {lifted && drag.by && <div class="map-target" style={placedAt(targetOf(lifted, drag.by))} />}
          {map.layout.map(tileButton)}
        </div>
      </div>
      <div class="map-zoom">
        <Button data-repeatable aria-label="Zoom out" onClick={() => zoom(-1)}>
          −
        </Button>
        <Button data-repeatable aria-label="Zoom in" onClick={() => zoom(1)}>
          +
        </Button>
        <Button onClick={fit}>Fit</Button>
      </div>
    </div>
  );
}
