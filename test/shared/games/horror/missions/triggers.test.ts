import { expect, test } from "vitest";
import { placed } from "../../../../../shared/games/horror/packs/station/map.ts";
import { stepsAhead } from "../../../../../shared/games/horror/rules/world/dread.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { ofType } from "../../../../support/horror.ts";
import {
  atSetUp,
  died,
  goal,
  handed,
  inRoom,
  LAYOUT,
  QUIET_DREAD,
  said,
  say,
  smallMission,
} from "./small-mission.ts";

const saying = (text, on, fields = {}) => ({ on, effects: [say(text)], ...fields });
/** One trigger that fires once, and one that repeats. */
const pair = (on, fields) => [saying("once", on, fields), saying("each", on, { ...fields, repeats: true })];
const dread = (by) => ({ type: "dreadChanged", by, cause: "effect" });
const NESTS = atSetUp(inRoom("spawn", "atrium", { monsters: ["nest", "nest", "nest"] }));
const ATRIUM = goal("reach", { tile: "atrium", isOptional: true });
const WITH_ATRIUM = [ATRIUM, goal("last", { rounds: 200 })];

test("rule 57: triggers that fall together run in the order written", () => {
  const triggers = [
    saying("a", { type: "round", round: 1 }),
    atSetUp(say("b"), say("c")),
    saying("d", { type: "laid" }),
  ];
  expect(said(smallMission({ triggers }).events)).toEqual(["a", "b", "c", "d"]);
});

test("rule 57: a round, once or at every multiple", () => {
  const match = smallMission({ triggers: pair({ type: "round", round: 2 }) });
  expect(times(3, () => said(match.endRound()))).toEqual([["once", "each"], [], ["each"]]);
});

test("rule 57: an objective met, and a round counted from then", () => {
  const triggers = [
    saying("met", { type: "met", objective: "reach" }),
    saying("later", { type: "round", round: 2, since: "reach" }),
  ];
  const match = smallMission({ objectives: WITH_ATRIUM, triggers });
  const early = times(2, () => match.endRound()).flat();
  expect([early, match.put("mara", "atrium"), match.endRound(), match.endRound()].map(said)).toEqual([
    [],
    ["met"],
    [],
    ["later"],
  ]);
});

test("rule 57: every step of Dread that is passed, and none twice", () => {
  const match = smallMission({ rules: { dread: QUIET_DREAD }, triggers: pair({ type: "dread", level: 10 }) });
  expect([8, 11, -15, 15].map((by) => said(match.after(dread(by))))).toEqual([
    [],
    ["once", "each", "each"],
    [],
    [],
  ]);
});

test("rule 57: every tile that is laid, in the same action", () => {
  const lights = {
    on: { type: "laid" },
    repeats: true,
    effects: [{ type: "lights", room: "here", on: true }],
  };
  expect(smallMission({ triggers: [lights] }).table.litRooms).toEqual([0, 1, 2, 3, 4, 5]);
});

test("rule 57: a drawn tile's trigger runs once it is laid and filled, after the room's own rule", () => {
  const map = {
    layout: [placed("frontHall", 0, 0, 0)],
    pack: { size: 1, tiles: ["atrium"], landmarks: [], spare: "crossing" },
  };
  const match = smallMission(
    { map, triggers: [saying("mission", { type: "laid", tile: "atrium" })] },
    { patch: { tiles: { atrium: { whenLaid: [say("room")] } } } },
  );
  match.act({ type: "step", way: "N" });
  expect(said(match.act({ type: "door", side: "N", action: "open" }))).toEqual([]);
  const events = match
    .act({ type: "layTile", turns: 0 }, [2])
    .filter(({ type }) => type === "spawned" || type === "said");
  expect(events.map(({ kind, text }) => kind ?? text)).toEqual(["zombie", "zombie", "room", "mission"]);
});

