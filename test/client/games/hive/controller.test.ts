import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { centreOf } from "../../../../client/board/geometry.ts";
import { toScreen } from "../../../../client/board/viewport/camera.ts";
import { BoardController } from "../../../../client/games/hive/controller.ts";
import { layoutFor, layoutOf } from "../../../../client/games/hive/layout.ts";
import { closeUpOf } from "../../../../client/games/hive/scene/close-up.ts";
import { tokenBounds } from "../../../../client/games/hive/stage.ts";
import { prefersReducedMotion } from "../../../../client/ui/preferences.ts";
import { times } from "../../../../shared/util/collections.ts";
import { seededRandom } from "../../../support/dice.ts";
import { attack, position } from "../../../support/hive.ts";

vi.mock("../../../../client/ui/preferences.ts", () => ({
  prefersReducedMotion: vi.fn(() => true),
  preferences: { speed: { peek: () => 1 } },
}));
vi.mock("../../../../client/ui/sound.ts", () => ({ playSound() {} }));
vi.stubGlobal("devicePixelRatio", 1);
vi.stubGlobal("document", { hidden: false });
vi.stubGlobal("cancelAnimationFrame", () => {});

const VIEWPORTS = [
  { width: 390, height: 520 },
  { width: 375, height: 230 },
  { width: 490, height: 340 },
  { width: 928, height: 560 },
];

function directorAt(table, viewport) {
  const send = vi.fn(async () => []);
  const controller = new BoardController({
    table: signal(table),
    mySeat: signal(0),
    onChange: () => () => {},
    send,
  });
  controller.start();
  controller.camera.resize(viewport);
  return { controller, send };
}

/** A Sniper, with a crowd of enemies next door. */
function standOff(ring, at, crowd) {
  const enemies = times(crowd, (index) => [`b${index}`, `ganger @${at}`]);
  return position({ a1: `heavy sniper @${(at + 1) % ring}`, ...Object.fromEntries(enemies) }, { ring }).table;
}

/** Taps one pixel twice, checking the board and the card in between. */
function tapTwice({ controller, send }, target) {
  const { camera, pointer } = controller;
  const view = camera.view.value;
  const onScreen = ({ x, y }) => ({ x: view.x + x * view.scale, y: view.y + y * view.scale });
  const finger = onScreen(centreOf(target));
  pointer.tap(camera.toBoard(finger), true, false);
  expect(send).not.toHaveBeenCalled();
  expect(camera.view.value).toEqual(view);

  const card = controller.cardSlot.value;
  const [from, to] = [
    onScreen(target),
    onScreen({ x: target.x + target.width, y: target.y + target.height }),
  ];
  const overlap = (axis, extent) =>
    Math.min(to[axis], card[axis] + card[extent]) > Math.max(from[axis], card[axis]);
  expect(overlap("x", "width") && overlap("y", "height"), "the card covers its target").toBe(false);

  pointer.tap(camera.toBoard(finger), true, false);
  expect(send).toHaveBeenCalledExactlyOnceWith(attack("a1", "b0", "attacker sniper"));
}

test.each([7, 9, 11, 13, 15, 17])(
  "on a ring of %i, however dragged and zoomed, a first tap leaves its target still and uncovered",
  (ring) => {
    const random = seededRandom(ring);
    for (const viewport of VIEWPORTS) {
      for (let at = 0; at < ring; at++) {
        const table = standOff(ring, at, 1 + Math.floor(random() * 8));
        const target = tokenBounds(layoutFor(ring, viewport).placementsOf(table).get("b0"));
        tapTwice(directorAt(table, viewport), target);

        const dragged = directorAt(table, viewport);
        const { camera } = dragged.controller;
        camera.zoomBy(0.5 + 2.5 * random(), { x: 0, y: 0 });
        const [{ x, y, scale }, middle] = [camera.view.value, centreOf(target)];
        camera.panBy(
          random() * viewport.width - x - middle.x * scale,
          random() * viewport.height - y - middle.y * scale,
        );
        tapTwice(dragged, target);
      }
    }
  },
);

test("the same holds for a tap on the close-up", () => {
  const table = standOff(17, 4, 3);
  const shown = directorAt(table, VIEWPORTS[0]);
  shown.controller.controls.inspect("b1");
  tapTwice(
    shown,
    tokenBounds(closeUpOf(layoutFor(17, VIEWPORTS[0]), table, 4).placementsOf(table).get("b0")),
  );
});

