import { expect, test } from "vitest";
import { horror } from "../../../../shared/games/horror/game.ts";
import { checkStep } from "../../../../shared/games/horror/rules/survivors/moving.ts";
import { itemsAt } from "../../../../shared/games/horror/state/inventory.ts";
import { newMatch, ofType, position } from "../../../support/horror.ts";

test("rule 1: the survivors start in the Front Hall, with four doors and no monsters", () => {
  const { table } = newMatch([["mara"], ["ines", "teo"]]);
  expect(table.tiles.map(({ card }) => card)).toEqual(["frontHall"]);
  expect(Object.values(table.doors).map(({ state }) => state)).toEqual(Array(4).fill("closed"));
  expect(Object.keys(table.models)).toEqual(["mara", "ines", "teo"]);
  expect(table.survivors.map(({ seat }) => seat)).toEqual([0, 1, 1]);
});

test("rule 1: players share 2 to 4 different survivors", () => {
  const options = horror.options.parse({});
  expect(horror.checkStart([["mara"]], {})).toMatchObject({ code: "not-ready", rule: 1 });
  expect(horror.checkStart([["mara", "ines"]], {})).toBeUndefined();
  expect(horror.checkLineup(["juno"], [["mara", "ines"], ["teo"]], options)).toBeUndefined();
  expect(horror.checkLineup(["juno", "walt"], [["mara", "ines"], ["teo"]], options)).toMatchObject({
    rule: 1,
  });
  expect(horror.checkLineup(["mara"], [["mara"]], options)).toMatchObject({ code: "taken" });
  expect(horror.checkLineup(["mara", "mara"], [], options)).toMatchObject({ code: "taken" });
  expect(horror.checkLineup(["constructor"], [], options)).toMatchObject({ code: "malformed" });
});

test("rule 1: a player acts only for its own survivors", () => {
  const match = position("M I . Z", { seats: { ines: 1 } });
  for (const model of ["mara", "zombie-1", "walt", "constructor"]) {
    match.refuses({ type: "endTurn", model }, 1, "not-your-model", 1);
  }
});

test("rule 1: a player with no survivor left may take over a spare, but not the last", () => {
  const match = position("M I T J", { seats: { teo: 1, juno: 2 } });
  match.refuses({ type: "takeOver", model: "ines" }, 1, "against-rules", 1);
  match.given({ type: "died", model: "teo", killer: "mara" });
  for (const model of ["juno", "teo", "mara"])
    match.refuses({ type: "takeOver", model }, 1, "against-rules", 1);
  match.act({ type: "takeOver", model: "ines" }, [], 1);
  match.act({ type: "endTurn" });
  expect(horror.seatsToAct(match.table)).toEqual([1]);
});

test("rule 2: each survivor in seat order, then each monster, then a new round", () => {
  const match = position("M I|Z H", { seats: { ines: 1 } });
  match.refuses({ type: "endTurn", model: "ines" }, 2, "not-your-turn");
  const events = [...match.act({ type: "endTurn" }), ...match.act({ type: "endTurn" })];
  const turns = ofType(events, "turnStarted").map(({ model, budget }) => `${model} ${budget}`);
  // Mara spent nothing, and still has only 6.
  expect(turns).toEqual(["ines 6", "zombie-1 3", "hound-2 6", "mara 6"]);
  expect(match.table.round).toBe(2);
});

test.each([
  [1, 6],
  [2, 5],
  [3, 5],
])("rule 2: %i wounds leave %i AP", (wounds, ap) => {
  const match = position("M", { wounds: { mara: wounds }, ap: 0 });
  match.endRound();
  expect(match.ap).toBe(ap);
});

test("rule 2: wounds do not slow a monster", () => {
  const events = position("M|B", { wounds: { "bioWeapon-1": 5 } }).endRound();
  expect(ofType(events, "turnStarted")[0]).toMatchObject({ model: "bioWeapon-1", budget: 4 });
});

