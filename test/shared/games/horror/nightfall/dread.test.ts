import { expect, test } from "vitest";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { stepsAhead } from "../../../../../shared/games/horror/rules/world/dread.ts";
import { squareKey } from "../../../../../shared/games/horror/state/geometry.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { ofType } from "../../../../support/horror.ts";
import { HIT, MISS, night, SHOOT, typesOf } from "./night.ts";

const withTrack = (drawing, track, options = {}) => night(drawing, { ...options, rules: { dread: track } });
const marksOf = ({ table }) => table.marks.map(squareKey);

test("rule 50: a round adds 1, and 1 more for every four rounds played", () => {
  const match = night("M");
  const rises = times(8, () => ofType(match.endRound(), "dreadChanged")[0].by);
  expect(rises).toEqual([1, 1, 1, 2, 2, 2, 2, 3]);
});

test("rule 50: a shot adds 2, whatever comes of it, and hand-to-hand nothing", () => {
  for (const dice of [HIT, MISS, [1, 1]]) {
    const match = night("M Z");
    match.act(SHOOT, dice);
    expect(match.table.dread).toBe(2);
  }
  const match = night("M Z");
  match.act({ type: "attack", target: "zombie-1" }, [6, 6, 1, 1]);
  expect(match.table.dread).toBe(0);
});

test("rule 50: a door that bursts adds 1, and one that holds nothing", () => {
  const events = night("M . . . .bZ").endRound([1, 5, 1, 6]);
  expect(ofType(events, "dreadChanged").filter(({ cause }) => cause === "door")).toMatchObject([{ by: 1 }]);
});

test("rule 50: a step marks the nearest dark spawn square 4 or more away, and a Shape comes there as the round ends", () => {
  const match = withTrack("z z . z . M Z . . z", { arrivalEvery: 5 }, { dread: 3 });
  match.act(SHOOT, HIT);
  expect([marksOf(match), Object.keys(match.table.models)]).toEqual([["1,0"], ["mara"]]);
  match.endRound();
  expect([marksOf(match), match.model("shape-2")]).toMatchObject([[], { x: 1 }]);
});

test("rule 50: each step that is passed has a mark of its own", () => {
  const match = withTrack("z z . . . M Z", { arrivalEvery: 2, perShot: 4 });
  match.act(SHOOT, HIT);
  expect(marksOf(match)).toEqual(["1,0", "0,0"]);
});

test("rule 50: a mark that is lit moves, if there is a dark square to go to", () => {
  const match = withTrack("z . . . M Z . . z", { arrivalEvery: 2 });
  match.act(SHOOT, HIT);
  expect(marksOf(match)).toEqual(["0,0"]);
  match.act({ type: "turn", facing: "W" });
  expect(marksOf(match)).toEqual(["8,0"]);
  match.given({ type: "lightsSet", rooms: [0, 1], on: true }).act({ type: "turn", facing: "N" });
  expect(marksOf(match)).toEqual(["8,0"]);
});

test("rule 50: a mark that is occupied moves, even into the light", () => {
  const match = night("M . . . . z", { lit: true }).given({
    type: "marked",
    at: { x: 1, y: 0 },
    isBought: true,
  });
  match.act({ type: "step", way: "E" });
  expect(marksOf(match)).toEqual(["5,0"]);
});

test("rule 50: a step is passed once, however Dread falls and rises", () => {
  const match = withTrack("z z . . . M Z", { arrivalEvery: 2 });
  match.act(SHOOT, MISS);
  match.given({ type: "dreadChanged", by: -2, cause: "effect" }).act(SHOOT, MISS);
  expect(marksOf(match)).toHaveLength(1);
});

test("rule 50: an event step turns the top card, and carries it out", () => {
  const events = {
    gloom: { name: "Gloom", text: "It is dark.", effects: [{ type: "lights", room: "all", on: false }] },
  };
  const options = { dread: 13, lit: true, content: { events } };
  const match = withTrack("M Z", { eventEvery: 15, events: ["gloom"] }, options);
  expect(ofType(match.act(SHOOT, MISS), "eventTurned")).toMatchObject([{ card: "gloom" }]);
  expect(match.table.litRooms).toEqual([]);
  expect(typesOf(match.act(SHOOT, MISS))).not.toContain("eventTurned");
});

test("rule 50: at the last step the survivors are overrun, as that round ends", () => {
  const match = withTrack("M Z", { overrunAt: 10 }, { dread: 9 });
  match.act(SHOOT, HIT);
  expect([match.table.dread, match.table.winner]).toEqual([10, undefined]);
  match.endRound();
  expect(horror.result(match.table).summary).toBe("The Horde wins. The survivors are overrun.");
});

test("rule 50: the track shows what comes next, by the number of survivors", () => {
  const track = { arrivalEvery: { 2: 8, 3: 6 }, eventEvery: 15, overrunAt: 20 };
  const ahead = (drawing) =>
    stepsAhead(withTrack(drawing, track, { dread: 8 }).table).map(({ at, kind }) => `${at} ${kind}`);
  expect(ahead("M I")).toEqual(["15 event", "16 arrival", "20 overrun"]);
  expect(ahead("M I T")).toEqual(["12 arrival", "15 event", "18 arrival", "20 overrun"]);
});

test("rule 50: without the track, nothing adds Dread", () => {
  const match = night("M Z", { rules: { dread: null } });
  expect(typesOf([...match.act(SHOOT, HIT), ...match.endRound()])).not.toContain("dreadChanged");
});
