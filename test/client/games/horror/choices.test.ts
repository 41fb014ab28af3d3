import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { Controls } from "../../../../client/games/horror/controls/controls.ts";
import { placeTip } from "../../../../client/games/horror/hud/placement.ts";
import { survivorChoices } from "../../../../client/games/horror/text/choices.ts";
import { position } from "../../../support/horror.ts";

afterEach(() => vi.unstubAllGlobals());

function controlsAt({ table }, code?: string) {
  const send = vi.fn(async () => []);
  return { controls: new Controls({ table: signal(table), mySeat: signal(0), send }, code), send };
}

function gunOffered(controls, x: number) {
  controls.point({ square: { x, y: 0 } });
  return controls.pointed.value.intent.item;
}

const armed = (drawing, ...guns) => position(drawing, { items: { mara: guns } });

test.each([
  ["M . Z", ["handgun", "shotgun"], "shotgun-2"],
  ["M . . . Z", ["shotgun", "handgun"], "handgun-2"],
  ["M . Z", ["rifle", "submachineGun"], "submachineGun-2"],
  ["M . B", ["submachineGun", "rifle"], "rifle-2"],
  ["M I Z", ["shotgun", "handgun"], "handgun-2"],
])("in %s, of %s the board and the text offer %s first", (drawing, guns, best) => {
  const { controls } = controlsAt(armed(drawing, ...guns));
  expect(gunOffered(controls, (drawing.length - 1) / 2)).toBe(best);
  expect(survivorChoices(controls.actor.value)[0].offers[0].intent.item).toBe(best);
});

test("a chosen gun outlasts a reload of its own match, until the choice is cleared", () => {
  const stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value),
  });
  const load = (code) => controlsAt(armed("M . Z", "handgun", "shotgun"), code).controls;
  const offered = (controls) => [gunOffered(controls, 2), controls.snapFire.value.intent.item];
  load("ONE").chooseGun("mara", "handgun-1");
  expect(offered(load("ONE"))).toEqual(["handgun-1", "handgun-1"]);
  expect(offered(load("TWO"))).toEqual(["shotgun-2", "shotgun-2"]);
  load("ONE").chooseGun("mara", undefined);
  expect(offered(load("ONE"))).toEqual(["shotgun-2", "shotgun-2"]);
});

test("a chosen gun that does not reach gives way to one that does", () => {
  const { controls } = controlsAt(armed("M . . . Z", "handgun", "shotgun"));
  controls.chooseGun("mara", "shotgun-2");
  expect(gunOffered(controls, 4)).toBe("handgun-1");
});

test.each([
  ["Turn mode", (controls) => controls.toggleTurning()],
  ["another gun", (controls) => controls.chooseGun("mara", "handgun-1")],
  ["Escape", (controls) => controls.cancel()],
])("after %s, the next tap only shows its offer", (_, between) => {
  const { controls, send } = controlsAt(position(". M"));
  controls.tap({ square: { x: 0, y: 0 } }, true);
  between(controls);
  expect(controls.tap({ square: { x: 0, y: 0 } }, true)).toBe(true);
  expect(send).not.toHaveBeenCalled();
});

test("a double tap cannot confirm friendly fire, but a separate tap can", () => {
  const { controls, send } = controlsAt(armed("M I Z", "handgun"));
  const zombie = { square: { x: 2, y: 0 } };
  expect(controls.tap(zombie, true)).toBe(false);
  expect(send).not.toHaveBeenCalled();
  controls.tap(zombie, true);
  expect(send).toHaveBeenCalledOnce();
});

test("Turn mode can be cancelled, and is refused with the rule when no turn is allowed", () => {
  const { controls } = controlsAt(position(". M"));
  controls.toggleTurning();
  expect(controls.turning.value).toBe(true);
  controls.cancel();
  expect(controls.turning.value).toBe(false);
  const fighting = controlsAt(position("M Z", { foes: [["mara", "zombie-1"]] })).controls;
  fighting.toggleTurning();
  expect([fighting.turning.value, fighting.refusal.value.rule]).toEqual([false, 13]);
});

test.each([
  [390, 480],
  [375, 200],
  [560, 250],
])("a tip never covers its target in a viewport of %i by %i", (width, height) => {
  const tip = { width: 280, height: 150 };
  for (let x = -20; x < width; x += 37) {
    for (let y = -20; y < height; y += 23) {
      const target = { x, y, width: 50, height: 50 };
      const source = { ...target, y: y % 2 === 0 ? y - 50 : y + 50 };
      const at = placeTip(tip, { width, height }, { target, source, pieces: [] });
      const isClear = at.x >= x + 50 || at.x + tip.width <= x || at.y >= y + 50 || at.y + tip.height <= y;
      expect(isClear, `at ${x}, ${y}`).toBe(true);
    }
  }
});
