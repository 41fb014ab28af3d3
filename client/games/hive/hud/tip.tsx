import { Pin } from "../../../board/pin.tsx";
import type { Director } from "../director.ts";
import { DISTRICT, middleOfDistrict, standsOf } from "../places.ts";
import { spotName } from "../play/labels.ts";
import { Outcome } from "./outcome.tsx";

/** Explains what the mouse or the cursor is on. */
export function Tip({ director: { controls, camera, timeline } }: { readonly director: Director }) {
  const [table, spot, pointed] = [controls.session.table.value, controls.spot.value, controls.pointed.value];
  if (!spot || timeline.playing.value || controls.draft.value) return null;
  const name = spotName(table, spot);
  const middle =
    spot.at === undefined ? standsOf(table).get(spot.unit ?? "") : middleOfDistrict(table.ring, spot.at);
  if (!middle || !(pointed || name)) return null;

  // Clear of the district, on the side that has more room.
  const { y, scale } = camera.view.value;
  const isBelow = y + middle.y * scale < camera.size.value.height / 2;
  const clearance = spot.at === undefined ? 1 : DISTRICT.height / 2 + 0.2;
  return (
    <Pin
      at={{ x: middle.x, y: middle.y + (isBelow ? clearance : -clearance) }}
      side={isBelow ? "below" : "above"}
    >
      <div class="tip" role="tooltip">
        {pointed ? <Outcome table={table} offer={pointed.offer} /> : <p class="tip-title">{name}</p>}
      </div>
    </Pin>
  );
}
