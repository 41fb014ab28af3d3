import { expect, test } from "vitest";
import { Draft } from "../../../../../client/games/horror/editor/draft/draft.ts";
import { BLANK_CARDS } from "../../../../../client/games/horror/editor/forms/blank-cards.ts";
import { specAt } from "../../../../../client/games/horror/editor/forms/spec.ts";
import {
  addObjective,
  objectivesForm,
} from "../../../../../client/games/horror/editor/mission/objective-edits.ts";
import { mayTurnUp, place, sourcesOf } from "../../../../../client/games/horror/editor/mission/placing.ts";
import {
  describeObjective,
  describeTrigger,
  namesFor,
} from "../../../../../client/games/horror/editor/mission/sentences.ts";
import { copyOfPack } from "../../../../../client/games/horror/editor/origins/copies.ts";
import { MISSIONS, PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { notesOn } from "../../../../../shared/games/horror/validation/notes.ts";

const LIST = ["missions", "escape", "objectives"];
const OBJECTIVE = specAt([...LIST, 0], () => undefined);

function escapeWith(...types: string[]) {
  const draft = new Draft(PACKS.classic);
  for (const type of types) addObjective(draft, "escape", OBJECTIVE, type);
  const objectives = () => draft.pack.value.missions.escape.objectives;
  const order = () => objectives().map(({ id, after = [] }) => [...after, id].join(" > "));
  return { draft, form: objectivesForm(draft, "escape"), objectives, order };
}

test.each(Object.keys(OBJECTIVE.variants))(
  "a new objective to %s has no faults, and is one step of undo",
  (type) => {
    const { draft } = escapeWith(type);
    expect(faultsIn(draft.pack.value)).toEqual([]);
    draft.undo();
    expect(draft.pack.value).toBe(PACKS.classic);
  },
);

test("once no objective asks for the key, a note says that the way out still needs it", () => {
  const draft = new Draft(copyOfPack("starter"));
  const list = ["missions", "myMission", "objectives"];
  expect(notesOn(draft.pack.value)).toEqual([]);
  objectivesForm(draft, "myMission").write([...list, 0], {
    type: "last",
    id: "keyCard",
    text: "Hide",
    rounds: 2,
  });
  expect(notesOn(draft.pack.value)).toEqual([
    { path: [...list, 1], message: expect.stringContaining('Getting out takes "Key card"') },
  ]);
  draft.set(["missions", "myMission", "briefing"], ["Mind the key card."]);
  expect(notesOn(draft.pack.value)).toEqual([]);
});

test("a task in a pack whose sites are all in use gets a new site, which is put in a room", () => {
  const draft = new Draft(PACKS.nightfall);
  const index = addObjective(draft, "nightfall", OBJECTIVE, "work");
  const { objectives, triggers } = draft.pack.value.missions.nightfall;
  const { site, text } = objectives[index];
  expect(text).toBe("Work at the Switch");
  expect(PACKS.nightfall.sites).not.toHaveProperty(site);
  expect(triggers.at(-1).effects).toMatchObject([{ type: "site", site }]);
  expect(faultsIn(draft.pack.value)).toEqual([]);
});

test("objectives are chained before the escape, and the chain follows a move and a removal", () => {
  const { form, objectives, order } = escapeWith("reach", "kill");
  expect(order()).toEqual(["reach", "reach > kill", "kill > leave"]);
  const [reach, kill, leave] = objectives();
  form.write(LIST, [kill, reach, leave]);
  expect(order()).toEqual(["kill", "kill > reach", "reach > leave"]);
  form.write(LIST, objectives().toSpliced(1, 1));
  expect(order()).toEqual(["kill", "kill > leave"]);
});

test("an order that the author has set outlasts a move", () => {
  const { form, objectives, order } = escapeWith("reach", "kill");
  form.write([...LIST, 1, "after"], undefined);
  form.write(LIST, objectives().toReversed());
  expect(order()).toEqual(["kill > leave", "kill", "reach"]);
});

test("an objective's text follows its choices until the author writes one", () => {
  const { form, objectives } = escapeWith("kill");
  expect(objectives()[0].text).toBe("Kill 3 monsters");
  form.write([...LIST, 0, "monster"], "hound");
  expect(objectives()[0].text).toBe("Kill 3 Zombie Hounds");
  form.write([...LIST, 0, "text"], "Thin the pack");
  form.write([...LIST, 0, "count"], 5);
  expect(objectives()[0].text).toBe("Thin the pack");
});

test.each([
  ["frontHall", "When the mission begins: spawn 2 Ghouls in the Front Hall"],
  ["crimeLab", "When the Crime Lab is discovered: spawn 2 Ghouls in the Crime Lab"],
])("a new monster is put in %s as soon as that is laid", (room, sentence) => {
  const { draft } = escapeWith();
  const piece = {
    part: "monsters",
    id: draft.add("monsters", "Ghoul", BLANK_CARDS.monsters("Ghoul")),
    count: 2,
  };
  expect(mayTurnUp(draft.pack.value, "escape", piece)).toBe(false);
  expect(mayTurnUp(draft.pack.value, "escape", { ...piece, id: "zombie" })).toBe(true);
  place(draft, "escape", piece, room);
  const pack = draft.pack.value;
  expect(sourcesOf(pack, "escape", piece)).toEqual([["missions", "escape", "triggers", 0]]);
  expect(describeTrigger(pack.missions.escape.triggers[0], namesFor({ pack, path: LIST }))).toBe(sentence);
  expect(faultsIn(pack)).toEqual([]);
});

test.each(Object.keys(MISSIONS))("%s reads back with no id and no gap", (id) => {
  const { pack, mission } = MISSIONS[id];
  const names = namesFor({ pack, path: ["missions", id] });
  const sentences = [
    ...mission.objectives.map((each) => describeObjective(each, names)),
    ...mission.triggers.map((each) => describeTrigger(each, names)),
  ];
  expect(sentences.filter((each) => /undefined|\[object|[a-z][A-Z]| {2}/.test(each))).toEqual([]);
});
