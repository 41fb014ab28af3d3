import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { Controls } from "../../../../client/games/hive/controls/controls.ts";
import { attack, gang, move, newMatch, PASS, position, SPYRERS } from "../../../support/hive.ts";

function controlsFor(units: Record<string, string>) {
  return controlsAt(position(units));
}

function controlsAt(backdrop) {
  const send = vi.fn(async () => []);
  const table = signal(backdrop.table);
  const log = { actions: signal([]), hasOlder: signal(false), loadOlder: async () => {} };
  const controls = new Controls({
    table,
    seats: signal([]),
    mySeat: signal(0),
    paused: signal(false),
    log,
    onChange: () => () => {},
    send,
  });
  return { controls, send, backdrop, table };
}

test("a finger's first tap drafts, and only a second on the same place sends", () => {
  const { controls, send } = controlsFor({ a1: "leader @1", b1: "leader @4" });
  controls.tap({ at: 0 }, false);
  controls.tap({ at: 2 }, false);
  expect(send).not.toHaveBeenCalled();
  controls.tap({ at: 2 }, false);
  expect(send).toHaveBeenCalledExactlyOnceWith(move("a1", 2));
});

test("one click makes a plain Move, but not one that the Monster would punish", () => {
  const { controls, send } = controlsFor({ a1: "leader @1", b1: "leader @4", m: "monster @0" });
  controls.tap({ at: 0 }, true);
  expect(send).not.toHaveBeenCalled();
  controls.propose(undefined);
  controls.tap({ at: 2 }, true);
  expect(send).toHaveBeenCalledExactlyOnceWith(move("a1", 2));
});

test("a tap on a district picks a Raider's way out", () => {
  const { controls } = controlsFor({ a1: "leader raider @1", b1: "leader @1" });
  controls.tap({ at: 1, unit: "b1" }, true);
  controls.tap({ at: 0 }, true);
  expect(controls.draft.value?.offer.command).toEqual(attack("a1", "b1", "raider", { after: [0] }));
});

test("the next unit is the next that can act, and the first again after the last", () => {
  const { controls, backdrop, table } = controlsFor({
    a1: "leader @1",
    a2: "heavy @1",
    a3: "ganger @1",
    b1: "leader @4",
  });
  backdrop.act(move("a2", 2));
  table.value = backdrop.table;
  const next = () => {
    controls.selectNext();
    return controls.actor.value?.unit?.id;
  };
  expect([next(), next()]).toEqual(["a3", "a1"]);
});

test("a target out of reach is refused with its rule", () => {
  const { controls } = controlsFor({ a1: "leader @1", b1: "leader @4" });
  controls.tap({ at: 4, unit: "b1" }, true);
  expect(controls.refusal.value?.rule).toBe(23);
});

test("a draft follows the table while others act, and goes once it is illegal", () => {
  const { controls, backdrop, table } = controlsFor({ a1: "leader @1", b1: "leader @1", c1: "heavy @1" });
  controls.tap({ at: 1, unit: "b1" }, true);
  backdrop.act(attack("c1", "b1", "attacker"));
  table.value = backdrop.table;
  expect(controls.draft.value?.offer.changes).toMatchObject([{ hits: 2 }]);
  backdrop.act(move("b1", 2));
  table.value = backdrop.table;
  expect(controls.draft.value).toBeUndefined();
});

test("a Spyrer player's click on an enemy shows its card, and only one on a district deploys", () => {
  const backdrop = newMatch([SPYRERS, gang("Rats")]).deploy(3);
  backdrop.act(PASS);
  const { controls, send } = controlsAt(backdrop);
  controls.tap({ at: 3, unit: "1.0" }, true);
  expect(send).not.toHaveBeenCalled();
  expect([controls.selected.value?.id, controls.refusal.value]).toEqual(["1.0", undefined]);
  controls.tap({ at: 3 }, true);
  expect(send).toHaveBeenCalledExactlyOnceWith({ type: "deploy", at: 3 });
});

test.each(["a1", "b1"])("off turn, a tap on %s shows its card and refuses nothing", (unit) => {
  const backdrop = position({ a1: "leader @1", b1: "leader @1" }, { pace: "live" });
  backdrop.act(move("a1", 2));
  const { controls } = controlsAt(backdrop);
  controls.tap({ at: backdrop.unit(unit).at, unit }, false);
  expect([controls.selected.value?.id, controls.refusal.value]).toEqual([unit, undefined]);
});

test("one click does not move another unit than the one that was picked", () => {
  const backdrop = position({ a1: "leader @1", a2: "heavy @1", b1: "leader @4" });
  backdrop.act(move("a1", 2));
  const { controls, send } = controlsAt(backdrop);
  controls.tap({ at: 2, unit: "a1" }, true);
  controls.tap({ at: 0 }, true);
  expect(send).not.toHaveBeenCalled();
});

test("a district is described as the Raider's way out that a tap on it picks", () => {
  const { controls } = controlsFor({ a1: "leader raider @1", b1: "leader @1" });
  controls.tap({ at: 1, unit: "b1" }, true);
  expect(controls.draftAt({ at: 0 })?.offer.command).toEqual(attack("a1", "b1", "raider", { after: [0] }));
});

test("cancelling drops the draft, and then the unit that was being looked at", () => {
  const { controls } = controlsFor({ a1: "leader @1", b1: "leader @4" });
  controls.tap({ at: 4, unit: "b1" }, false);
  controls.tap({ at: 2 }, false);
  controls.cancel();
  expect([controls.draft.value, controls.selected.value?.id]).toEqual([undefined, "b1"]);
  controls.cancel();
  expect(controls.selected.value?.id).toBe("a1");
});

test("a pause offers nothing, and a tap still shows a card", () => {
  const { controls, send } = controlsFor({ a1: "leader @1", b1: "leader @1" });
  controls.session.paused.value = true;
  expect([controls.acting.value, controls.groups.value]).toEqual([false, []]);
  controls.tap({ at: 2 }, true);
  controls.begin("move");
  controls.tap({ at: 1, unit: "b1" }, true);
  expect([controls.draft.value, controls.refusal.value]).toEqual([undefined, undefined]);
  expect(controls.selected.value.id).toBe("b1");
  expect(send).not.toHaveBeenCalled();
  controls.session.paused.value = false;
  controls.tap({ at: 2 }, true);
  expect(send).toHaveBeenCalledExactlyOnceWith(move("a1", 2));
});
