import { expect, test } from "vitest";
import { horrorBots } from "../../../../../shared/games/horror/bot/bots.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { ofType } from "../../../../support/horror.ts";
import { ATTACKER_WINS, HIT, night } from "./night.ts";

const bloater = { ...PACKS.nightfall.monsters.bloater, ap: 3, wounds: 1, dice: 2, bursts: { wounds: 1 } };
const tunnel = (drawing, options) =>
  night(drawing, { content: { monsters: { bloater } }, legend: { O: "bloater" }, ...options });
const shoot = (target) => ({ type: "shoot", model: "mara", item: "handgun", target });
const idsOf = (events, type) => ofType(events, type).map(({ model }) => model);

test("rule 57: a monster that bursts wounds the survivor who kills it by hand", () => {
  const events = tunnel("M O").act({ type: "attack", target: "bloater-1" }, ATTACKER_WINS);
  expect(idsOf(events, "wounded")).toEqual(["bloater-1", "mara"]);
});

test("rule 57: bursts chain, wound each side, and count as the shooter's kills", () => {
  const scene = tunnel("M . O O Z\n. . . . I");
  const events = scene.act(shoot("bloater-1"), HIT);
  expect(idsOf(events, "burst")).toEqual(["bloater-1", "bloater-2"]);
  expect(idsOf(events, "died")).toEqual(["bloater-1", "bloater-2", "zombie-3"]);
  expect([scene.model("ines").wounds, scene.table.survivors[0].kills]).toEqual([1, 3]);
});

test("rule 57: monsters that all touch one another burst once each", () => {
  const events = tunnel("M . O O\n. . X O").act(shoot("bloater-1"), HIT);
  expect(idsOf(events, "burst")).toEqual(["bloater-1", "bloater-2", "bloater-3"]);
});

test("rule 57: a wall stops a burst", () => {
  expect(idsOf(tunnel("M . O|Z").act(shoot("bloater-1"), HIT), "wounded")).toEqual(["bloater-1"]);
});

test("rule 57: a burst from Snap Fire that downs the last survivor ends the match at once", () => {
  const scene = tunnel("M . O . . . Z", { wounds: { mara: 3 } });
  scene.act({ type: "snapFire", item: "handgun" });
  const events = scene.act({ type: "endTurn" }, HIT);
  expect([scene.table.winner, idsOf(events, "stepped")]).toEqual(["horde", ["bloater-1"]]);
});

test("a bot steps away from a monster that bursts before it shoots", () => {
  const { table } = tunnel(". . . M O", { items: { mara: ["handgun", "knife"] } });
  const [first] = horrorBots.byName.normal({ table, seat: 0, seed: "burst", people: [] });
  expect(["step", "walk"]).toContain(first.type);
});
