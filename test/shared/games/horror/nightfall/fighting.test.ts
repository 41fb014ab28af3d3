import { expect, test } from "vitest";
import { fightOdds } from "../../../../../shared/games/horror/rules/survivors/odds.ts";
import { shotsLeft } from "../../../../../shared/games/horror/state/inventory.ts";
import { monstersOf } from "../../../../../shared/games/horror/state/models.ts";
import { actionsOf, newMatch, ofType } from "../../../../support/horror.ts";
import { HIT, MISS, night, nightOptions, SHOOT, step, typesOf } from "./night.ts";

const RELOAD = { type: "reload", item: "handgun" };
const TWO_SHOTS = { content: { items: { handgun: { gun: { shots: 2 } } } } };
const WITH_AMMUNITION = { ...TWO_SHOTS, items: { mara: ["handgun", "ammunition"] } };
const shotsIn = ({ table }) => shotsLeft(table, table.items["handgun-1"]);

test("rule 51: an empty gun neither shoots nor sets Snap Fire", () => {
  const match = night("M . Z", TWO_SHOTS);
  match.act(SHOOT, MISS);
  match.act(SHOOT, MISS);
  match.refuses(SHOOT, 51);
  match.refuses({ type: "snapFire", item: "handgun" }, 51);
  match.refuses(RELOAD, 51);
});

test("rule 51: an Ammunition card fills one gun for 1 AP, and is gone", () => {
  const match = night("M . Z", WITH_AMMUNITION);
  match.refuses(RELOAD, 51);
  match.refuses({ type: "reload", item: "ammunition" }, 51);
  match.act(SHOOT, MISS);
  match.act(RELOAD);
  expect([shotsIn(match), match.ap, match.kindsHeld("mara")]).toEqual([2, 4, ["handgun"]]);
});

test("rules 20 and 51: a shot that jams is spent, and reloading clears no jam", () => {
  const match = night("M . Z", WITH_AMMUNITION);
  match.act(SHOOT, [1, 1]);
  expect(shotsIn(match)).toBe(1);
  match.act(RELOAD);
  match.refuses(SHOOT, 20);
});

test("rules 23 and 51: Snap Fire spends a shot, and the marker goes with the last one", () => {
  const match = night("M . . . . . Z", TWO_SHOTS);
  match.act({ type: "snapFire", item: "handgun" });
  match.endRound(MISS);
  match.act({ type: "snapFire", item: "handgun" });
  match.act(SHOOT, MISS);
  expect([shotsIn(match), match.model("mara").snapFire]).toEqual([0, undefined]);
});

test("rule 51: a gun keeps its count when it changes hands", () => {
  const match = night("I M Z", { ...TWO_SHOTS, items: { ines: [] } });
  match.act(SHOOT, MISS);
  match.act({ type: "pass", item: "handgun", target: "ines" });
  expect(shotsIn(match)).toBe(1);
});

test("rule 52: a monster that loses its own attack by 3 is held off, and by 4 is hurt", () => {
  const match = night("M Z");
  const events = match.endRound([2, 2, 5, 1, 2, 2, 6, 1]);
  expect(ofType(events, "fought").map(({ spared }) => spared)).toEqual([true, undefined]);
  expect(monstersOf(match.table)).toEqual([]);
});

test("rule 52: it spares nobody in a survivor's attack", () => {
  const attack = (faces) =>
    ofType(night("M Z").act({ type: "attack", target: "zombie-1" }, faces), "wounded");
  expect(attack([4, 4, 3, 3])).toMatchObject([{ model: "zombie-1" }]);
  expect(attack([3, 3, 4, 4])).toMatchObject([{ model: "mara" }]);
});

test("rule 52: the odds count being held off as a tie", () => {
  const loses = (teeth) => {
    const { table } = night("M Z", { rules: { teeth } });
    return Math.round(1296 * fightOdds(table, table.models["zombie-1"], table.models.mara).lose);
  };
  // Best dice of 1 against 5 or 6, and of 2 against 6.
  expect([loses({ margin: 4 }), loses(null)]).toEqual([1 * 9 + 1 * 11 + 3 * 11, 505]);
});

const SHOOT_STALKER = { ...SHOOT, target: "bioWeapon-1" };

test("rule 54: the stalker is heard a round before it comes, and comes once", () => {
  const call = (level) => ({
    on: { type: "dread", level },
    effects: [{ type: "spawn", monsters: ["bioWeapon"] }],
  });
  const match = night("z . . . . . M Z", { mission: { triggers: [call(2), call(3)] } });
  expect(typesOf(match.act(SHOOT, HIT))).toContain("stalkerHeard");
  expect(monstersOf(match.table)).toEqual([]);
  expect(typesOf(match.endRound())).not.toContain("stalkerHeard");
  expect(monstersOf(match.table)).toMatchObject([{ kind: "bioWeapon", x: 0 }]);
});

test("rules 40 and 54: a room that holds the stalker only has it heard", () => {
  const match = newMatch(
    [["mara", "ines"]],
    nightOptions({ rules: { encounters: Array(6).fill("bioterror"), bioterror: { on: 6 } } }),
  );
  match.given({ type: "stepped", model: "mara", to: { x: 2, y: 0 }, facing: "N", ap: 0 });
  match.act({ type: "door", side: "N", action: "open" });
  match.act(match.game.legalIntents(match.table, 0)[0], [1, 6]);
  expect(match.table.lurkers).toMatchObject([{ kind: "bioWeapon", round: 2, hasFallen: false }]);
  expect(monstersOf(match.table)).toEqual([]);
});

test("rule 54: at no wounds it falls and fills no square, and two rounds later rises whole on the nearest free one", () => {
  const match = night("M B .", {
    content: { monsters: { bioWeapon: { wounds: 2 } } },
    wounds: { "bioWeapon-1": 1 },
  });
  expect(typesOf(match.act(SHOOT_STALKER, HIT))).not.toContain("died");
  match.act(step("E"));
  match.endRound();
  expect(monstersOf(match.table)).toEqual([]);
  match.endRound();
  expect([match.table.round, monstersOf(match.table)]).toMatchObject([3, [{ kind: "bioWeapon", wounds: 0 }]]);
  expect(match.table.slain).toEqual({});
});

test("rule 54: its fall ends its hand-to-hand and its turn, and the next monster acts", () => {
  const match = night("M B . . . . Z", { foes: [["mara", "bioWeapon-1"]] });
  const events = match.endRound([1, 1, 6, 6]);
  expect([match.model("mara").foes, actionsOf(events, "zombie-2").length]).toEqual([[], 3]);
});

test("rule 54: only a means that its card names kills it", () => {
  const match = night("M B", { content: { monsters: { bioWeapon: { stalks: { killedBy: ["handgun"] } } } } });
  match.act(SHOOT_STALKER, HIT);
  expect([match.table.lurkers, match.table.slain]).toEqual([[], { bioWeapon: 1 }]);
});
