import { batch, effect, signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { Controls } from "../../../../client/games/horror/controls/controls.ts";
import { resumeOffers } from "../../../../client/games/horror/controls/menus.ts";
import { Framing } from "../../../../client/games/horror/framing.ts";
import { clipsOf } from "../../../../client/games/horror/scene/clips.ts";
import { legalTurns } from "../../../../shared/games/horror/rules/board/laying.ts";
import { isMonsterId } from "../../../../shared/games/horror/state/ids.ts";
import { monstersOf } from "../../../../shared/games/horror/state/models.ts";
import { newMatch, position } from "../../../support/horror.ts";

const at = (x, y) => ({ square: { x, y } });

/** Seat 0's controls and camera, in a scene that every intent is played on. */
function seatedAt(scene) {
  const table = signal(scene.table);
  const camera = { follow: vi.fn(), retarget: vi.fn(), reveal: vi.fn() };
  function play(intent, faces) {
    const before = scene.table;
    const events = scene.act(intent, faces);
    batch(() => {
      framing.onTableChange({ before, events, after: scene.table });
      controls.onTableChange(before, scene.table);
      table.value = scene.table;
    });
    return events;
  }
  /** Plays it, and leaves the board in its first clip. */
  function show(intent, faces) {
    const before = scene.table;
    controls.clip.value = clipsOf(before, play(intent, faces))[0];
  }
  const send = vi.fn(async (intent) => play(intent));
  const controls = new Controls({ table, mySeat: signal(0), seats: signal([]), send });
  const framing = new Framing(controls, camera);
  effect(() => framing.follow());
  return { scene, controls, camera, framing, send, play, show };
}

/** Mara and Sasha are seat 0's. */
function inPhase(drawing = "M . . .\nS . . .\nI . . .") {
  return seatedAt(position(drawing, { scenario: "nightfall", seats: { ines: 1 } }));
}

const inesSteps = (way) => ({ type: "step", model: "ines", way });

test("a player switches survivors by tapping one, and Done goes on to the next", async () => {
  const { controls, play, scene } = inPhase();
  controls.tap(at(0, 1), false);
  expect(controls.actor.value.model.id).toBe("sasha");
  play({ type: "endTurn", model: "sasha" });
  expect([controls.actor.value.model.id, controls.nextActor.value]).toEqual(["mara", undefined]);
  await controls.take(resumeOffers(scene.table, 0)[0]);
  expect(controls.actor.value.model.id).toBe("sasha");
});

test("All done ends each of a player's survivors, and none in the next round", async () => {
  const { controls, play, send, scene } = inPhase();
  play({ type: "endTurn", model: "ines" });
  await controls.finishAll();
  expect([send.mock.calls.length, scene.table.round, controls.actors.value.length]).toEqual([2, 2, 2]);
});

test("an armed tap outlasts a teammate's action, and is shared as a plan", () => {
  const { controls, play, scene } = inPhase();
  controls.tap(at(2, 0), true);
  play(inesSteps("E"));
  expect([controls.armed.value, controls.plan.value.model]).toEqual([true, "mara"]);
  controls.tap(at(2, 0), true);
  expect(scene.model("mara")).toMatchObject({ x: 2, y: 0 });
});

test("a tap whose offer a teammate has changed shows the new one, and does not take it", () => {
  const { controls, play, send } = inPhase("M . .\n. I S");
  controls.tap(at(1, 0), true);
  play(inesSteps("N"));
  expect(controls.armed.value).toBe(false);
  controls.tap(at(1, 0), true);
  expect([controls.armed.value, controls.pointed.value.label]).toEqual([
    true,
    "Change places with Ines Okafor",
  ]);
  expect(send).not.toHaveBeenCalled();
});

test("a half-aimed talent and an open card outlast a teammate's action, and not the round", () => {
  const { controls, play, scene } = inPhase();
  controls.play("sasha");
  controls.useTalent();
  controls.examine("ines");
  controls.openedItem.value = "handgun-1";
  play(inesSteps("E"));
  expect(controls.aimOffers.value).toContainEqual(expect.objectContaining(at(2, 1)));
  expect([controls.selected.value.id, controls.openedItem.value]).toEqual(["ines", "handgun-1"]);
  expect(controls.cardRequest.value).toBeDefined();
  for (const model of Object.keys(scene.table.phase)) play({ type: "endTurn", model });
  expect([controls.aiming.value, controls.selected.value.id]).toEqual([false, "mara"]);
});

test("aiming ends once the talent is used, though it cost no AP", () => {
  const { controls, scene } = inPhase();
  controls.play("sasha");
  controls.useTalent();
  controls.tap(at(2, 1), false);
  expect(scene.table.phase.sasha.ap).toBe(6);
  expect([controls.aiming.value, controls.pointed.value.label]).toEqual([false, "Walk here"]);
});

test("a spectator is shown a survivor that has yet to finish", () => {
  const { play, scene } = inPhase();
  for (const model of ["mara", "sasha"]) play({ type: "endTurn", model });
  const spectator = new Controls({ table: signal(scene.table), mySeat: signal(undefined) });
  expect(spectator.mover.value.id).toBe("ines");
});

test("a board that is behind names the teammate that it shows, and only then the Horde", () => {
  const { controls, play, show, scene } = inPhase("M . . . . . . .\nS . . . . . . .\nI . . . . . . Z");
  for (const model of ["mara", "sasha"]) play({ type: "endTurn", model });
  show(inesSteps("E"));
  const before = scene.table;
  const clips = clipsOf(before, play({ type: "endTurn", model: "ines" }));
  expect([controls.isBehind.value, controls.lateMover.value.id]).toEqual([true, "ines"]);
  controls.clip.value = clips.find(({ events }) => events.some(({ model }) => isMonsterId(model ?? "")));
  expect([controls.isBehind.value, controls.lateMover.value]).toEqual([true, undefined]);
});

test("a turned tile stays turned while a teammate acts, who is not asked to lay it", () => {
  const match = newMatch([["mara"], ["ines"]], { scenario: "nightfall", tops: { tiles: ["gym"] } });
  const { controls, play } = seatedAt(match);
  play({ type: "step", model: "mara", way: "N" });
  play({ type: "door", model: "mara", side: "N", action: "open" });
  controls.turnTile();
  const { turns } = controls.floatingTile.value;
  expect(turns).not.toBe(controls.tileChoices.value[0]);
  play({ type: "turn", model: "ines", facing: "NE" });
  expect(controls.floatingTile.value.turns).toBe(turns);

  const teammate = new Controls({ table: signal(match.table), mySeat: signal(1) });
  teammate.point(at(2, 2));
  expect(teammate.pointed.value.label).toBe("Walk here");
});

test("a teammate's action neither moves the camera nor hides previews, until this player is done", async () => {
  const { controls, camera, show } = inPhase();
  camera.follow.mockClear();
  show(inesSteps("E"));
  expect(controls.isWatching.value).toBe(false);
  expect(camera.follow).not.toHaveBeenCalled();
  await controls.finishAll();
  show(inesSteps("E"));
  const { focus } = camera.follow.mock.lastCall[0];
  expect([focus.x + focus.width / 2, focus.y + focus.height / 2]).toEqual([2, 2]);
});

test("the camera leaves an acting survivor for the stalker's entrance", () => {
  const { controls, camera, scene } = inPhase();
  const [before, square] = [scene.table, { x: 3, y: 1 }];
  const spawned = { type: "spawned", model: "bioWeapon-1", kind: "bioWeapon", at: square, facing: "W" };
  const events = [{ type: "stalkerCame", lurker: square }, spawned];
  controls.clip.value = { before, events, after: scene.given(spawned).table };
  const { focus } = camera.follow.mock.lastCall[0];
  expect([focus.x + focus.width / 2, focus.y + focus.height / 2]).toEqual([3, 1]);
});

test("an entrance that is not played is revealed once", () => {
  const { camera, framing, scene } = inPhase();
  const [before, square] = [scene.table, { x: 3, y: 1 }];
  const spawned = { type: "spawned", model: "bioWeapon-1", kind: "bioWeapon", at: square, facing: "W" };
  const events = [{ type: "stalkerCame", lurker: square }, spawned];
  framing.noteUnplayed([{ before, events, after: scene.given(spawned).table }]);
  framing.follow();
  framing.follow();
  expect(camera.reveal.mock.calls).toMatchObject([[square]]);
});

test.each([
  [
    "a unique monster that wakes",
    { type: "spawned", model: "bioWeapon-1", kind: "bioWeapon", at: { x: 8, y: 0 }, facing: "W" },
    8,
  ],
  ["where a survivor died", { type: "died", model: "ines" }, 9],
])("a replay that jumps to an action shows %s", (_, event, x) => {
  const scene = position("M . . . . . . . . I", { scenario: "nightfall" });
  const landing = { before: scene.table, events: [event], after: scene.given(event).table };
  const session = { table: signal(scene.table), mySeat: signal(undefined), landedOn: signal(landing) };
  const camera = { follow: vi.fn() };
  new Framing(new Controls(session), camera).follow();
  expect(camera.follow.mock.lastCall[0].essential).toMatchObject({ x: x - 1.5, width: 3 });
});

test("the camera is given the survivor, then a stalker, then the nearest monsters, but no far ones", () => {
  const scene = position("M . Z Z . . . Z", { scenario: "nightfall" });
  scene.given({ type: "spawned", model: "bioWeapon-9", kind: "bioWeapon", at: { x: 5, y: 0 }, facing: "W" });
  const { sights } = seatedAt(scene).camera.follow.mock.lastCall[0];
  expect(sights.map(({ x, width }) => Math.floor(x + width))).toEqual([2, 5, 2, 3, 5, 2, 3, 5]);
});

test("the camera takes in the monsters of a room that the player lays in a phase", () => {
  const { camera, play, scene } = seatedAt(newMatch([["mara"], ["ines"]], { scenario: "nightfall" }));
  play({ type: "step", model: "mara", way: "N" });
  play({ type: "door", model: "mara", side: "N", action: "open" });
  play({ type: "layTile", model: "mara", turns: legalTurns(scene.table, scene.table.drawn)[0] }, [5]);
  const { essential } = camera.follow.mock.lastCall[0];
  expect(essential.y).toBeLessThan(Math.min(...monstersOf(scene.table).map(({ y }) => y)));
  expect(monstersOf(scene.table)).not.toEqual([]);
});

test("the next phase is not offered while the Horde is still being shown", async () => {
  const { controls, show } = inPhase("M . . . . . . . . Z\nI . . . . . . . . .");
  await controls.finishAll();
  show({ type: "endTurn", model: "ines" });
  expect([controls.isBehind.value, controls.shownActor.value]).toEqual([true, undefined]);
  controls.clip.value = undefined;
  expect(controls.shownActor.value.model.id).toBe("mara");
});

test("the player's own shot leaves the camera still, so that the target stays under the pointer", () => {
  const { camera, show } = seatedAt(position("M . . . . . Z", { scenario: "nightfall" }));
  camera.follow.mockClear();
  show({ type: "shoot", model: "mara", item: "handgun", target: "zombie-1" }, [2, 3]);
  expect(camera.follow).not.toHaveBeenCalled();
});
