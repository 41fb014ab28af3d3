import { describe, expect, test } from "vitest";
import { Draft } from "../../../../../client/games/horror/editor/draft/draft.ts";
import {
  copyEntry,
  removeEntry,
  renameDeck,
  usesOf,
} from "../../../../../client/games/horror/editor/draft/entries.ts";
import { freshId, NOUNS, nameOf, suffixed } from "../../../../../client/games/horror/editor/draft/names.ts";
import { packFrom } from "../../../../../client/games/horror/editor/files/pack-files.ts";
import { missionNameForm } from "../../../../../client/games/horror/editor/mission/name-form.ts";
import {
  addMission,
  borrow,
  copyOfMission,
  copyOfPack,
  lenderFor,
} from "../../../../../client/games/horror/editor/origins/copies.ts";
import { packText } from "../../../../../shared/engine/pack-file.ts";
import { name as nameValidator } from "../../../../../shared/games/horror/content/values.ts";
import { MISSIONS, PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { withValueAt } from "../../../../../shared/util/paths.ts";

const starter = () => new Draft(copyOfPack("starter"));

function stepsIn(draft) {
  let steps = 0;
  for (; draft.canUndo.value; steps++) draft.undo();
  return steps;
}

describe("edits", () => {
  test("a change shares what it leaves alone, makes what is missing, and removes with undefined", () => {
    const root = { a: { list: [1, 2, 3] }, b: {} };
    expect(withValueAt(root, ["a", "list", 1], 9).b).toBe(root.b);
    expect(withValueAt(root, ["a", "list", 1], undefined).a.list).toEqual([1, 3]);
    expect(withValueAt(root, ["b", "c", 0, "d"], 1).b).toEqual({ c: [{ d: 1 }] });
    expect(withValueAt(root, ["a"], undefined)).toStrictEqual({ b: {} });
    expect(withValueAt(root, ["b", "constructor", "name"], undefined)).toBe(root);
    expect(root).toEqual({ a: { list: [1, 2, 3] }, b: {} });
  });

  test("a draft that is opened again can undo its latest steps, and a change made meanwhile", () => {
    const draft = starter();
    for (const name of ["A", "B", "C", "Undone"]) draft.set(["name"], name);
    draft.undo();
    const steps = structuredClone(draft.latestSteps(2));
    const same = new Draft(draft.pack.value, steps);
    expect([stepsIn(same), same.pack.value.name]).toEqual([1, "B"]);
    const changed = new Draft({ ...draft.pack.value, name: "Elsewhere" }, steps);
    expect([changed.pack.value.name, stepsIn(changed)]).toEqual(["Elsewhere", 2]);
  });

  test("a pack of one mission goes by its name, in the same step, until it has its own", () => {
    const draft = starter();
    const rename = (name) => {
      missionNameForm(draft).write(["missions", "myMission", "name"], name, { merges: true });
      return draft.pack.value.name;
    };
    expect(["Boiler", "", "Night ", "Night shift"].map(rename)).toEqual([
      "Boiler",
      "My pack",
      "Night ",
      "Night shift",
    ]);
    expect(stepsIn(draft)).toBe(1);
    draft.set(["name"], "Mine");
    expect(rename("Ward")).toBe("Mine");
    draft.undo();
    draft.undo();
    addMission(draft, "Second");
    expect(rename("First")).toBe("My pack");
  });

  test("typing is one step until it ends or moves to another field", () => {
    const draft = starter();
    for (const name of ["A", "AB"]) draft.set(["name"], name, { merges: true });
    draft.endStep();
    for (const name of ["ABC", "ABCD"]) draft.set(["name"], name, { merges: true });
    draft.set(["monsters", "zombie", "name"], "Z", { merges: true });
    expect(stepsIn(draft)).toBe(3);
  });

  test("undo and redo go to what changed, and a new change ends the redo", () => {
    const draft = starter();
    const before = draft.pack.value;
    draft.set(["monsters", "hound", "ap"], 1);
    draft.undo();
    expect(draft.pack.value).toBe(before);
    expect([draft.section.value, draft.chosen("monsters")]).toEqual(["monsters", "hound"]);
    draft.redo();
    expect(draft.pack.value.monsters.hound.ap).toBe(1);
    draft.undo();
    draft.set(["name"], "Other");
    expect(draft.canRedo.value).toBe(false);
  });
});

describe("names", () => {
  test.each([
    ["Night nurse", "nightNurse"],
    ["Zoë's 2nd café", "zoes2ndCafe"],
    ["Zombie", "zombie2"],
    ["Horde", "horde2"],
    ["Constructor", "constructor2"],
    ["101", "card101"],
    ["影", "card"],
    ["x".repeat(40), "x".repeat(26)],
  ])("%s gets the id %s", (name, id) => expect(freshId(name, ["zombie"])).toBe(id));

  test.each(["x", "🧟"])("a copy of the longest name of %s is still a name", (letter) => {
    expect(nameValidator.safeParse(suffixed(letter.repeat(40), " copy")).success).toBe(true);
  });
});

describe("entries", () => {
  test("a removed card leaves its lists, is a fault where a field named it, and one undo brings it back", () => {
    const draft = starter();
    const before = draft.pack.value;
    expect(usesOf(before, "items", "keyCard")).toContainEqual(["tiles", "crimeLab", "holds"]);
    removeEntry(draft, "items", "bandage");
    expect(faultsIn(draft.pack.value)).toEqual([]);
    expect(draft.pack.value.decks.items).toEqual(before.decks.items.filter((id) => id !== "bandage"));
    removeEntry(draft, "items", "keyCard");
    expect(faultsIn(draft.pack.value).map(({ path }) => path)).toContainEqual(["tiles", "crimeLab", "holds"]);
    expect([stepsIn(draft), draft.pack.value]).toEqual([2, before]);
  });

  test("a deck is renamed wherever it is named", () => {
    const draft = starter();
    const id = renameDeck(draft, "items", "Lost property");
    expect([nameOf(draft.pack.value, "decks", id), draft.pack.value.rules.deck]).toEqual([
      "Lost property",
      id,
    ]);
    expect([faultsIn(draft.pack.value), stepsIn(draft)]).toEqual([[], 1]);
  });

  test("a copy of any kind of entry has no fault", () => {
    const draft = new Draft(copyOfPack("nightfall"));
    for (const collection of Object.keys(NOUNS)) copyEntry(draft, collection, draft.chosen(collection));
    expect(nameOf(draft.pack.value, "monsters", draft.chosen("monsters"))).toBe("Zombie copy");
    expect(faultsIn(draft.pack.value)).toEqual([]);
  });
});

describe("where a draft starts", () => {
  test.each(Object.keys(MISSIONS))("a copy of %s has no fault, and only its own cards", (id) => {
    const pack = copyOfMission(id);
    expect([faultsIn(pack), Object.keys(pack.missions)]).toEqual([[], [id]]);
    expect(Object.keys(pack.tiles).length).toBeLessThan(Object.keys(PACKS.nightfall.tiles).length / 2);
  });

  test.each([
    ["the starter", () => copyOfPack("starter")],
    ["Hold Out", () => copyOfMission("holdOut")],
  ])("%s takes a new mission, and any of ours, with the cards that they need", (_, copy) => {
    const draft = new Draft(copy());
    addMission(draft, "Second");
    for (const id of Object.keys(lenderFor(draft.pack.value, "missions").missions))
      borrow(draft, "missions", id);
    expect(faultsIn(draft.pack.value)).toEqual([]);
  });
});

describe("files", () => {
  const reopened = (pack) => packFrom(new Blob([packText(pack)]));

  test.each([
    [["monsters", "zombie", "wounds"], 0],
    [["monsters", "zombie", "name"], ""],
    [["tiles", "crimeLab", "holds"], "nothing"],
    [["decks", "items"], []],
    [["missions", "myMission", "objectives"], []],
  ])("one with a fault at %j opens as it is", async (path, value) => {
    const pack = withValueAt(copyOfPack("starter"), path, value);
    expect(faultsIn(pack)).not.toEqual([]);
    expect(await reopened(pack)).toEqual(pack);
  });

  test.each([
    [["monsters", "zombie", "look"], undefined, /Monsters > Zombie > Look.*missing/],
    [["missions", "myMission", "objectives"], 3, /Objectives.*must be a list/],
    [["tiles", "exit", "plan"], [], /Exit > Plan/],
    [["monsters", "hound", "look", "colour"], "red", /A colour is written/],
    [["id"], "Not an id", /An id is/],
    [["version"], 2, /version 1, not 2/],
  ])("one with no pack's shape at %j is refused with the place", async (path, value, message) => {
    await expect(reopened(withValueAt(copyOfPack("starter"), path, value))).rejects.toThrow(message);
  });

  test("one that builds on ours opens whole", async () => {
    const patch = { format: "holdout-pack", version: 1, base: "classic", id: "mine", name: "Mine" };
    expect(await reopened(patch)).toEqual({ ...PACKS.classic, id: "mine", name: "Mine" });
  });
});
