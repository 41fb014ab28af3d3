import { expect, test } from "vitest";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { isLit } from "../../../../../shared/games/horror/rules/board/light.ts";
import { actionsOf, ofType } from "../../../../support/horror.ts";
import { MISS, night, SHOOT, typesOf, walk } from "./night.ts";

const TALENT = { type: "talent" };
const at = (x, y = 0) => ({ type: "talent", at: { x, y } });

test("rule 55: a room's search marks draw from its own deck", () => {
  const match = night("M", { content: { decks: { armoury: ["ammunition"] } } });
  match.given({ type: "cachePlaced", mark: { x: 0, y: 0, deck: "armoury" } }).act({ type: "search" });
  expect(match.kindsHeld("mara")).toEqual(["handgun", "ammunition"]);
});

test("rule 55: a room's rule for the first one in stops a walk, and works once", () => {
  const kennels = { whenEntered: [{ type: "dread", by: 5 }], plan: [] };
  const match = night(". . . M . . . .");
  const { content, tiles } = match.table;
  match.table = {
    ...match.table,
    content: { ...content, tiles: { ...content.tiles, kennels } },
    tiles: tiles.with(1, { ...tiles[1], card: "kennels" }),
  };
  match.act(walk("E", "E", "E"));
  expect([match.model("mara").x, match.table.dread]).toEqual([5, 5]);
  match.act(walk("W", "E"));
  expect(match.table.dread).toBe(5);
});

test("rule 55: the switch lights its room and the neighbours", () => {
  const match = night(`M${" .".repeat(14)}`).given({
    type: "sitePlaced",
    kind: "switch",
    at: { x: 0, y: 0 },
  });
  match.act({ type: "work" });
  expect(match.table.litRooms.map((room) => match.table.tiles[room].cell)).toEqual([
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ]);
});

test("rule 55: a talent rests for its rounds, or is used once a match", () => {
  const match = night("J I", { wounds: { ines: 2 } });
  const sprint = { ...TALENT, model: "juno" };
  match.act(sprint);
  expect(match.apOf("juno")).toBe(9);
  match.act({ ...at(1), model: "ines" });
  match.refuses(sprint, 55);
  match.endRound();
  match.refuses(sprint, 55);
  match.endRound();
  match.act(sprint);
  match.refuses({ ...at(1), model: "ines" }, 55);
});

test("rule 55: a talent takes a square only if it is aimed, and a survivor may have none", () => {
  night("J .").refuses(at(1), 55);
  night("S .").refuses(TALENT, 55);
  night("J .", { content: { survivors: { juno: { talent: null } } } }).refuses(TALENT, 55);
});

test("rule 55: a flare lands in sight and in range, reveals Shapes, and burns for its rounds", () => {
  const match = night(". S . . . . .\nX X X X X Q X", { top: ["rats"] });
  match.refuses(at(0), 55);
  match.refuses(at(6), 55);
  expect(typesOf(match.act(at(5)))).toContain("shapeRevealed");
  const burns = () => isLit(match.table, { x: 5, y: 1 });
  expect([burns(), match.endRound() && burns(), match.endRound() && burns()]).toEqual([true, true, false]);
});

test("rules 36 and 55: a noise draws Shapes, and no monster", () => {
  const match = night(". . . . . Q . . . D\nX X X X X Z . . . .", { legend: { D: "dev" } });
  match.refuses(at(0), 55);
  match.act(at(1));
  const events = match.endRound();
  expect(actionsOf(events, "shape-1")).toEqual(["step 4,0", "step 3,0", "step 2,0"]);
  expect(match.model("zombie-2").x).toBe(8);
});

test("rule 55: a shove pushes a monster back as far as there is room, and ends the hand-to-hand", () => {
  const shoved = (drawing) => {
    const match = night(drawing, { foes: [["teo", "zombie-1"]] });
    match.act(at(1));
    return match.model("zombie-1");
  };
  expect(shoved("T Z . . .")).toMatchObject({ x: 3, facing: "E", foes: [] });
  expect(shoved("T Z .d.")).toMatchObject({ x: 2 });
  night("T Z Z").refuses(at(1), 55);
});

test("rule 55: a barricade slams and blocks a door, even in hand-to-hand", () => {
  const match = night("WoZ", { foes: [["walt", "zombie-1"]] });
  match.act(at(1));
  expect([match.table.doors["0,0,E"].state, match.model("walt").foes, match.ap]).toEqual(["blocked", [], 6]);
  night("Wb.").refuses(at(1), 55);
});

test("rules 20 and 55: a steady shot helps the next shot of that round, which can still jam", () => {
  const match = night("M . . . . . B", { content: { monsters: { bioWeapon: { wounds: 6 } } } });
  const shoot = (dice) => ofType(match.act({ ...SHOOT, target: "bioWeapon-1" }, dice), "shot")[0];
  match.act(TALENT);
  expect([shoot([2, 2]).outcome, match.model("bioWeapon-1").wounds, shoot([2, 2]).outcome]).toEqual([
    "hit",
    3,
    "miss",
  ]);
  match.given({ type: "steadied", model: "mara" }).endRound();
  expect(shoot(MISS).hitsOn).toBe(6);
  match.given({ type: "steadied", model: "mara" });
  expect(shoot([1, 1]).outcome).toBe("jam");
});

test("rule 55: patching up heals a wounded teammate who touches and stands, outside hand-to-hand", () => {
  const patch = { ...at(1), model: "ines" };
  const match = night("I T", { wounds: { teo: 2 } });
  match.act(patch);
  expect([match.model("teo").wounds, match.apOf("ines")]).toEqual([1, 4]);
  night("I T").refuses(patch, 55);
  night("I T", { wounds: { teo: 4 } })
    .given({ type: "wentDown", model: "teo" })
    .refuses(patch, 55);
  night("I T\nZ .", { wounds: { teo: 2 }, foes: [["ines", "zombie-1"]] }).refuses(patch, 55);
});

test("rule 55: a match takes up to six survivors, of twelve who each have a talent", () => {
  const options = horror.options.parse({ scenario: "nightfall" });
  const lineups = horror.readyMade(options).map(({ lineup }) => lineup);
  const { survivors, talents } = horror.content(options);
  expect(lineups.filter(([id]) => survivors[id].talent in talents)).toHaveLength(12);
  expect(horror.checkLineup(lineups[5], lineups.slice(0, 5), options)).toBeUndefined();
  expect(horror.checkLineup(lineups[6], lineups.slice(0, 6), options)).toMatchObject({ rule: 1 });
});