test("rule 2: a survivor that dies in its own turn hands it on", () => {
  const match = position("I|M Z", { wounds: { mara: 3 } });
  match.act({ type: "attack", target: "zombie-1" }, [1, 1, 6]);
  expect(match.table.turn).toEqual({ model: "ines", ap: 6 });
});

test("rule 2: a monster that dies in its own turn hands it to the very next", () => {
  const events = position("M Z|Z Z").endRound([1, 6, 6]);
  const turns = ofType(events, "turnStarted").map(({ model }) => model);
  expect(turns).toEqual(["zombie-1", "zombie-2", "zombie-3", "mara"]);
});

/** The Exit lies north of the Front Hall, and Mara stands at its locked door. */
function atTheExit(survivors) {
  const match = newMatch([survivors]);
  const door = { x: 2, y: -6, side: "S", state: "locked" };
  return match.given(
    {
      type: "tileLaid",
      tile: { card: "exit", cell: { x: 0, y: -1 }, turns: 0 },
      doors: [door],
      searches: [],
    },
    { type: "stepped", model: "mara", to: { x: 2, y: -5 }, facing: "N", ap: 0 },
    { type: "stepped", model: "ines", to: { x: 2, y: -4 }, facing: "N", ap: 0 },
    { type: "itemPlaced", item: "keyCard-9", kind: "keyCard", at: { x: 2, y: -5 } },
  );
}

function walkOut(match) {
  match.act({ type: "pickUp", item: "keyCard" });
  match.act({ type: "door", side: "N", action: "unlock" });
  match.act({ type: "door", side: "N", action: "open" });
  match.act({ type: "step", way: "N" });
}

test("rule 3: take the key card, unlock the Exit and walk out", () => {
  const match = atTheExit(["mara", "ines"]);
  match.refuses({ type: "step", way: "N" }, 10);
  match.refuses({ type: "door", side: "N", action: "unlock" }, 14);
  walkOut(match);
  expect(match.table).toMatchObject({ turn: { model: "ines" }, packLeft: 12 });
  expect(horror.result(match.table)).toBeUndefined();
  match.act({ type: "step", way: "N" });
  match.act({ type: "step", way: "N" });
  expect(horror.result(match.table)).toEqual({ winners: [0], summary: "The survivors win. 2 of 2 got out." });
  match.refuses({ type: "endTurn", model: "ines" }, undefined, "match-over");
});

test("rule 3: the open Exit lets no monster out", () => {
  const match = atTheExit(["mara", "ines"]);
  walkOut(match);
  match.given({ type: "spawned", model: "zombie-1", kind: "zombie", at: { x: 2, y: -5 }, facing: "N" });
  expect(checkStep(match.table, match.model("zombie-1"), "N")).toMatchObject({ rule: 10 });
});

test("rule 3: half is enough, though the last on the board dies", () => {
  const match = atTheExit(["mara", "ines"]);
  walkOut(match);
  match.given(
    { type: "wounded", model: "ines", wounds: 3 },
    { type: "spawned", model: "zombie-1", kind: "zombie", at: { x: 2, y: -5 }, facing: "S" },
  );
  match.endRound([6, 1, 1]);
  expect(match.table.winner).toBe("survivors");
});

test.each([
  ["M Z|I", 0, undefined],
  ["M Z|I T", 0, undefined],
  ["M Z|I T", 1, "horde"],
  ["M Z|I T J", 1, undefined],
  ["M Z|I T J", 2, "horde"],
])("rule 3: in %s, a death after %i others makes the winner %s", (drawing, dead, winner) => {
  const match = position(drawing, { wounds: { mara: 3 } });
  for (const model of ["ines", "teo"].slice(0, dead))
    match.given({ type: "died", model, killer: "zombie-1" });
  match.act({ type: "attack", target: "zombie-1" }, [1, 1, 6]);
  expect(match.table.winner).toBe(winner);
});

test("rule 33: the key card stays behind when its holder gets out", () => {
  const match = atTheExit(["mara", "ines"]);
  walkOut(match);
  expect(itemsAt(match.table, { x: 2, y: -5 })).toMatchObject([{ kind: "keyCard" }]);
});