test("rule 57: a room is entered once, and not by a thing that is put there", () => {
  const generator = atSetUp(inRoom("join", "armoury", { survivor: "generator" }));
  const match = smallMission({
    triggers: [
      generator,
      ...pair({ type: "entered" }),
      saying("stairs", { type: "entered", tile: "stairwell" }),
    ],
  });
  expect(["frontHall", "atrium", "stairwell", "atrium"].map((room) => said(match.put("mara", room)))).toEqual(
    [[], ["once", "each"], ["each", "stairs"], []],
  );
});

test("rule 57: each token is taken once, whatever became of the last", () => {
  const match = smallMission({ triggers: pair({ type: "taken", item: "fuse" }) });
  expect(said(match.after(handed("mara", "fuse-8")))).toEqual(["once", "each"]);
  expect(said(["drop", "pickUp", "drop"].flatMap((type) => match.act({ type, item: "fuse" })))).toEqual([]);
  expect(said(match.after(handed("ines", "fuse-9")))).toEqual(["each"]);
});

test("rule 57: every kill of an action counts", () => {
  const match = smallMission({ triggers: [NESTS, ...pair({ type: "killed", monster: "nest" })] });
  expect(said(match.after(died("nest-1"), died("nest-2")))).toEqual(["once", "each", "each"]);
});

test.each([
  [{ type: "killed", monster: "nest" }, (number) => died(`nest-${number}`)],
  [{ type: "taken", item: "fuse" }, (number) => handed("ines", `fuse-${number}`)],
])("rule 57: with `after`, %j passes with no effect until that objective is met", (on, event) => {
  const match = smallMission({ objectives: WITH_ATRIUM, triggers: [NESTS, ...pair(on, { after: "reach" })] });
  const steps = [
    match.after(event(1)),
    match.put("mara", { x: 5, y: 2 }),
    match.after(event(2)),
    match.after(event(3)),
  ];
  expect(steps.map(said)).toEqual([[], [], ["once", "each"], ["each"]]);
});

test("rule 57: effects that set off their own trigger come to an end", () => {
  const echo = { on: { type: "dread", level: 1 }, repeats: true, effects: [{ type: "dread", by: 1 }] };
  expect(smallMission({ rules: { dread: QUIET_DREAD }, triggers: [echo] }).table.dread).toBe(
    QUIET_DREAD.overrunAt,
  );

  const gift = { type: "give", item: "fuse" };
  const match = smallMission({
    triggers: [atSetUp(gift), { on: { type: "taken", item: "fuse" }, repeats: true, effects: [gift] }],
  });
  expect([match.kindsHeld("mara").length, said(match.settle())]).toEqual([4, []]);
});

test("rule 57: at most 100 short triggers fire in one action, and the rest in the next", () => {
  const match = smallMission({
    triggers: times(20, () => saying("laid", { type: "laid" }, { repeats: true })),
  });
  expect([match.events, match.settle()].map((events) => ofType(events, "triggered").length)).toEqual([
    100,
    20 * LAYOUT.length - 100,
  ]);
});

test("rule 57: a trigger stops with the objective that it runs until, and leaves the Dread track", () => {
  const triggers = [
    saying("each", { type: "round", round: 1 }, { repeats: true, until: "reach" }),
    saying("late", { type: "dread", level: 50, label: "Late" }, { until: "reach" }),
  ];
  const match = smallMission({ objectives: WITH_ATRIUM, triggers, rules: { dread: QUIET_DREAD } });
  const labels = () => stepsAhead(match.table).map(({ label }) => label);
  expect(said(match.endRound())).toEqual(["each"]);
  expect(labels()).toContain("Late");
  match.put("mara", "atrium");
  expect(labels()).not.toContain("Late");
  expect(said([...match.endRound(), ...match.after(dread(60))])).toEqual([]);
});

test("rule 57: a trigger for a larger party is left out", () => {
  const triggers = [2, 3].map((fromParty) => saying(`${fromParty}`, { type: "setUp" }, { fromParty }));
  expect(said(smallMission({ triggers }).events)).toEqual(["2"]);
});
