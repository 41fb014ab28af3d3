import { expect, test } from "vitest";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { threatOf } from "../../../../../shared/games/horror/rules/horde/threat.ts";
import { actionsOf, ofType } from "../../../../support/horror.ts";
import { night, step, tied, typesOf } from "./night.ts";

const HORDE = 1;

function versus(drawing, options) {
  return night(drawing, options).given({ type: "hordeSeated", seat: HORDE });
}

const play = (match, intent, faces = []) => match.act({ model: undefined, ...intent }, faces, HORDE);
const refuses = (match, intent) => match.refuses({ model: undefined, ...intent }, 56, "against-rules", HORDE);
const choicesOf = ({ table }) => horror.legalIntents(table, HORDE).filter(({ type }) => type !== "playRest");
const DOOR = { x: 1, y: 0, side: "E" };

test("rule 56: the Horde's player has 1 Threat for each 3 Dread, and a Horde that plays itself has none", () => {
  expect(threatOf(versus("M", { dread: 8 }).table)).toBe(2);
  expect(
    threatOf(versus("M", { dread: 9 }).given({ type: "dreadChanged", by: -5, cause: "effect" }).table),
  ).toBe(3);
  expect(threatOf(night("M", { dread: 9 }).table)).toBe(0);
  expect(threatOf(versus("M", { dread: 9 }).given({ type: "hordeResigned", seat: HORDE }).table)).toBe(0);
});

test("rule 56: as a Shape is revealed, the survivors wait for a card to be drawn or bought", () => {
  const match = versus("Q . . M", { dread: 12 });
  match.act({ type: "turn", facing: "W" });
  expect(choicesOf(match)).toEqual([{ type: "reveal" }, { type: "reveal", card: "twoZombies" }]);
  match.refuses(step("W"), 56, "not-your-turn");
  for (const card of ["twoHounds", "rats", "constructor"]) refuses(match, { type: "reveal", card });
  expect(ofType(play(match, { type: "reveal", card: "twoZombies" }), "spawned")).toHaveLength(2);
  expect([threatOf(match.table), match.table.draws, horror.seatsToAct(match.table)]).toEqual([1, [], [0]]);
});

test("rule 56: with no card that it can afford, the player is not asked", () => {
  expect(typesOf(versus("Q . . M", { dread: 8 }).act({ type: "turn", facing: "W" }))).toContain(
    "shapeRevealed",
  );
});

test("rule 56: before the monsters act, Threat places a Shape, jams a door or cuts the lights", () => {
  const match = versus("z .o. . M", { dread: 24, lit: true });
  match.refuses({ type: "jamDoor", door: DOOR }, 2, "not-your-turn", HORDE);
  match.endRound();
  play(match, { type: "jamDoor", door: DOOR });
  refuses(match, { type: "jamDoor", door: DOOR });
  play(match, { type: "cutLights", room: 0 });
  refuses(match, { type: "placeShape", at: { x: 3, y: 0 } });
  play(match, { type: "placeShape", at: { x: 0, y: 0 } });
  expect(match.table).toMatchObject({
    round: 2,
    threatSpent: 8,
    doors: { "1,0,E": { state: "blocked" } },
    models: { "shape-1": { x: 0 } },
  });
  expect(match.table.litRooms).not.toContain(0);
});

test("rule 56: Threat can be saved, and buys nothing dearer than there is", () => {
  const match = versus("z .o. . M", { dread: 9 });
  match.endRound();
  refuses(match, { type: "placeShape", at: { x: 0, y: 0 } });
  play(match, { type: "endPlotting" });
  expect([match.table.round, threatOf(match.table)]).toEqual([2, 3]);
});

test("rule 56: with one victim and many ways, the player is not asked", () => {
  const match = versus("M . . .\n. . . Z\n. . . .");
  match.endRound(tied(1));
  expect(match.table.round).toBe(2);
});

test("rules 37 and 56: a Zombie's victim is one of the nearest, and it goes the whole way", () => {
  const match = versus("M . Z . I . T", { facing: { ines: "W" } });
  match.endRound();
  const prey = (target) => ({ type: "choosePrey", model: "zombie-1", target });
  expect(choicesOf(match)).toEqual([prey("mara"), prey("ines")]);
  refuses(match, prey("teo"));
  refuses(match, { type: "command", model: "zombie-1", action: step("E") });
  expect(actionsOf(play(match, prey("ines"), tied(2)), "zombie-1")).toEqual([
    "step 3,0",
    "attack ines",
    "attack ines",
  ]);
});

test("rules 38 and 56: a hunter may be sent to a further victim, and to the square that it strikes from", () => {
  const match = versus("M . . .\n. F . .\n. . . I", { facing: { ines: "N" } });
  match.endRound();
  const order = (to) => ({ type: "choosePrey", model: "fastZombie-1", target: "ines", to });
  refuses(match, order({ x: 0, y: 2 }));
  const actions = actionsOf(play(match, order({ x: 3, y: 1 }), tied(3)), "fastZombie-1");
  expect(actions.slice(1)).toEqual(["step 3,1", "attack ines", "attack ines", "attack ines"]);
});

test("rule 56: a hunter that is sent to a blocked door attacks it from there", () => {
  const match = versus("M . .\nb\nF . .\n. . I", { facing: { mara: "S" } });
  match.endRound();
  const order = { type: "choosePrey", model: "fastZombie-1", target: "mara", to: { x: 0, y: 1 } };
  expect(actionsOf(play(match, order, [6, 6, ...tied(4)]), "fastZombie-1")[0]).toBe("force");
});

test("rule 56: with both victims behind one blocked door, the player is asked only once it gives", () => {
  const drawing = "X M\nHb.\nX I";
  const holds = versus(drawing);
  holds.endRound([1, 1, 1, 1, 1]);
  expect(holds.table.round).toBe(2);
  const gives = versus(drawing);
  gives.endRound([6]);
  expect(choicesOf(gives).map(({ target }) => target)).toEqual(["mara", "ines"]);
});

test("rule 56: the player is asked about no door, room or Shape that is out of reach of the survivors", () => {
  const far = versus("Q .o. . . . . . . . M", { dread: 6, rules: { threat: { reach: 7 } } });
  expect(typesOf(far.endRound())).not.toContain("plottingEnded");
  expect(horror.seatsToAct(far.table)).toEqual([0]);

  const distant = versus("Q . . . . . . . M", { dread: 12 });
  expect(typesOf(distant.act({ type: "turn", facing: "W" }))).toContain("shapeRevealed");
});
