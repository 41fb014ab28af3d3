import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import {
  type Edge,
  type Square,
  sameSquare,
  squareKey,
} from "../../../../../shared/games/horror/state/geometry.ts";
import { planFaults } from "../../../../../shared/games/horror/validation/plan.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { DrawingCanvas } from "../../../../board/canvas/drawing-canvas.tsx";
import type { Point } from "../../../../board/geometry.ts";
import { announce } from "../../../../ui/page/announcer.ts";
import { propLibrary } from "../../art/rooms/props/load.ts";
import { edgeCentre } from "../../layout.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import { ARROW_KEYS } from "./arrow-keys.ts";
import { BRUSHES, type Brush, stroked, type Trail } from "./brushes.ts";
import { describePlace } from "./place-words.ts";
import { isSquare, isUpright, LAST, MIDDLE, nearestOf, nextPlace, type Place } from "./places.ts";
import { TILE_BOUNDS, tileDrawing } from "./tile-drawing.ts";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
const EDGE_WIDTH = 0.32;
const VIEW_BOX = [TILE_BOUNDS.x, TILE_BOUNDS.y, TILE_BOUNDS.width, TILE_BOUNDS.height].join(" ");

/** Some floors have a pattern that is easily taken for the squares. */
const GRID = times(LAST, (line) => `M${line + 0.5} -0.4V${LAST + 0.4}M-0.4 ${line + 0.5}H${LAST + 0.4}`).join(
  "",
);

const placeOf = (part: Square | Edge): Place => ("side" in part ? edgeCentre(part) : part);

function pointOf({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return {
    x: TILE_BOUNDS.x + (TILE_BOUNDS.width * (clientX - left)) / width,
    y: TILE_BOUNDS.y + (TILE_BOUNDS.height * (clientY - top)) / height,
  };
}

function Outline({ place }: { readonly place: Place }) {
  const [width, height] = isSquare(place)
    ? [0.92, 0.92]
    : isUpright(place)
      ? [EDGE_WIDTH, 1]
      : [1, EDGE_WIDTH];
  return <rect x={place.x - width / 2} y={place.y - height / 2} width={width} height={height} rx={0.08} />;
}

interface Stroke {
  readonly brush: Brush;
  readonly trail: Trail;
}

interface EaselProps {
  readonly tile: TileCard;
  readonly brush: Brush;
  /** What this brush does, shown while nothing is pointed at. */
  readonly help: string;
  /** Once for each stroke, as it ends. */
  readonly onPaint: (tile: TileCard) => void;
}

/** The tile that is being painted. A stroke is only previewed until it ends, so Escape or a lost pointer drops it. */
export function Easel({ tile, brush, help, onPaint }: EaselProps) {
  const id = useId();
  const [stroke, setStroke] = useState<Stroke>();
  const [hover, setHover] = useState<Point>();
  const [lastStop, setStop] = useState(MIDDLE);
  const [hasCursor, setHasCursor] = useState(false);
  const cursor = nearestOf(brush.stops, lastStop);

  const covered = stroke?.brush.placesOf(stroke.trail, tile);
  const shown = useMemo(
    () => (stroke ? stroked(tile, stroke.brush, stroke.trail) : tile),
    [tile, covered?.map(squareKey).join(" ")],
  );
  const drawing = useMemo(() => tileDrawing(shown), [shown, propLibrary.value]);
  const faults = useMemo(() => [...planFaults(shown.plan)], [shown]);
  const aimed = covered ?? (hover ? brush.placesOf([hover], tile) : hasCursor ? [cursor] : []);
  const pointedAt = aimed.at(-1);

  function speak(about: TileCard, place: Place) {
    const concerns = ({ parts }: { readonly parts?: readonly Square[] }) =>
      parts?.some((part) => sameSquare(placeOf(part), place)) ?? true;
    const messages = [...planFaults(about.plan)].filter(concerns).map(({ message }) => message);
    announce([describePlace(about, place), ...messages].join(" "));
  }

  function finish({ brush: used, trail }: Stroke): TileCard {
    const painted = stroked(tile, used, trail);
    setStroke(undefined);
    if (painted !== tile) onPaint(painted);
    return painted;
  }

  function press(event: TargetedPointerEvent<HTMLElement>) {
    setHasCursor(false);
    if (!event.isPrimary || event.button === MIDDLE_BUTTON) return setStroke(undefined);
    event.currentTarget.setPointerCapture(event.pointerId);
    setStroke({ brush: event.button === RIGHT_BUTTON ? BRUSHES.erase : brush, trail: [pointOf(event)] });
  }

  function drag(event: TargetedPointerEvent<HTMLElement>) {
    const point = pointOf(event);
    setHover(event.pointerType === "touch" ? undefined : point);
    if (event.buttons > 0) setStroke((old) => old && { ...old, trail: [...old.trail, point] });
  }

  function moveCursor(way: Point, isDragging: boolean) {
    const next = nextPlace(brush.stops, cursor, way);
    setStop(next);
    if (isDragging) setStroke({ brush, trail: [...(stroke?.trail ?? [cursor]), next] });
    speak(tile, next);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
    const { key } = event;
    const way = ARROW_KEYS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) moveCursor(way, event.shiftKey);
    else if (key === "Enter" || key === " ") {
      // A wall's cursor crosses squares on its way from edge to edge.
      const isPaintable = brush.placesOf([cursor], tile).some((place) => sameSquare(place, cursor));
      if (isPaintable) speak(finish({ brush, trail: [cursor] }), cursor);
      else announce("Move to an edge first.");
    } else if (key === "Delete" || key === "Backspace")
      speak(finish({ brush: BRUSHES.erase, trail: [cursor] }), cursor);
    else if (key === "Escape" && stroke) setStroke(undefined);
    else return;
    event.preventDefault();
    setHover(undefined);
    setHasCursor(true);
  }

  return (
    <div class="easel">
      <div
        class="easel-tile"
        role="application"
        aria-label="Tile"
        aria-describedby={id}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it has a cursor, which the keys move
        tabIndex={0}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={() => stroke && finish(stroke)}
        onPointerCancel={() => setStroke(undefined)}
        onPointerLeave={() => setHover(undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === "Shift" && hasCursor && stroke && speak(finish(stroke), cursor)}
        onFocus={({ currentTarget }) => setHasCursor(currentTarget.matches(":focus-visible"))}
        onBlur={() => {
          setHasCursor(false);
          setStroke(undefined);
        }}
      >
        <DrawingCanvas drawing={drawing} />
        <svg viewBox={VIEW_BOX} aria-hidden="true">
          <path class="easel-grid" d={GRID} />
          {faults
            .flatMap(({ parts = [] }) => parts.map(placeOf))
            .map((place) => (
              <g key={squareKey(place)} class="easel-fault">
                <Outline place={place} />
                <text x={place.x} y={place.y}>
                  !
                </text>
              </g>
            ))}
          <g class="easel-aim">
            {aimed.map((place) => (
              <Outline key={squareKey(place)} place={place} />
            ))}
          </g>
        </svg>
      </div>
      <div class="easel-notes">
        <FaultMessages faults={faults} />
        <p class="hint">{pointedAt ? describePlace(shown, pointedAt) : help}</p>
        <p id={id} class={hasCursor ? "hint" : "visually-hidden"}>
          Arrow keys move, Enter paints, Shift with the arrows drags, and Delete erases.
        </p>
      </div>
    </div>
  );
}
