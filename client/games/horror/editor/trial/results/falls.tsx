import { useCallback, useMemo } from "preact/hooks";
import type { Content } from "../../../../../../shared/games/horror/content/content.ts";
import { squareKey } from "../../../../../../shared/games/horror/state/geometry.ts";
import { pluralize } from "../../../../../../shared/util/text.ts";
import { DrawingCanvas } from "../../../../../board/canvas/drawing-canvas.tsx";
import { useSettled } from "../../../../../ui/hooks.ts";
import { nameOf } from "../../draft/names.ts";
import type { Fall } from "../bots/report.ts";
import type { Run } from "../bots/run.ts";
import { CountTable } from "./charts.tsx";
import { boundsOfRooms, floorOf, heatSprites, roomsOf } from "./heat-map.ts";
import { countsOf } from "./summary.ts";

/** The table has the rest. */
const MAX_DRAWN_ROOMS = 12;

interface FallsProps {
  readonly run: Run;
  readonly falls: readonly Fall[];
  readonly previous: readonly Fall[] | undefined;
}

const byCard = (falls: readonly Fall[]) => countsOf(falls.map(({ card }) => card));

export function Falls({ run, falls, previous }: FallsProps) {
  const { pack, content } = run.plan;
  const roomName = (card: string) => nameOf(pack, "tiles", card);
  const inLayout = falls.filter(({ isDrawn }) => !isDrawn);
  const inDrawn = falls.filter(({ isDrawn }) => isDrawn);
  const drawnRooms = [...byCard(inDrawn)].sort(([a, few], [b, many]) => many - few || a.localeCompare(b));
  const most = Math.max(
    0,
    ...countsOf(falls.map((fall) => `${fall.isDrawn && fall.card} ${squareKey(fall)}`)).values(),
  );
  const shared = { content, most };
  const { layout } = content.mission.map;
  const [onlyRoom] = layout.length === 1 ? layout : [];
  const laidOut = (
    <HeatMap
      {...shared}
      name={onlyRoom ? `${roomName(onlyRoom.card)}, the start` : "The map"}
      falls={inLayout}
    />
  );
  return (
    <section class="panel results-falls" aria-labelledby="results-falls">
      <h3 id="results-falls" class="eyebrow">
        Where they fell
      </h3>
      <p class="soft">
        {falls.length > 0
          ? `Survivors went down or died ${pluralize(falls.length, "time")}. A number counts the falls on its square, and the brightest have the most.`
          : "No survivor went down or died."}
        {inDrawn.length > 0 && " A drawn tile is shown as it is painted, however it was laid."}
      </p>
      {falls.length > 0 && (
        <div class="heat-maps">
          {!onlyRoom && laidOut}
          <div class="heat-rooms">
            {drawnRooms.slice(0, MAX_DRAWN_ROOMS).map(([card]) => (
              <HeatMap
                key={card}
                {...shared}
                card={card}
                name={roomName(card)}
                falls={inDrawn.filter((fall) => fall.card === card)}
              />
            ))}
            {onlyRoom && inLayout.length > 0 && laidOut}
          </div>
        </div>
      )}
      <CountTable
        heading="Room"
        counts={byCard(falls)}
        previous={previous && byCard(previous)}
        nameOf={roomName}
      />
    </section>
  );
}

interface HeatMapProps {
  readonly content: Content;
  /** Undefined for the mission's layout. */
  readonly card?: string;
  readonly name: string;
  readonly falls: readonly Fall[];
  readonly most: number;
}

/** Rooms are slow to paint, so they have a canvas of their own, under the one that changes with each match. */
function HeatMap({ content, card, name, falls, most }: HeatMapProps) {
  const rooms = useMemo(() => roomsOf(content, card), [content, card]);
  const settled = useSettled(useCallback(() => floorOf(rooms), [rooms]));
  const { floor, names } = settled?.status === "fulfilled" ? settled.value : {};
  const heat = useMemo(
    () => ({ bounds: boundsOfRooms(rooms), sprites: [...heatSprites(falls, most), ...(names ?? [])] }),
    [rooms, names, falls.length, most],
  );
  const { width, height } = heat.bounds;
  return (
    <figure class="heat-map">
      <div class="heat-layers" aria-hidden="true" style={{ "--width": width, "--height": height }}>
        {floor && <DrawingCanvas drawing={floor} />}
        <DrawingCanvas drawing={heat} />
      </div>
      <figcaption>
        {name} <span class="soft">{pluralize(falls.length, "fall")}</span>
      </figcaption>
    </figure>
  );
}
