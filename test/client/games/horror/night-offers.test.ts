import { expect, test } from "vitest";
import { announcementOf } from "../../../../client/games/horror/controls/announcements.ts";
import { fightPreview } from "../../../../client/games/horror/controls/combat.ts";
import { goalsOf, limitsOf } from "../../../../client/games/horror/controls/goals.ts";
import { adviceFor, waitingAdvice } from "../../../../client/games/horror/controls/guidance.ts";
import { notesOn } from "../../../../client/games/horror/controls/labels.ts";
import { offerAt, offersFor } from "../../../../client/games/horror/controls/menus.ts";
import { actorOf } from "../../../../client/games/horror/controls/offer.ts";
import { planOfSurvivor } from "../../../../client/games/horror/controls/plans.ts";
import { talentOffers } from "../../../../client/games/horror/controls/talents.ts";
import { survivorChoices } from "../../../../client/games/horror/text/choices.ts";
import { monsterFacts } from "../../../../client/games/horror/text/facts.ts";
import { itemsOf } from "../../../../shared/games/horror/state/inventory.ts";
import { newMatch, position } from "../../../support/horror.ts";

const DREAD = { perShot: 2, arrivalEvery: 5 };
const night = (drawing, options) =>
  position(drawing, { scenario: "nightfall", rules: { dread: DREAD }, ...options });
const pointAt = ({ table }, x, y = 0) =>
  offerAt(actorOf(table, 0), { square: { x, y } }, { gun: undefined, turning: false });

test("a walk is offered only as far as it will go, and says that it reveals a Shape", () => {
  const scene = night(". . . . . Q\nM X X X X X", { facing: { mara: "N" } });
  const offer = pointAt(scene, 3);
  expect(offer.warning).toMatch(/^The walk stops after \d squares?\. The light falls on a Shape/);
  const before = scene.ap;
  expect(scene.act(offer.intent).map(({ type }) => type)).toContain("shapeRevealed");
  expect(scene.model("mara")).toMatchObject({ ...offer.stopsAt, facing: offer.facing });
  expect([offer.path.at(-1), offer.ap]).toEqual([offer.stopsAt, before - scene.apOf("mara")]);
});

test("a walk through a teammate names them, and pointing at them changes places", () => {
  const scene = night("M I .", { seats: { ines: 1 } });
  expect(pointAt(scene, 2)).toMatchObject({
    detail: "Changes places with Ines Okafor on the way.",
    swaps: [{ id: "ines" }],
  });
  expect(pointAt(scene, 1).label).toBe("Change places with Ines Okafor");
  scene.act({ type: "holdGround", model: "ines", on: true });
  expect([pointAt(scene, 1), pointAt(scene, 2).refusal.code]).toEqual([undefined, "cannot-pay"]);
});

test("a Shape says why it cannot be shot", () => {
  expect(pointAt(night("Q . M"), 0).refusal.rule).toBe(49);
});

test("a shot gives the shots left, its Dread, and a warning only if that passes a step", () => {
  const scene = night("M . Z");
  expect(notesOn(pointAt(scene, 2))).toMatch(/\d shots left\. .* Adds 2 Dread\.$/);
  scene.given({ type: "dreadChanged", by: 3, cause: "effect" });
  expect(pointAt(scene, 2).warning).toBe("The noise sets off the Dread track: Shape.");
});

test("a shot's odds are those that the rules roll against, under lights and steadied", () => {
  const scene = night("M . Z", { lit: true });
  const plain = pointAt(scene, 2).odds[0].chance;
  scene.act(talentOffers(actorOf(scene.table, 0))[0].intent);
  const { odds, detail, intent } = pointAt(scene, 2);
  expect(odds[0].chance).toBeGreaterThan(plain);
  expect(detail).toContain(`${scene.act(intent, [1, 2])[0].hitsOn} or more`);
  expect(talentOffers(actorOf(scene.table, 0))).toMatchObject([{ refusal: { rule: 55 } }]);
});

test("with an empty gun, pointing at a monster walks up to it", () => {
  const scene = night("M . Z", { items: { mara: [] } });
  const spent = scene.table.content.items.handgun.gun.shots;
  scene.given({ type: "itemPlaced", item: "handgun-1", kind: "handgun", holder: "mara", spent });
  expect(pointAt(scene, 2).label).toBe("Walk up and attack Zombie 1");
});

