import { modelAt, nameOf } from "../../../shared/horror/models.ts";
import { Pin } from "../../board/pin.tsx";
import { DiceRow } from "../../ui/dice.tsx";

import type { Director } from "../director.ts";
import { middleOfEdge } from "../places.ts";
import { OfferCard } from "./offer-card.tsx";

interface OverlayProps {
  readonly director: Director;
}

/** How far from the middle of its square a tip begins. */
const TIP_CLEARANCE = 0.62;
/** The most pixels that a tip takes up. */
const TIP_HEIGHT = { plain: 70, withOdds: 150 };

export function DiceTray({ director }: OverlayProps) {
  const roll = director.roll.value;
  if (!roll?.dice) return null;
  // A new key for each roll starts its animation again.
  return (
    <div class="tip tray" key={roll}>
      <DiceRow dice={roll.dice} />
      <div>
        <p data-tone={roll.tone}>{roll.text}</p>
        <p class="soft">{roll.sum}</p>
      </div>
    </div>
  );
}

/** Explains the button or the square that the player is on. */
export function Tip({ director: { controls, camera, timeline } }: OverlayProps) {
  const considered = controls.considered.value;
  const worthSaying = considered?.detail || considered?.odds || considered?.refusal;
  // Beside its arrow, a tip would hide the other arrows.
  const cornered = worthSaying ? considered : controls.turning.value && controls.pointed.value;
  if (cornered) {
    return (
      <div class="tip-corner">
        <OfferCard offer={cornered} armed={controls.armed.value} />
      </div>
    );
  }
  if (controls.turning.value) return null;

  const [table, spot, offer] = [controls.session.table.value, controls.spot.value, controls.pointed.value];
  const model = spot && modelAt(table, spot.square);
  if (!spot || timeline.playing.value || !(offer || model)) return null;

  // The tip goes on the far side from the acting model, to leave the path or the shot in view.
  const { x, y } = spot.door ? middleOfEdge(spot.door) : spot.square;
  const view = camera.view.value;
  // A tip that nearly fits is nudged inside, which hides less than moving it across the path.
  const needed = (offer?.odds ? TIP_HEIGHT.withOdds : TIP_HEIGHT.plain) + (TIP_CLEARANCE * view.scale) / 3;
  const roomAbove = view.y + y * view.scale;
  const prefersBelow =
    y > (table.models[table.turn?.model ?? ""]?.y ?? y) && camera.size.value.height - roomAbove > needed;
  const isBelow = prefersBelow || roomAbove < needed;
  return (
    <Pin at={{ x, y: y + (isBelow ? TIP_CLEARANCE : -TIP_CLEARANCE) }} side={isBelow ? "below" : "above"}>
      {offer ? (
        <OfferCard offer={offer} armed={controls.armed.value}>
          {offer.aim && <p class="tip-hint soft">Right-click for its card</p>}
        </OfferCard>
      ) : (
        <p class="tip tip-title">{model && nameOf(table, model.id)}</p>
      )}
    </Pin>
  );
}