test.each([
  [VIEWPORTS[0], 33],
  [VIEWPORTS[1], 21],
  [{ width: 375, height: 347 }, 33],
])("on %o, a tap on a far district brings up each of %i units there at 44 px", (viewport, crowd) => {
  const enemies = times(crowd, (index) => [`b${index}`, "ganger @9"]);
  const { table } = position({ a1: "heavy @0", ...Object.fromEntries(enemies) }, { ring: 17 });
  const { camera, pointer, controls } = directorAt(table, viewport).controller;
  const layout = layoutFor(17, viewport);
  pointer.tap(layout.placementsOf(table).get("b0"), true, false);
  expect([controls.inspected.value, controls.refusal.value]).toEqual([undefined, undefined]);

  for (const [id, placement] of closeUpOf(layout, table, 9).placementsOf(table)) {
    const { x, y, width, height } = toScreen(tokenBounds(placement), camera.view.value);
    expect(Math.round(Math.min(width, height))).toBeGreaterThanOrEqual(44);
    expect(Math.min(x, y, viewport.width - x - width, viewport.height - y - height)).toBeGreaterThan(-1);
    pointer.tap(placement, true, false);
    expect(controls.inspected.value.id).toBe(id);
  }
});

test.each([9, 10, 11, 12])(
  "on a phone, a ring of %i is whole, with a gang at 44 px in the close-up",
  (ring) => {
    const { table } = position(
      { a1: "leader @0", a2: "heavy @0", a3: "ganger @0", b1: "leader @4" },
      { ring },
    );
    for (const viewport of [VIEWPORTS[0], { width: 375, height: 347 }]) {
      const { scale } = directorAt(table, viewport).controller.camera.view.value;
      const layout = layoutFor(ring, viewport);
      const { width } = tokenBounds(closeUpOf(layout, table, 0).placementsOf(table).get("a1"));
      expect(scale).toBeCloseTo(layout.scaleIn(viewport));
      expect(width * scale).toBeGreaterThanOrEqual(44);
    }
  },
);

test("a ping lands in the same district on screens of different shapes", () => {
  const table = standOff(17, 4, 1);
  const [tall, wide] = [VIEWPORTS[0], VIEWPORTS[3]];
  const [sender, receiver] = [tall, wide].map((viewport) => directorAt(table, viewport).controller.pointer);
  const shownAt = (point) => layoutFor(17, wide).plotAt(receiver.local(sender.canonical(point))).at;
  const layout = layoutFor(17, tall);
  expect(layout).not.toBe(layoutFor(17, wide));
  expect(times(17, (at) => shownAt(layout.signOf(at)))).toEqual(times(17, Number));
  expect(shownAt(centreOf(layout.shaft)), "the close-up is of the player's unit").toBe(5);
});

test("only enemies get a target's ring, even when a teammate is about to be struck", () => {
  const { table } = position({ a1: "ganger @1", a2: "leader @1", b1: "leader @1" });
  const { controls, sprites } = directorAt(table, VIEWPORTS[3]).controller;
  const marked = (key) =>
    sprites.value.filter(({ art }) => art.key === key).map((mark) => layoutOf(7).spotAt(table, mark).unit);
  expect(marked("target")).toEqual(["b1"]);
  controls.propose({ offer: { command: attack("a1", ["b1", "a2"], "fighter") } });
  expect([marked("target"), marked("crosshair")]).toEqual([["b1"], ["b1"]]);
  expect(sprites.value.filter(({ art }) => art.key === "pin:attack")).toHaveLength(1);
});

test("a click moves at once only where the mouse has shown the Move", () => {
  const { controller, send } = directorAt(standOff(7, 4, 1), VIEWPORTS[3]);
  const district = layoutOf(7).centreOf(6);
  controller.pointer.tap(district, false, false);
  expect(send).not.toHaveBeenCalled();
  controller.controls.cancel();
  controller.pointer.hover(district);
  controller.pointer.tap(district, false, false);
  expect(send).toHaveBeenCalledOnce();
});

test("news of a hit waits for its animation", () => {
  const backdrop = position({ a1: "leader @1", b1: "leader @1" });
  const before = backdrop.table;
  const events = backdrop.act(attack("b1", "a1"));
  const onChange = vi.fn(() => () => {});
  const controller = new BoardController({ table: signal(before), mySeat: signal(0), onChange });
  controller.start();
  vi.stubGlobal("requestAnimationFrame", () => 0);
  prefersReducedMotion.mockReturnValueOnce(false);
  for (const [listener] of onChange.mock.calls) listener({ before, events, after: backdrop.table });
  expect([controller.timeline.playing.value, controller.news.lines.value]).toEqual([true, []]);
  controller.timeline.skip();
  expect(controller.news.lines.value).toMatchObject([{ text: "b1 hits a1 for 1." }]);
});
