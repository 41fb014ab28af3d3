import { expect, test } from "vitest";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { walksOf } from "../../../../../shared/games/horror/rules/survivors/reach.ts";
import { night, step } from "./night.ts";

const SWAP = { type: "swap", model: "mara", way: "E" };
const hold = (on) => ({ type: "holdGround", model: "ines", on });

test("rule 47: changing places costs the mover 2 AP, and the teammate keeps its facing", () => {
  const match = night("M I", { facing: { mara: "N", ines: "S" }, seats: { ines: 1 } });
  match.act(SWAP);
  expect(match.table.models).toMatchObject({ mara: { x: 1, facing: "E" }, ines: { x: 0, facing: "S" } });
  expect([match.apOf("mara"), match.apOf("ines")]).toEqual([4, 6]);
  night("M I", { ap: 1 }).refuses(SWAP, 47, "cannot-pay");
});

test.each(["M|I", "MdI", "M . I", "M Z I"])("rule 47: nobody changes places in %s", (drawing) => {
  night(drawing).refuses(SWAP, 47);
});

test("rule 47: it works through an open door, but never across a corner", () => {
  night("MoI").act(SWAP);
  expect(horror.intent.safeParse({ ...SWAP, way: "SE" }).success).toBe(false);
});

test("rule 47: neither may be in hand-to-hand", () => {
  night("M I Z", { foes: [["ines", "zombie-1"]] }).refuses(SWAP, 47);
  night("Z M I", { foes: [["mara", "zombie-1"]] }).refuses(SWAP, 29);
});

test("rule 47: the teammate's Snap Fire marker forbids it, and the mover's own is lost", () => {
  const match = night("M I");
  match.act({ type: "snapFire", model: "ines", item: "handgun" });
  match.refuses(SWAP, 47);
  match.act({ type: "swap", model: "ines", way: "W" });
  expect(match.model("ines").snapFire).toBeUndefined();
});

test("rule 47: holding ground is free, and lasts until it is given up or the survivor moves", () => {
  const match = night("M I\n. .");
  match.act(hold(true));
  match.refuses(hold(true), 47);
  expect(match.apOf("ines")).toBe(6);
  match.endRound();
  match.refuses(SWAP, 47);
  match.act(hold(false));
  match.refuses(hold(false), 47);
  match.act(hold(true));
  match.act(step("S", "ines"));
  expect(match.model("ines").holdsGround).toBe(false);
});

test("rule 47: a teammate who is done or down can be moved, but not a rival", () => {
  const match = night("M I");
  match.act({ type: "endTurn", model: "ines" });
  match.act(SWAP);
  night("M I").given({ type: "wentDown", model: "ines" }).act(SWAP);
  night("M I", { seats: { ines: 1 }, mission: { areRivals: true } }).refuses(SWAP, 47);
});

test("rule 47: it is off unless the rules have it", () => {
  const match = night("M I", { rules: { changePlaces: null } });
  match.refuses(SWAP, 47);
  match.refuses(hold(true), 47);
});

test("rule 47: a planned walk changes places only where that saves AP", () => {
  const legsTo = (drawing) => {
    const { table } = night(drawing);
    return walksOf(table, table.models.mara, 6)
      .get("2,0")
      .legs.map(({ type }) => type);
  };
  expect(legsTo("M I .")).toEqual(["swap", "step"]);
  expect(legsTo("M I .\n. . .")).toEqual(["step", "step"]);
});
