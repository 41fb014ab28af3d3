import { expect, test } from "vitest";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { withPreview } from "../../../../../shared/games/horror/rules/actions.ts";
import { newMatch, ofType } from "../../../../support/horror.ts";
import { HIT, night, nightOptions, SHOOT, step, typesOf, walk } from "./night.ts";

const TWO_SEATS = { seats: { ines: 1 } };
const done = (model) => ({ type: "endTurn", model });

/** One of Mara's intents, as her player is shown it now. */
function shown(match, intent) {
  const item = intent.item && { item: `${intent.item}-1` };
  return withPreview(match.table, 0, { model: "mara", ...intent, ...item });
}

test("rule 46: all get their AP as the round begins, and act in any order", () => {
  const match = night("M . .\nI . .", { ...TWO_SEATS, wounds: { ines: 2 } });
  match.endRound();
  expect(horror.seatsToAct(match.table)).toEqual([0, 1]);
  for (const model of ["ines", "mara", "ines"]) match.act(step("E", model));
  expect([match.apOf("mara"), match.apOf("ines")]).toEqual([5, 3]);
  match.refuses(step("E", "mara"), 1, "not-your-model", 1);
});

test("rule 46: being done can be taken back, with the AP that were left", () => {
  const match = night("M . .\nI . .", TWO_SEATS);
  match.refuses({ type: "resume", model: "mara" }, 46);
  match.act(step("E", "mara"));
  match.act(done("mara"));
  expect(horror.seatsToAct(match.table)).toEqual([1]);
  match.refuses(step("E", "mara"), 46, "not-your-turn");
  match.refuses(done("mara"), 46, "not-your-turn");
  match.refuses({ type: "resume", model: "mara" }, 1, "not-your-model", 1);
  match.act({ type: "resume", model: "mara" });
  expect(match.apOf("mara")).toBe(5);
});

test("rule 46: the Horde acts once the last is done, and that cannot be undone", () => {
  const match = night("M . . . . . Z\nI . . . . . .", TWO_SEATS);
  const first = match.act(done("ines"));
  expect([typesOf(first), horror.undoable(first)]).toEqual([["readinessChanged"], true]);
  const last = match.act(done("mara"));
  expect([match.model("zombie-1").x, match.table.round, horror.undoable(last)]).toEqual([3, 2, false]);
});

test("rule 46: the phase also ends when the last who is not done dies", () => {
  const match = night("I . . . . .\n- - - - - -\nM Z . . . .", {
    wounds: { mara: 3 },
    rules: { down: null },
  });
  match.act(done("ines"));
  const events = match.act({ type: "attack", target: "zombie-1" }, [1, 1, 6, 6]);
  expect(typesOf(events)).toEqual(expect.arrayContaining(["died", "phaseEnded", "roundStarted"]));
});

test("rule 46: one clock times the whole phase", () => {
  const match = night("M .\nI .", TWO_SEATS);
  const { key } = horror.turnOf(match.table);
  match.act(done("mara"));
  expect(horror.turnOf(match.table).key).toBe(key);
  match.act(done("ines"));
  expect(horror.turnOf(match.table).key).not.toBe(key);
});

test("rule 46: a survivor with a tile to lay does nothing else, and nobody draws another", () => {
  const match = newMatch([["mara"], ["ines"]], nightOptions());
  const open = (model, side) => ({ type: "door", model, side, action: "open" });
  match.given(
    { type: "stepped", model: "mara", to: { x: 2, y: 0 }, facing: "N", ap: 0 },
    { type: "stepped", model: "ines", to: { x: 4, y: 2 }, facing: "E", ap: 0 },
  );
  match.act(open("mara", "N"));
  match.refuses(done("mara"), 9);
  match.refuses(open("ines", "E"), 46);
  match.refuses({ type: "layTile", model: "ines", turns: 0 }, 9);
  match.act({ type: "turn", model: "ines", facing: "N" });
  match.act(horror.legalIntents(match.table, 0)[0], [1]);
  expect(typesOf(match.act(open("ines", "E")))).toContain("tileDrawn");
});

test("rule 46: a survivor who is found during the phase acts in it", () => {
  const witness = {
    ...horror.content({ scenario: "nightfall" }).survivors.dev,
    ap: 4,
    bystander: { apAlone: 4 },
  };
  const match = newMatch(
    [["mara", "ines"]],
    nightOptions({
      content: { survivors: { witness } },
      mission: {
        triggers: [{ on: { type: "setUp" }, effects: [{ type: "join", survivor: "witness", room: "here" }] }],
      },
    }),
  );
  expect(match.table.phase.witness).toEqual({ ap: 4, isDone: false });
});

test("rule 46: only an intent with its preview is judged afresh", () => {
  const match = night("M . Z\nI . .", TWO_SEATS);
  const shot = shown(match, SHOOT);
  expect(shot.preview).toEqual({ round: 1, ap: 1, at: { x: 0, y: 0 }, target: "zombie-1", chance: 722 });
  expect(horror.judgedAfresh(match.table, shot)).toBe(true);
  expect(horror.judgedAfresh(match.table, { ...shot, preview: undefined })).toBe(false);
  match.act(step("E", "ines"));
  expect(ofType(match.act(shot, HIT), "died")).toMatchObject([{ model: "zombie-1" }]);
});

test("rule 46: a monster's walk is not judged afresh, as nothing holds it to a preview", () => {
  const match = night("M . Z\nI . .", TWO_SEATS);
  const { preview } = shown(match, step("E"));
  expect(horror.judgedAfresh(match.table, { ...walk("W"), model: "zombie-1", preview })).toBe(false);
});

test("rule 46: a previewed intent that is illegal now is refused by its own rule", () => {
  const match = night("M . .\nI . .", TWO_SEATS);
  const intent = shown(match, step("E"));
  match.act(step("NE", "ines"));
  match.refuses(intent, 11);
});

test.each([
  ["its real target", SHOOT, (match) => match.act(step("NE", "ines"))],
  ["its odds", SHOOT, (match) => match.given({ type: "lightsSet", rooms: [0], on: true })],
  ["its cost", step("E"), (match) => match.act({ type: "turn", facing: "W" })],
  ["its square", step("E"), (match) => match.act({ type: "swap", model: "ines", way: "N" })],
  ["its round", { type: "endTurn" }, (match) => match.given({ type: "roundStarted", round: 2 })],
])("rule 46: a previewed intent is stale when %s would differ", (_, intent, change) => {
  const match = night("M . . Z\nI . . .", TWO_SEATS);
  const previewed = shown(match, intent);
  change(match);
  match.refuses(previewed, 46, "stale");
});

test("rule 46: a previewed walk that is sent twice is made once", () => {
  const match = night("M . . . .\nI . . . .", TWO_SEATS);
  const intent = shown(match, walk("E", "E"));
  match.act(intent);
  match.refuses(intent, 46, "stale");
});

test.each([
  ["a walk that changes places", { type: "walk", path: [{ type: "swap", way: "E" }, step("E")] }],
  ["a talent", { type: "talent", at: { x: 1, y: 0 } }],
])("rule 46: %s is stale when it would land on another teammate", (_, intent) => {
  const options = { wounds: { ines: 1, teo: 1 }, content: { survivors: { mara: { talent: "patchUp" } } } };
  const match = night("M I .\n. T .", options);
  const previewed = shown(match, intent);
  match.act({ type: "swap", model: "teo", way: "N" });
  match.refuses(previewed, 46, "stale");
});
