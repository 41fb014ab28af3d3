import { expect, test } from "vitest";
import { intentionsOf } from "../../../../shared/games/horror/rules/horde/intentions.ts";
import { changesOf } from "../../../client/games/horror/matches.ts";
import { position } from "../../../support/horror.ts";

const NIGHTFALL = { scenario: "nightfall" };

const foretold = ({ table }) => intentionsOf(table).map(({ victim, outcome }) => [victim?.id, outcome]);

test("rule 37: a monster goes for the nearest by route, and not through a wall", () => {
  expect(foretold(position("M|Z . I"))).toEqual([["ines", "attacks"]]);
  expect(foretold(position("M|Z . . . . . . I"))).toEqual([["ines", "approaches"]]);
  expect(foretold(position("M|Z"))).toEqual([]);
});

test("rule 37: one that is stuck behind another does not attack", () => {
  expect(foretold(position("M Z Z"))).toEqual([
    ["mara", "attacks"],
    ["mara", "approaches"],
  ]);
});

test("rule 38: a hunter passes over the nearest for the wounded", () => {
  const scene = position("M B . I", { facing: { ines: "W" }, wounds: { ines: 1 } });
  expect(foretold(scene)).toEqual([["ines", "attacks"]]);
});

test("rule 35: nothing is foretold beyond a blocked door", () => {
  const scene = position("MoZ").given({
    type: "doorsSet",
    doors: [{ x: 0, y: 0, side: "E" }],
    state: "blocked",
  });
  expect(foretold(scene)).toEqual([["mara", "forces"]]);
});

test("rules 49 and 55: a Shape is followed only as far as the light, or to a noise", () => {
  expect(foretold(position("Q . M", NIGHTFALL))).toEqual([["mara", "emerges"]]);
  const noise = { type: "landed", model: "mara", thrown: { x: 0, y: 0, until: 2 } };
  expect(intentionsOf(position(". . . Q . M", NIGHTFALL).given(noise).table)).toMatchObject([
    { goal: { x: 0, y: 0 }, outcome: "approaches" },
  ]);
});

test.each(["nightfall", "holdOut"])("in %s, the Horde's first attack is the one foretold", (scenario) => {
  let attacks = 0;
  for (const { before, events } of changesOf(3, scenario)) {
    const isDone = ["readinessChanged", "turnStarted"].includes(events[0].type);
    const first = events.find((event) =>
      ["fought", "shot", "doorAttacked", "shapeRevealed"].includes(event.type),
    );
    if (!isDone || first?.type !== "fought") continue;
    const { monster, victim } = intentionsOf(before).find(({ outcome }) => outcome === "attacks");
    expect([monster.id, victim.id]).toEqual([first.model, first.target]);
    attacks++;
  }
  expect(attacks).toBeGreaterThan(5);
});
