import { describe, expect, test } from "vitest";
import { advancesDue, careerOf } from "../../../../../shared/games/horror/campaign/careers.ts";
import { NIGHT } from "../../../../../shared/games/horror/campaign/night/night.ts";
import { cardOf, deadOf, livingOf } from "../../../../../shared/games/horror/campaign/roster.ts";
import { keepsakesOf, openRoads, roadOf, stopOf } from "../../../../../shared/games/horror/campaign/route.ts";
import { valueFor } from "../../../../../shared/games/horror/content/values.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { rosterOf } from "../../../../../shared/games/horror/state/party.ts";
import { died, escaped, handed } from "../missions/small-mission.ts";
import {
  afterMission,
  begun,
  fell,
  found,
  GAVE_UP,
  LOST,
  metObjective,
  partyOf,
  refusalOf,
  rules,
  tableAfter,
  WON,
} from "./night.ts";

const contentOf = (campaign) => rules.match(rules.launch(campaign)).content;
const fates = ({ chapters }) => chapters.at(-1).parts.map(({ fate }) => fate);
const scarCounts = (campaign) => partyOf(campaign).map((id) => careerOf(campaign, id).scars.length);

describe("a mission's result", () => {
  test("counts once", () => {
    const playing = rules.launch(begun());
    const table = tableAfter(playing, [WON]);
    expect(refusalOf(() => rules.finish(rules.finish(playing, table), table))).toBe(
      "not-started: No mission of this campaign is being played.",
    );
  });

  test.each([
    ["an aborted match", [died("mara"), { type: "matchEnded", winner: "nobody" }]],
    ["an unfinished match", [died("mara")]],
    ["a match that is gone", undefined],
  ])("%s leaves the same mission to play", (_, events) => {
    const playing = rules.launch(afterMission(begun(), [WON]));
    const halted = rules.finish(playing, events && tableAfter(playing, events));
    expect(rules.progress(halted)).toMatchObject({ phase: "between", played: 1 });
    expect(rules.launch(halted)).toEqual(playing);
  });

  test("a loss opens only worse roads, and the living fall back together", () => {
    const campaign = afterMission(begun(), [LOST]);
    expect(openRoads(campaign.chapters).map((id) => roadOf(id).after.isWon)).toEqual([false, false]);
    expect(fates(campaign)).toEqual(["lived", "lived"]);
  });

  test("a party that resigns takes a scar each, and one that fought to the end does not", () => {
    expect(scarCounts(afterMission(begun(), [GAVE_UP]))).toEqual([1, 1]);
    expect(scarCounts(afterMission(begun(), [LOST]))).toEqual([0, 0]);
  });

  test("whoever went down takes a scar, lifted or not", () => {
    const lifted = { type: "lifted", model: "teo", target: "mara", budget: 0, ap: 0 };
    expect(scarCounts(afterMission(begun([..."abc"]), [fell("mara"), fell("ines"), lifted, LOST]))).toEqual([
      1, 1, 0,
    ]);
  });

  test("one who is left inside takes a scar, and brings nothing out", () => {
    const loot = [handed("mara", "rifle-90"), handed("mara", "keyCard-91"), handed("ines", "backpack-92")];
    const campaign = afterMission(begun(), [
      ...loot,
      handed("mara", "knife-93"),
      handed("mara", "knife-94"),
      escaped("mara"),
      metObjective("leave"),
      WON,
    ]);
    expect([fates(campaign), scarCounts(campaign)]).toEqual([
      ["lived", "stranded"],
      [0, 1],
    ]);
    expect(campaign.stash).toEqual(["rifle", "knife", "knife"]);
  });

  test("a party that brings nothing out still has a choice of gear", () => {
    expect(afterMission(begun(), [died("mara"), died("ines"), LOST]).stash).toHaveLength(3);
  });

  test("an optional objective earns a keepsake, even in a lost mission", () => {
    const [plain, earned] = [[LOST], [metObjective("extra"), LOST]].map((events) =>
      afterMission(begun(), events),
    );
    expect([keepsakesOf(plain), keepsakesOf(earned)]).toEqual([[], [stopOf(earned.chapters[0]).keepsake]]);
    for (const later of [(each) => each, (each) => afterMission(each, [WON])])
      expect(contentOf(later(earned))).not.toEqual(contentOf(later(plain)));
  });
});

