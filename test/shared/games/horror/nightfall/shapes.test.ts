import { expect, test } from "vitest";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { isLit } from "../../../../../shared/games/horror/rules/board/light.ts";
import { squareKey } from "../../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../../shared/games/horror/state/grid.ts";
import { monstersOf } from "../../../../../shared/games/horror/state/models.ts";
import { actionsOf, ofType } from "../../../../support/horror.ts";
import { HIT, night, SHOOT, step, tied, typesOf } from "./night.ts";

/** One row of squares: `*` where it is lit. */
function lightOf({ table }) {
  return gridOf(table)
    .floor.map((square) => (isLit(table, square) ? "*" : "."))
    .join(" ");
}

const monstersIn = ({ table }) => monstersOf(table).map((each) => `${each.kind} ${squareKey(each)}`);
const TURN_ROUND = { type: "turn", facing: "W" };

test("rule 48: a square is lit while a survivor sees it or touches it", () => {
  expect(lightOf(night(". . M . Z .d."))).toBe(". * * * * * .");
  expect(lightOf(night(".|M .o."))).toBe(". * * *");
});

test("rule 48: a survivor who is down lights nothing", () => {
  expect(lightOf(night("M . .|I").given({ type: "wentDown", model: "mara" }))).toBe(". . . *");
});

test("rule 48: a room's lights cover that room, and a flare stops at a barrier", () => {
  expect(lightOf(night(". . . . . . . M").given({ type: "lightsSet", rooms: [0], on: true }))).toBe(
    "* * * * * . * *",
  );
  const flare = { type: "landed", model: "mara", thrown: { x: 1, y: 0, radius: 2, until: 1 } };
  expect(lightOf(night(".|. . . . . M").given(flare))).toBe(". * * * . * *");
});

test("rule 48: lights give no line of sight, but make a shot easier", () => {
  night("Z . M", { lit: true }).refuses(SHOOT, 16);
  const needs = (lit) => ofType(night("M . Z", { lit }).act(SHOOT, HIT), "shot")[0].hitsOn;
  expect([needs(false), needs(true)]).toEqual([6, 5]);
});

test("rule 48: without darkness, every square is lit", () => {
  expect(lightOf(night(".|. . M", { rules: { darkness: null } }))).toBe("* * * *");
});

test("rule 49: a Shape has 4 AP, and works doors as a Zombie does", () => {
  expect(actionsOf(night("Q .d. . . . . M").endRound(), "shape-1")).toEqual([
    "step 1,0",
    "open",
    "step 2,0",
    "step 3,0",
  ]);
  expect(actionsOf(night("Qb. . . . M").endRound([1, 1, 1, 6]), "shape-1")).toEqual([
    "force",
    "force",
    "step 1,0",
    "step 2,0",
  ]);
});

test("rule 49: a Shape cannot be aimed at", () => {
  night("Q . M").refuses({ ...SHOOT, target: "shape-1" }, 49);
});

test("rule 49: light replaces a Shape by the top card, and that cannot be undone", () => {
  const match = night("Q . . M", { top: ["zombie"] });
  const events = match.act(TURN_ROUND);
  expect(ofType(events, "shapeRevealed")).toMatchObject([{ model: "shape-1", card: "zombie" }]);
  expect([monstersIn(match), horror.undoable(events)]).toEqual([["zombie 0,0"], false]);
});

test("rule 49: rats are nothing", () => {
  const match = night("Q . . M", { top: ["rats"] });
  match.act(TURN_ROUND);
  expect(monstersIn(match)).toEqual([]);
});

test("rule 49: a Shape that touches a survivor who is down is revealed, though it is dark", () => {
  const match = night("Q . M|I", { top: ["rats"] }).given({ type: "wentDown", model: "mara" });
  const events = match.endRound();
  expect(ofType(events, "shapeRevealed")).toMatchObject([{ at: { x: 1, y: 0 } }]);
});

test("rule 49: further models take the nearest free squares by route, dark ones first", () => {
  const corner = night("X . X\nM . Q\nX X .", { top: ["twoZombies"], facing: { mara: "W" } });
  corner.act({ type: "turn", facing: "E" });
  expect(monstersIn(corner)).toEqual(["zombie 2,1", "zombie 2,2"]);
  const walled = night(".|Q . . M", { top: ["twoZombies"] });
  walled.act(TURN_ROUND);
  expect(monstersIn(walled)).toEqual(["zombie 1,0", "zombie 2,0"]);
});

test("rule 49: the deck is reshuffled when it is empty", () => {
  const match = night("Q Q Q . M", { content: { monsters: { shape: { conceals: ["rats", "zombie"] } } } });
  expect(ofType(match.act(TURN_ROUND), "shapeRevealed").map(({ card }) => card)).toEqual([
    "rats",
    "zombie",
    "rats",
  ]);
});

test("rule 49: in the Horde's turn, the monster has what AP the Shape had left", () => {
  const match = night("Q . . . M", { top: ["zombie"] });
  // From behind, its 4 ties with a 5.
  const events = match.endRound([4, 4, 5, 5]);
  expect(actionsOf(events, "shape-1")).toEqual(["step 1,0", "step 2,0", "step 3,0"]);
  expect(actionsOf(events, "zombie-2")).toEqual(["attack mara"]);
  expect(actionsOf(match.endRound(tied(3)), "zombie-2")).toHaveLength(3);
});

test("rule 49: it has no more than its own allowance, and nothing if the Shape had spent all", () => {
  const budgetAfter = (drawing, options) =>
    ofType(night(drawing, { top: ["zombie"], ...options }).endRound(), "spawned")[0].budget;
  expect(budgetAfter("M . . . . . .dQ", { content: { monsters: { shape: { ap: 6 } } } })).toBe(3);
  expect(budgetAfter("Q . . . . M")).toBe(0);
});

test("rule 49: the action that reveals a monster draws Snap Fire", () => {
  const match = night("M . .dQ", { top: ["zombie"] });
  match.act({ type: "snapFire", item: "handgun" });
  expect(ofType(match.endRound(HIT), "shot")).toMatchObject([{ target: "zombie-2", snapFire: true }]);
  expect(monstersIn(match)).toEqual([]);
});

test("rule 49: a reveal in the survivors' phase draws no Snap Fire", () => {
  const match = night("M . .dQ", { top: ["zombie"] });
  match.act({ type: "snapFire", item: "handgun" });
  match.given({ type: "doorsSet", doors: [{ x: 2, y: 0, side: "E" }], state: "open" });
  const events = match.act({ type: "holdGround", on: true });
  expect(typesOf(events)).toEqual(["groundHeld", "shapeExposed", "shapeRevealed", "spawned"]);
});

test("rule 49: a reveal stops a walk, which pays only for the steps taken", () => {
  const match = night("M X X\n. X X\n. . Q\n. X X", { top: ["zombie"] });
  match.act({ type: "walk", path: [step("S"), step("S"), { type: "turn", facing: "E" }, step("S")] });
  expect([match.model("mara").y, match.ap]).toEqual([2, 3]);
});

test("rule 49: a monster once seen stays known in the dark", () => {
  const match = night("Q . . M", { top: ["zombie"] });
  match.act(TURN_ROUND);
  match.act({ type: "turn", facing: "E" });
  expect([lightOf(match), monstersIn(match)]).toEqual([". . * *", ["zombie 0,0"]]);
});