test("a teammate who is down is walked up to and lifted, and can crawl", () => {
  const scene = night("M . . I .", { wounds: { ines: 4 }, seats: { ines: 1 } }).given({
    type: "wentDown",
    model: "ines",
  });
  scene.given({ type: "phaseStarted", budgets: { mara: 6, ines: 1 } });
  expect(offerAt(actorOf(scene.table, 1), { square: { x: 4, y: 0 } }, {}).label).toBe("Crawl here");
  scene.act(pointAt(scene, 3).intent);
  expect(scene.act(pointAt(scene, 3).intent)[0]).toMatchObject({ type: "lifted", target: "ines" });
});

test("a survivor who is down is offered a pass, on its card and on the text board", () => {
  const scene = night("M I", { wounds: { mara: 4 }, seats: { ines: 1 }, items: { mara: ["bandage"] } });
  scene.given({ type: "wentDown", model: "mara" }, { type: "phaseStarted", budgets: { mara: 1, ines: 6 } });
  const actor = actorOf(scene.table, 0);
  const allowed = (offers) => offers.filter(({ refusal }) => !refusal).map(({ label }) => label);
  expect(allowed(offersFor(actor, itemsOf(scene.table, "mara")[0]))).toEqual(["Pass to Ines Okafor", "Drop"]);
  expect(allowed(survivorChoices(actor).flatMap(({ offers }) => offers))).toContain(
    "Bandage: Pass to Ines Okafor",
  );
});

test("a survivor who is down is told so, even once it has crawled", () => {
  const scene = night("M . .\nI . .", { wounds: { mara: 4 }, seats: { ines: 1 } });
  scene.given({ type: "wentDown", model: "mara" });
  scene.given({ type: "phaseStarted", budgets: { mara: 1, ines: 6 } });
  const advice = () => adviceFor(actorOf(scene.table, 0), false);
  expect(advice()).toMatch(/^Down: .* lifts you\. Crawl one square, pass an item, or press Done\.$/);
  scene.act(pointAt(scene, 1).intent);
  expect(advice()).toMatch(/^Down: .* lifts you\. Press Done\.$/);
});

test.each([
  ["Take the key card", "Pick up the key card in the Front Hall."],
  ["Take the key card from the Front Hall", "Stand on its square, and pick it up."],
])("the hint for %j names the room only if the objective does not", (text, hint) => {
  const match = newMatch([["mara", "ines"]], {
    scenario: "nightfall",
    mission: { objectives: [{ type: "take", id: "key", text, item: "keyCard", count: 1 }], triggers: [] },
  });
  match.given({ type: "itemPlaced", item: "keyCard-1", kind: "keyCard", at: { x: 1, y: 1 } });
  expect(goalsOf(match.table, 0)[0].hint).toBe(hint);
});

test.each([
  ["blackout", "Open doors to find the Workshop."],
  ["nest", "Open doors to find the Brood Chamber."],
])("in %s the first hint names the room that brings in what is wanted", (scenario, hint) => {
  expect(goalsOf(newMatch([["mara", "ines"]], { scenario }).table, 0)[0].hint).toBe(hint);
});

test("the hint for a site that another brings in leads to that other", () => {
  const match = newMatch([["mara", "ines"]], { scenario: "blackout" }).given(
    { type: "itemPlaced", item: "mainFuse-1", kind: "mainFuse", holder: "mara" },
    { type: "objectiveMet", objective: "fuse" },
    { type: "sitePlaced", kind: "fuseBox", at: { x: 1, y: 1 } },
  );
  expect(goalsOf(match.table, 0)[1].hint).toBe("Stand on the fuse box in the Sally Port.");
});

test("the dock does not urge a shot near a sleeper, and the text board says what wakes it", () => {
  const { table } = night("M . A", { scenario: "quietWard", legend: { A: "sleeper" } });
  expect(adviceFor(actorOf(table, 0), false)).toMatch(/^A shot from here wakes/);
  expect(monsterFacts(table, table.models["sleeper-1"]).at(-1).text).toMatch(/^Wakes at a noise within/);
});