describe("the dead", () => {
  test("are in no later roster, and their player takes a survivor who is level with the others", () => {
    const campaign = afterMission(afterMission(begun(), [WON]), [died("mara"), WON]);
    expect(campaign.party[0]).toEqual({ member: "ann", survivor: "teo", isNew: true });
    expect(advancesDue(campaign, "teo")).toBe(2);
    expect(rosterOf(contentOf(campaign))).not.toHaveProperty("mara");
  });

  test("leave their place to the replacement that their seat found, with the advances that it came with", () => {
    const second = afterMission(begun(), [WON]);
    const campaign = afterMission(second, [died("mara"), died("ines"), found("teo", 1), LOST]);
    expect(partyOf(campaign)).toEqual(["juno", "teo"]);
    expect(advancesDue(campaign, "teo")).toBe(1);
    expect(contentOf(second).survivors.teo).not.toEqual(contentOf(begun()).survivors.teo);
  });

  test("include a replacement who died too", () => {
    const campaign = afterMission(begun(), [died("mara"), found("teo", 0), died("teo"), LOST]);
    expect([deadOf(campaign), partyOf(campaign)]).toEqual([
      ["mara", "teo"],
      ["juno", "ines"],
    ]);
  });

  test("a survivor who changed hands in the mission goes back to its own player", () => {
    const toBob = (model) => ({ type: "takenOver", model, seat: 1, resigned: 0 });
    expect(afterMission(begun(), [toBob("mara"), WON]).party[0]).toMatchObject({
      member: "ann",
      survivor: "mara",
    });
    const replaced = afterMission(begun(), [died("mara"), found("omar", 0), toBob("omar"), WON]);
    expect(replaced.party[0]).toMatchObject({ member: "ann", survivor: "omar" });
  });

  test("never leave the campaign short of survivors, each with a name and colour of its own", () => {
    let campaign = begun([..."abcdef"]);
    while (rules.progress(campaign).phase === "between") {
      const living = livingOf(campaign);
      expect(new Set(living.map((id) => cardOf(campaign, id).look.colour)).size).toBe(living.length);
      campaign = afterMission(campaign, (party) => [
        ...living.filter((id) => !party.includes(id)).map((id) => found(id, 0)),
        ...living.map(died),
        GAVE_UP,
        LOST,
      ]);
    }
    expect(new Set(deadOf(campaign).map((id) => cardOf(campaign, id).name)).size).toBe(12 + 4 * 9);
  });
});

describe("a survivor's card", () => {
  const second = afterMission(begun([..."abc"]), [WON]);
  function card(survivor, career, gear = "bandage") {
    const party = second.party.map((place) => ({ ...place, gear }));
    const content = contentOf({
      ...second,
      party,
      stash: [gear, gear, gear],
      careers: { [survivor]: { scars: [], ...career } },
    });
    const profile = content.survivors[survivor];
    return { ...profile, talent: content.talents[profile.talent] };
  }

  test("adds its advances and scars to its edge, and no price falls below nothing", () => {
    expect(card("mara", { advances: ["secondWind"], scars: ["fever"] })).toMatchObject({ ap: 8, wounds: 3 });
    expect(card("mara", { advances: ["quickDraw"], scars: ["jumpy"] })).toMatchObject({
      costs: { snapFire: 0, reload: 0, breakAway: 0 },
      talent: { name: "Steady shot", rest: 5 },
    });
    expect(card("teo", { advances: ["oldHand"] }).talent.rest).toBe(1);
  });

  test.each([
    ["mara", "brawler", "rifle", ["rifle", "handgun"]],
    ["mara", "woodcutter", "rifle", ["rifle", "fireAxe"]],
    ["teo", "brawler", "fireAxe", ["fireAxe", "handgun"]],
    ["mara", "magpie", "backpack", ["backpack", "handgun"]],
  ])("%s with %s who keeps a %s starts with %j", (survivor, advance, gear, kit) => {
    expect(card(survivor, { advances: [advance] }, gear).startsWith).toEqual(kit);
  });
});

test("the story names who came, who was hurt and who died, and no player", () => {
  const first = afterMission(begun(), [died("mara"), fell("ines"), LOST]);
  const campaign = [[WON], [WON], [WON], [WON]].reduce(afterMission, first);
  const story = rules.story(campaign);
  const [chapter] = first.chapters;
  expect(story).toHaveLength(6);
  expect(story[0].sentences).toEqual([
    "This is the story of Mara Quill and Ines Okafor.",
    roadOf(chapter.road).told,
    stopOf(chapter).lost,
    "Mara Quill died there.",
    expect.stringMatching(/^Ines Okafor came away with a scar: [a-z ]+\.$/),
  ]);
  expect(story[1].sentences).toContain("Teo Brandt fell in with them.");
  expect(story[5].sentences.slice(-2)).toEqual([
    "Teo Brandt and Ines Okafor saw the morning.",
    "The night took Mara Quill.",
  ]);
  expect(JSON.stringify(story)).not.toMatch(/\b(ann|bob)\b/);
});

test("a later mission has the twists of its hour and its road, and its briefing says so", () => {
  const playing = rules.launch([[WON], [WON], [LOST]].reduce(afterMission, begun()));
  const { content, options } = rules.match({ ...playing, road: "stormDrain" });
  const plain = horror.content(options);
  const gaps = [content, plain].map((each) => valueFor(2, each.rules.dread.arrivalEvery));
  expect(gaps[0]).toBe(Math.round(gaps[1] / (1.1 + NIGHT.legs[3].twist.shapes / 100)));
  expect(content.monsters.zombie.modifier).toBe(plain.monsters.zombie.modifier + 1);
  expect(content.monsters.nest).toEqual(plain.monsters.nest);
  expect(content.mission.briefing.slice(-2)).toEqual([
    NIGHT.legs[3].effect,
    "This road brings 10% more Shapes.",
  ]);
});
