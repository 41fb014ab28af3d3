import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { isMonster, isShape, modelAt, monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import {
  boundsOf,
  centreOf,
  clamp,
  inflate,
  type Point,
  type Rect,
  type Size,
} from "../../../board/geometry.ts";
import { type Camera, toScreen } from "../../../board/viewport/camera.ts";
import { DiceRow } from "../../../ui/display/dice.tsx";
import { RefusalText } from "../../../ui/display/rule-link.tsx";
import type { BoardController } from "../controller.ts";
import { omenOn } from "../controls/labels.ts";
import { type Chance, type Offer, percent } from "../controls/offer.ts";
import { traitOf } from "../controls/traits.ts";
import { edgeCentre, squareBounds } from "../layout.ts";

interface OfferCardProps {
  readonly offer: Offer;
  readonly armed: boolean;
  readonly children?: ComponentChildren;
}

/** What an offer would do, cost and risk; or why it cannot be taken. */
function OfferCard({ offer, armed, children }: OfferCardProps) {
  return (
    <div class="tip" role="tooltip">
      <p class="tip-title">
        {offer.label}
        {!offer.refusal && offer.ap > 0 && <span class="cost">{offer.ap} AP</span>}
        {offer.threat !== undefined && <span class="cost">{offer.threat} Threat</span>}
        {offer.dread && <span class="cost cost-dread">+{offer.dread} Dread</span>}
      </p>
      {offer.refusal && (
        <p class="warning">
          <RefusalText refusal={offer.refusal} />
        </p>
      )}
      {offer.detail && <p class="soft">{offer.detail}</p>}
      {offer.odds && <Odds odds={offer.odds} />}
      {offer.warning && <p class="warning">{offer.warning}</p>}
      {children}
      {armed && <p class="tip-confirm">Tap again to do it</p>}
    </div>
  );
}

function Odds({ odds }: { readonly odds: readonly Chance[] }) {
  return (
    <div class="odds">
      <div class="odds-bar">
        {odds.map(({ outcome, chance, tone }) => (
          <i key={outcome} data-tone={tone} style={{ flexGrow: chance }} />
        ))}
      </div>
      <p>
        {odds.map(({ outcome, chance, tone }) => (
          <span key={outcome} data-tone={tone}>
            {outcome} <b>{percent(chance)}</b>
          </span>
        ))}
      </p>
    </div>
  );
}

/** In pixels, between a tip and the viewport's edge. */
const MARGIN = 8;

/**
 * The top left corner for a tip beside `target`, on the first side where it fits in the viewport. Where it
 * fits on none, it goes where least of it is cut off. It never covers the target.
 */
export function placeTip(tip: Size, target: Rect, viewport: Size, prefersBelow: boolean): Point {
  const middle = centreOf(target);
  const x = clamp(middle.x - tip.width / 2, MARGIN, viewport.width - tip.width - MARGIN);
  const y = clamp(middle.y - tip.height / 2, MARGIN, viewport.height - tip.height - MARGIN);
  const above = { x, y: target.y - tip.height };
  const below = { x, y: target.y + target.height };
  const beside = [
    { x: target.x + target.width, y },
    { x: target.x - tip.width, y },
  ];
  const visible = (start: number, length: number, room: number) =>
    Math.max(0, Math.min(start + length, room) - Math.max(start, 0));
  const areaShown = (at: Point) =>
    Math.round(visible(at.x, tip.width, viewport.width) * visible(at.y, tip.height, viewport.height));
  return [...(prefersBelow ? [below, above] : [above, below]), ...beside].reduce((best, each) =>
    areaShown(each) > areaShown(best) ? each : best,
  );
}

interface OverlayProps {
  readonly controller: BoardController;
}

/** In squares, around what a tip is about. In Turn mode that takes in the arrows. */
const TIP_CLEARANCE = { usual: 0.12, turning: 1 };

export function DiceTray({ controller }: OverlayProps) {
  const roll = controller.roll.value;
  if (!roll?.dice) return null;
  // It might lie over the spot that waits for a second tap. Unmounting it would replay the roll afterwards.
  const visibility = controller.controls.armed.value ? "hidden" : undefined;
  // A new key for each roll starts its animation again.
  return (
    <div class="tip tray" key={roll} style={{ visibility }}>
      <DiceRow dice={roll.dice} />
      <div>
        <p data-tone={roll.tone}>{roll.text}</p>
        <p class="soft">{roll.sum}</p>
      </div>
    </div>
  );
}

/** Explains the button or the square that the player is on. */
export function Tip({ controller: { controls, camera } }: OverlayProps) {
  const highlighted = controls.highlighted.value;
  if (highlighted?.detail || highlighted?.odds || highlighted?.refusal || highlighted?.warning) {
    return (
      <div class="tip-corner">
        <OfferCard offer={highlighted} armed={false} />
      </div>
    );
  }

  const [table, spot, offer] = [controls.session.table.value, controls.spot.value, controls.pointed.value];
  const model = spot && !controls.turning.value && modelAt(table, spot.square);
  const name = spot && (model ? nameOf(table, model.id) : omenOn(table, spot.square));
  if (!spot || controls.isWatching.value || !(offer || name)) return null;

  const mover = controls.mover.value;
  const at = spot.door ? edgeCentre(spot.door) : spot.square;
  const pointedArea = inflate(squareBounds(at), TIP_CLEARANCE.usual);
  const target =
    mover && controls.turning.value
      ? boundsOf([pointedArea, inflate(squareBounds(mover), TIP_CLEARANCE.turning)])
      : pointedArea;
  const trait = model && isMonster(model) && traitOf(monsterProfile(table, model.kind));
  // The far side from the acting model leaves the path or the shot in view.
  return (
    <Beside camera={camera} target={target} prefersBelow={at.y > (mover ?? at).y}>
      {offer ? (
        <OfferCard offer={offer} armed={controls.armed.value}>
          {trait && !isShape(table, model) && <p class="soft">{trait.text}.</p>}
          {(offer.aim || model) && <p class="tip-hint soft">Right-click for its card</p>}
        </OfferCard>
      ) : (
        <p class="tip tip-title">{name}</p>
      )}
    </Beside>
  );
}

interface BesideProps {
  readonly camera: Camera;
  /** In board units. */
  readonly target: Rect;
  readonly prefersBelow: boolean;
  readonly children: ComponentChildren;
}

/** Measures its children before they are painted, and puts them clear of the target. */
function Beside({ camera, target, prefersBelow, children }: BesideProps) {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const { offsetWidth: width = 0, offsetHeight: height = 0 } = element.current ?? {};
    if (width !== size.width || height !== size.height) setSize({ width, height });
  });
  const corner = placeTip(size, toScreen(target, camera.view.value), camera.size.value, prefersBelow);
  return (
    <div class="tip-beside" ref={element} style={{ translate: `${corner.x}px ${corner.y}px` }}>
      {children}
    </div>
  );
}
