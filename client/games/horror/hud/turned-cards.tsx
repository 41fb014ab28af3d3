import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { inflate } from "../../../board/geometry.ts";
import { toScreen } from "../../../board/viewport/camera.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { iconOf } from "../art/theme.ts";
import type { BoardController } from "../controller.ts";
import type { TurnedCard } from "../controls/cards.ts";
import { squareBounds } from "../layout.ts";
import { CardFace, EFFECT_PICTURES } from "./card-face.tsx";
import { useNotices } from "./notices.ts";
import { emptiestCorner, overlap, useSize } from "./placement.ts";

/** The cards that were last turned over. Presses go through them to the board. */
export function TurnedCards({ controller }: { readonly controller: BoardController }) {
  const cards = useNotices(controller.cards);
  if (cards.length === 0) return null;
  return (
    <InEmptyCorner controller={controller}>
      {cards.map((card) => (
        <Card key={`${card.at} ${card.name}`} card={card} />
      ))}
    </InEmptyCorner>
  );
}

interface CornerProps {
  readonly controller: BoardController;
  readonly children: ComponentChildren;
}

/** Keeps clear of the models, and fades while the player points at what lies under it. */
function InEmptyCorner({ controller: { controls, camera }, children }: CornerProps) {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const [view, spot] = [camera.view.value, controls.spot.value];
  const [table, viewport] = [controls.session.table.value, camera.size.value];
  // It is not placed again on each frame of a pan, or it would hop from corner to corner.
  const place = useMemo(() => {
    const pieces = Object.values(table.models).map((model) => toScreen(squareBounds(model), view));
    return emptiestCorner(size, viewport, pieces);
  }, [size, viewport, table, camera.moving.value]);
  const isInTheWay = spot && overlap(place, toScreen(inflate(squareBounds(spot.square), 0.25), view)) > 0;
  return (
    // `narrate` tells a screen reader the same.
    <div
      class="turned-cards"
      ref={element}
      aria-hidden="true"
      style={{ translate: `${place.x}px ${place.y}px`, opacity: isInTheWay ? 0.1 : 1 }}
    >
      {children}
    </div>
  );
}

function Card({ card: { picture, ...face } }: { readonly card: TurnedCard }) {
  return (
    <CardFace
      {...face}
      picture={<Icon svg={typeof picture === "string" ? EFFECT_PICTURES[picture] : iconOf(picture)} />}
    />
  );
}
