import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { Controls } from "../../../../client/games/horror/controls/controls.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { must } from "../../../../shared/util/collections.ts";
import { openingTable } from "./matches.ts";

const STEPPED: GameEvent = { type: "stepped", model: "mara", to: { x: 1, y: 1 }, facing: "W", ap: 1 };
const TWO_STEPS_AWAY = { square: { x: 0, y: 1 } };

/** Controls at the start of a match, whose room gives the same answer to every intent. */
function controlsFor(seat: number | undefined, answer: GameEvent[] | undefined) {
  const send = vi.fn(async () => answer);
  const session = {
    table: signal(openingTable()),
    seats: signal([]),
    mySeat: signal(seat),
    paused: signal(false),
    log: { actions: signal([]), hasOlder: signal(false), loadOlder: async () => {} },
    onChange: () => () => {},
    send,
  };
  return { controls: new Controls(session), send };
}

test("a walk is sent as one intent", async () => {
  const { controls, send } = controlsFor(0, [STEPPED]);
  controls.point(TWO_STEPS_AWAY);
  await controls.take(must(controls.pointed.value, "walk"));
  const step = expect.objectContaining({ type: "step" });
  expect(send.mock.calls).toEqual([[{ type: "walk", model: "mara", path: [step, step] }]]);
});

test("a tap confirms only the spot that the tap before it showed", () => {
  const { controls, send } = controlsFor(0, [STEPPED]);
  controls.tap({ square: { x: 1, y: 1 } }, true);
  controls.tap(TWO_STEPS_AWAY, true);
  expect(send).not.toHaveBeenCalled();
  controls.tap(TWO_STEPS_AWAY, true);
  expect(send).toHaveBeenCalledOnce();
});

test("a double click starts one walk", () => {
  const { controls, send } = controlsFor(0, [STEPPED]);
  controls.tap(TWO_STEPS_AWAY, false);
  controls.tap(TWO_STEPS_AWAY, false);
  expect(send).toHaveBeenCalledOnce();
});

test.each([1, undefined])("seat %s, out of turn, inspects and does not act", (seat) => {
  const { controls, send } = controlsFor(seat, [STEPPED]);
  controls.tap(TWO_STEPS_AWAY, false);
  controls.tap({ square: { x: 3, y: 2 } }, false);
  expect(controls.selected.value?.id).toBe("ines");
  expect(send).not.toHaveBeenCalled();
});

test("a pause offers nothing, and a tap still shows a card", () => {
  const { controls, send } = controlsFor(0, [STEPPED]);
  controls.session.paused.value = true;
  controls.tap(TWO_STEPS_AWAY, false);
  expect([controls.acting.value, controls.pointed.value]).toEqual([false, undefined]);
  controls.tap({ square: { x: 3, y: 2 } }, false);
  expect(controls.selected.value?.id).toBe("ines");
  expect(send).not.toHaveBeenCalled();
  controls.session.paused.value = false;
  controls.tap(TWO_STEPS_AWAY, false);
  expect(send).toHaveBeenCalledOnce();
});