test("rule 52: a monster's attack does not say that the lower total takes a wound", () => {
  const { table } = night("M Z");
  const { mara, "zombie-1": zombie } = table.models;
  expect(fightPreview(table, zombie, mara).detail).toMatch(
    /only held off, unless it is beaten by 4 or more$/,
  );
  expect(fightPreview(table, mara, zombie).detail).toMatch(/the lower total takes a wound$/);
});

test("a plan is put into words", () => {
  const scene = night("M . . Z");
  const words = (x) =>
    planOfSurvivor(scene.table, "mara", { value: new Map([[0, pointAt(scene, x).intent]]) });
  expect([words(2), words(3)]).toEqual(["About to go to Position C1", "About to shoot Zombie 1"]);
});

test("the dock says whom the phase waits for, and when a replacement comes", () => {
  const scene = night("M I T", { seats: { ines: 1, teo: 2 } });
  scene.act({ type: "endTurn" });
  expect(waitingAdvice(scene.table, 0)).toMatch(/^Waiting for Ines Okafor and Teo/);
  scene.given({ type: "died", model: "mara" }, { type: "replacementDue", seat: 0, round: 3 });
  expect(waitingAdvice(scene.table, 0)).toBe("You get a new survivor as round 3 begins.");
});

test("Classic's steps come from its content", () => {
  expect(goalsOf(newMatch().table, 0).map(({ text }) => text)).toEqual([
    "Find the Crime Lab",
    "Take the key card",
    "Find and unlock the Exit",
    "Get 1 of 2 out alive",
  ]);
});

test("a mission's objectives open in turn, each with its next step, and deaths count down", () => {
  const objectives = [
    { type: "work", id: "alarms", text: "Stop the alarms", site: "alarm", count: 2 },
    { type: "reach", id: "lab", text: "Reach the lab", tile: "crimeLab", isOptional: true },
    { type: "leave", id: "leave", text: "Leave", count: 1, after: ["alarms"] },
  ];
  const match = newMatch([["mara", "ines", "teo"]], {
    scenario: "nightfall",
    mission: { objectives, triggers: [], losing: { deaths: 1 } },
  });
  match.given({ type: "sitePlaced", kind: "alarm", at: { x: 1, y: 1 } });
  expect(goalsOf(match.table, 0)).toMatchObject([
    { isOpen: true, note: "0 of 2", hint: "Stand on the alarm in the Front Hall.", rooms: [0] },
    { isOpen: true, note: "optional", hint: "Open doors to find the Crime Lab." },
    { isOpen: false, hint: undefined },
  ]);
  expect(limitsOf(match.table)).toEqual(["2 deaths lose the mission."]);
  expect(limitsOf(match.given({ type: "died", model: "teo" }).table)).toEqual([
    "The next death loses the mission.",
  ]);
});

test("a death is announced only where deaths are counted", () => {
  const died = { type: "died", model: "ines" };
  expect(announcementOf(died, night("M I").table).text).toContain("Ines Okafor");
  expect(announcementOf(died, position("M I").table)).toBeUndefined();
});

test("a walk and a shot say whom they would wake, or make scream", () => {
  const ward = (drawing) =>
    night(drawing, { scenario: "quietWard", legend: { A: "sleeper", C: "screamer" } });
  const scene = ward("M . . A");
  expect([1, 2].map((x) => pointAt(scene, x).warning)).toEqual([undefined, "Staying here wakes Sleeper 1."]);
  expect(pointAt(ward("A|M . Z"), 3).warning).toBe("The noise wakes Sleeper 1.");
  expect(pointAt(ward("M . . . C"), 1).warning).toBe("Keeping the light there makes Screamer 1 scream.");
});

test("a shot or an attack names all whom its target's burst would wound", () => {
  const tunnel = (drawing) => position(drawing, { scenario: "nest", legend: { O: "bloater" } });
  expect(pointAt(tunnel("M . O O I"), 2).warning).toContain(
    "If Bloater 1 dies, it bursts and wounds Bloater 2 and Ines Okafor.",
  );
  const unarmed = position("M O", { scenario: "nest", legend: { O: "bloater" }, items: { mara: [] } });
  expect(pointAt(unarmed, 1).warning).toBe("If Bloater 1 dies, it bursts and wounds Mara Quill.");
});
