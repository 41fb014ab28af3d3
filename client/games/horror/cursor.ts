import { centreOf, type Point } from "../../board/geometry.ts";
import type { Cursor } from "../../board/viewport/gestures.ts";
import type { Controls } from "./controls/controls.ts";
import { hordeFocus } from "./controls/horde.ts";
import { describeSquare, notesOn } from "./controls/labels.ts";
import { sentences } from "./controls/offer.ts";
import { dangerOf, hasOutlook, intentionLine } from "./controls/outlook.ts";
import { boardBounds, cellBounds } from "./layout.ts";

/** The keyboard goes from square to square. The one behind a shut door stands for that door. */
export function cursorOf(controls: Controls): Cursor {
  const { table } = controls.session;
  return {
    home() {
      const { drawn } = table.peek();
      if (drawn && drawn.model === controls.mover.peek()?.id) return centreOf(cellBounds(drawn.cell));
      const { x, y } =
        hordeFocus(controls.hordeActor.peek()) ??
        controls.selected.peek() ??
        centreOf(cellBounds({ x: 0, y: 0 }));
      return { x, y };
    },
    move(from, way) {
      const to = { x: from.x + way.x, y: from.y + way.y };
      const { x, y, width, height } = boardBounds(table.peek());
      return to.x > x && to.x < x + width && to.y > y && to.y < y + height ? to : from;
    },
    describe(point: Point) {
      const offer = controls.pointed.value;
      const cost = offer && !offer.refusal && offer.ap > 0 ? `, ${offer.ap} AP` : "";
      const price = offer?.threat === undefined ? "" : `, ${offer.threat} Threat`;
      const action = offer ? ` ${offer.label}${cost}${price}. ${notesOn(offer)}` : "";
      const actor = controls.actor.value;
      const outlook = sentences(
        actor && offer && dangerOf(actor, offer),
        hasOutlook(table.value) && intentionLine(table.value, point),
      );
      return `${describeSquare(table.value, point)}.${action}${outlook ? ` ${outlook}` : ""}`;
    },
  };
}
