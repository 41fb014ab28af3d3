import type { ComponentChildren } from "preact";
import { dangerTo } from "../../../../shared/games/hive/rules/threats.ts";
import { centreOf } from "../../../board/geometry.ts";
import { Pin } from "../../../board/viewport/pings.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import type { BoardController } from "../controller.ts";
import { spotName } from "../controls/labels.ts";
import type { Slot } from "../scene/card-slot.ts";
import { DangerNote } from "./danger.tsx";
import { DraftCard } from "./draft-card.tsx";
import { Outcome } from "./outcome.tsx";
import { UnitCard } from "./unit-card.tsx";
import "./overlays.css";

interface OverlayProps {
  readonly controller: BoardController;
}

/** Explains what the mouse or the cursor is on. */
export function Tip({ controller }: OverlayProps) {
  const { controls, camera, timeline } = controller;
  const [table, spot, pointed] = [controls.session.table.value, controls.spot.value, controls.pointed.value];
  if (!spot || timeline.playing.value || controls.draft.value) return null;
  const name = spotName(table, spot);
  const area = controller.areaOf(spot);
  if (!area || !(pointed || name)) return null;

  const tip = (
    <div class="tip" role="tooltip">
      {pointed ? (
        <Outcome table={table} offer={pointed.offer} />
      ) : (
        <>
          <p class="tip-title">{name}</p>
          <DangerNote danger={dangerTo(table, spot.unit)} />
        </>
      )}
    </div>
  );
  if (controller.tipSlot.value) return <InSlot slot={controller.tipSlot.value}>{tip}</InSlot>;

  // Clear of the area, on the side that has more room.
  const [{ y, scale }, middle] = [camera.view.value, centreOf(area)];
  const isBelow = y + middle.y * scale < camera.size.value.height / 2;
  return (
    <Pin at={{ x: middle.x, y: isBelow ? area.y + area.height : area.y }} side={isBelow ? "below" : "above"}>
      {tip}
    </Pin>
  );
}

/** The draft's card or else, on a phone, whose side panel is shut, the card of a unit that was picked. */
export function FloatingCard({ controller }: OverlayProps) {
  const { controls } = controller;
  const unit = controls.inspected.value;
  if (controls.draft.value) {
    return (
      <InSlot slot={controller.cardSlot.value}>
        <DraftCard controls={controls} />
      </InSlot>
    );
  }
  // The dock shows the active unit, and its card would cover its targets.
  if (!unit || (controls.acting.value && unit === controls.actor.value?.unit)) return null;
  return (
    <InSlot slot={controller.cardSlot.value}>
      <div class="tip picked-card">
        <UnitCard table={controls.session.table.value} unit={unit} />
        <Button aria-label="Close the card" onClick={() => controls.cancel()}>
          ×
        </Button>
      </div>
    </InSlot>
  );
}

function InSlot({ slot, children }: { readonly slot: Slot; readonly children: ComponentChildren }) {
  const { x, y, width, height, edge } = slot;
  return (
    <div
      class="card-slot"
      data-edge={edge}
      style={`left:${x}px;top:${y}px;width:${width}px;height:${height}px`}
    >
      {children}
    </div>
  );
}
