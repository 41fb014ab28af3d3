import type { ComponentChildren } from "preact";
import type { Director } from "../director.ts";
import { DraftCard } from "./draft-card.tsx";
import { UnitCard } from "./unit-card.tsx";
import "./floating.css";

interface FloatingProps {
  readonly director: Director;
}

/** The draft's card or else, on a phone, whose side panel is shut, the card of a unit that was picked. */
export function Floating({ director }: FloatingProps) {
  const { controls } = director;
  const unit = controls.inspected.value;
  if (controls.draft.value) {
    return (
      <InSlot director={director}>
        <DraftCard controls={controls} />
      </InSlot>
    );
  }
  // The dock shows the unit in hand, and its card would cover its targets.
  if (!unit || (controls.acting.value && unit === controls.hand.value?.unit)) return null;
  return (
    <InSlot director={director}>
      <div class="tip picked-card">
        <UnitCard table={controls.session.table.value} unit={unit} />
        <button type="button" class="button" aria-label="Close the card" onClick={() => controls.cancel()}>
          ×
        </button>
      </div>
    </InSlot>
  );
}

function InSlot({ director, children }: FloatingProps & { readonly children: ComponentChildren }) {
  const { x, y, width, height, edge } = director.cardSlot.value;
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
