import { expect, test } from "vitest";
import { itemsAt } from "../../../../shared/games/horror/state/inventory.ts";
import { position } from "../../../support/horror.ts";

const FULL = ["handgun", "bandage", "bandage", "bandage"];
const HERE = { x: 0, y: 0 };

function over(kind, held) {
  return position("M", { items: { mara: held } }).given({
    type: "itemPlaced",
    item: `${kind}-99`,
    kind,
    at: HERE,
  });
}

function searching(tops, held = ["handgun"]) {
  const match = position("M ? ?", { items: { mara: held }, tops: { items: tops } });
  match.act({ type: "step", way: "E" });
  return match;
}

test("rule 30: at most 4 items", () => {
  over("bandage", FULL.slice(1)).act({ type: "pickUp", item: "bandage" });
  over("bandage", FULL).refuses({ type: "pickUp", item: "bandage" }, 30);
});

test("rule 30: at most 2 weapons, guns or not", () => {
  over("knife", ["handgun"]).act({ type: "pickUp", item: "knife" });
  over("knife", ["handgun", "fireAxe"]).refuses({ type: "pickUp", item: "knife" }, 30);
});

test("rule 31: passing costs the giver 1 AP and the receiver nothing", () => {
  const match = position(". M\nI .");
  match.act({ type: "pass", item: "handgun", target: "ines" });
  expect([match.ap, match.kindsHeld("mara"), match.kindsHeld("ines")]).toEqual([
    5,
    [],
    ["handgun", "handgun"],
  ]);
  match.act({ type: "endTurn" });
  expect(match.ap).toBe(6);
});

test.each(["M . I", "M|I", "MdI", "M X\n. I"])("rule 32: nothing is passed in %j", (drawing) => {
  position(drawing).refuses({ type: "pass", item: "handgun", target: "ines" }, 32);
});

test("rule 32: nothing is passed to oneself or to a monster", () => {
  position("M Z").refuses({ type: "pass", item: "handgun", target: "mara" }, 32);
  position("M Z").refuses({ type: "pass", item: "handgun", target: "zombie-1" }, 31);
});

test("rule 32: both must be within their limits afterwards", () => {
  const match = position("M I", { items: { mara: [...FULL, "backpack", "adrenaline"], ines: FULL } });
  match.refuses({ type: "pass", item: "bandage", target: "ines" }, 30);
  match.refuses({ type: "pass", item: "backpack", target: "ines" }, 30);
  match.act({ type: "drop", item: "bandage" });
  match.act({ type: "pass", item: "backpack", target: "ines" });
});

test("rule 33: a Backpack takes no slot and adds 2, but not for weapons; one to a character", () => {
  over("backpack", FULL).act({ type: "pickUp", item: "backpack" });
  over("bandage", [...FULL, "backpack", "bandage"]).act({ type: "pickUp", item: "bandage" });
  over("bandage", [...FULL, "backpack", "bandage", "bandage"]).refuses(
    { type: "pickUp", item: "bandage" },
    30,
  );
  over("rifle", ["backpack", "handgun", "knife"]).refuses({ type: "pickUp", item: "rifle" }, 30);
  over("backpack", ["backpack"]).refuses({ type: "pickUp", item: "backpack" }, 33);
});

test("rule 33: a marked square is searched once, for 1 AP, from the top of the deck", () => {
  position("M ?").refuses({ type: "search" }, 33);
  const match = searching(["rifle", "bandage"]);
  match.act({ type: "search" });
  match.refuses({ type: "search" }, 33);
  match.act({ type: "step", way: "E" });
  match.act({ type: "search" });
  expect([match.kindsHeld("mara"), match.ap]).toEqual([["handgun", "rifle", "bandage"], 2]);
});

test("rule 33: an empty deck gives nothing", () => {
  const match = position("M ? ?", { content: { decks: { items: ["knife"] } } });
  for (const type of ["step", "search", "step"]) match.act({ type, way: "E" });
  match.refuses({ type: "search" }, 33);
});

test("rule 33: a find that cannot be carried lies there; dropping is free, and picking up costs 1", () => {
  const match = searching(["rifle"], FULL);
  match.act({ type: "search" });
  expect(itemsAt(match.table, { x: 1, y: 0 })).toMatchObject([{ kind: "rifle" }]);
  match.act({ type: "drop", item: "bandage" });
  expect(match.ap).toBe(4);
  match.act({ type: "pickUp", item: "rifle" });
  expect(match.ap).toBe(3);
  match.act({ type: "step", way: "E" });
  match.refuses({ type: "pickUp", item: "bandage" }, 33);
});

test("rule 33: all that the dead had lies on its square, the key card too", () => {
  const match = position("M Z|I", { wounds: { mara: 3 }, items: { mara: ["handgun", "keyCard"] } });
  match.act({ type: "attack", target: "zombie-1" }, [1, 1, 6]);
  expect(itemsAt(match.table, HERE).map(({ kind }) => kind)).toEqual(["handgun", "keyCard"]);
});

test.each([
  ["bandage", 3, 2, 5],
  ["firstAidKit", 3, 1, 5],
  ["firstAidKit", 1, 0, 5],
  ["adrenaline", 1, 1, 8],
])("rule 33: using a %s takes %i wounds to %i, and 6 AP to %i", (item, before, after, ap) => {
  const match = position("M", { ap: 6, wounds: { mara: before }, items: { mara: [item] } });
  match.act({ type: "use", item });
  expect([match.model("mara").wounds, match.ap, match.kindsHeld("mara")]).toEqual([after, ap, []]);
});

test("rule 33: the key card cannot be used up, nor a bandage wasted", () => {
  const match = position("M", { items: { mara: ["keyCard", "bandage"] } });
  for (const item of ["keyCard", "bandage"]) match.refuses({ type: "use", item }, 33);
});
