import { expect, test } from "vitest";
import { newMatch, position } from "../../../support/horror.ts";

test("Mara plays Snap Fire for 1 AP", () => {
  expect(position("M").act({ type: "snapFire", item: "handgun" })[0].ap).toBe(1);
});

test("Ines gets 1 more wound back, but none from adrenaline", () => {
  const match = position("I", { wounds: { ines: 3 }, items: { ines: ["bandage", "adrenaline"] } });
  match.act({ type: "use", item: "adrenaline" });
  match.act({ type: "use", item: "bandage" });
  expect(match.model("ines").wounds).toBe(1);
});

test("Teo starts with a knife as well, but his guns reach 2 squares less", () => {
  const match = newMatch([["teo", "juno"]]);
  expect([match.kindsHeld("teo"), match.kindsHeld("juno")]).toEqual([["handgun", "knife"], ["handgun"]]);
  const shot = { type: "shoot", item: "handgun", target: "zombie-1" };
  position("T . . . Z").act(shot, [6, 6]);
  position("T . . . . Z").refuses(shot, 19);
});

test("Juno breaks away for nothing extra", () => {
  expect(position(". J Z", { foes: [["juno", "zombie-1"]] }).act({ type: "step", way: "W" })[0].ap).toBe(2);
});

test("Walt blocks a door for 1 AP", () => {
  expect(position("Wd.").act({ type: "door", side: "E", action: "block" })[0].ap).toBe(1);
});

test("Sasha's guns reach 2 squares further", () => {
  const shot = { type: "shoot", item: "handgun", target: "zombie-1" };
  position("S . . . . . . . Z").act(shot, [6, 6]);
  position("S . . . . . . . . Z").refuses(shot, 19);
});
