import { describe, expect, test } from "vitest";
import { advancesDue, careerOf, offerTo } from "../../../../../shared/games/horror/campaign/careers.ts";
import { spareGear } from "../../../../../shared/games/horror/campaign/gear.ts";
import { openRoads } from "../../../../../shared/games/horror/campaign/route.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { died } from "../missions/small-mission.ts";
import { afterMission, begun, LOST, partyOf, refusalOf, rules, WON } from "./night.ts";

const pickSurvivor = (campaign, member, survivor) =>
  rules.choose(campaign, member, { type: "survivor", survivor });
const second = afterMission(begun(), [WON]);

describe("members", () => {
  test("a lone player has a companion, whose place the next to join takes", () => {
    const alone = begun(["ann"]);
    expect(rules.match(rules.launch(alone)).seats).toEqual([
      { member: "ann", name: "Mara Quill", lineup: ["mara"] },
      { name: "Ines Okafor", lineup: ["ines"] },
    ]);
    expect(rules.join(alone, "bob").party.map(({ member }) => member)).toEqual(["ann", "bob"]);
    expect(begun(["ann"], { survivors: 4 }).party).toHaveLength(4);
  });

  test("joining or leaving twice changes nothing", () => {
    expect(rules.join(second, "bob")).toBe(second);
    expect(rules.leave(second, "eve")).toBe(second);
  });

  test("nobody joins a full party, a mission under way or a night that is over", () => {
    const over = times(4, () => [LOST]).reduce(afterMission, second);
    expect(
      [begun([..."abcdef"]), rules.launch(second), over].map((each) =>
        refusalOf(() => rules.join(each, "eve")),
      ),
    ).toEqual([
      "table-full: A campaign has at most 6 players.",
      "not-now: That has to wait until this mission is over.",
      "match-over: This campaign has ended.",
    ]);
  });

  test("a leaver's survivor stays as a companion if it has played or is playing, and otherwise goes", () => {
    const three = rules.join(second, "eve");
    expect(partyOf(rules.leave(three, "eve"))).toEqual(["mara", "ines"]);
    expect(partyOf(rules.leave(rules.launch(three), "eve"))).toEqual(["mara", "ines", "teo"]);
    const left = rules.leave(three, "bob");
    expect(partyOf(left)).toEqual(["mara", "ines", "teo"]);
    expect(JSON.stringify(left)).not.toContain("bob");
  });

  test("a newcomer picks a survivor, and chooses as many advances as the others have", () => {
    let campaign = pickSurvivor(rules.join(afterMission(second, [LOST]), "eve"), "eve", "omar");
    expect(advancesDue(campaign, "omar")).toBe(2);
    const taken = times(2, () => {
      const advance = offerTo(campaign, "omar").at(-1);
      campaign = rules.choose(campaign, "eve", { type: "advance", survivor: "omar", advance });
      return advance;
    });
    expect(careerOf(rules.launch(campaign), "omar").advances).toEqual(taken);
  });

  test("to pick a companion is to change places with it", () => {
    expect(pickSurvivor(begun(["ann"]), "ann", "ines").party).toMatchObject([
      { member: "ann", survivor: "ines" },
      { survivor: "mara" },
    ]);
  });
});

describe("choices", () => {
  const [offered] = offerTo(second, "mara");
  const bereaved = afterMission(begun(), [died("mara"), WON]);

  test.each([
    ["not-seated: You are not in this campaign.", second, "eve", { type: "road", road: "any" }],
    [
      "not-now: That has to wait until this mission is over.",
      rules.launch(second),
      "ann",
      { type: "road", road: "any" },
    ],
    ["against-rules: That road is not open.", second, "ann", { type: "road", road: second.chapters[0].road }],
    [
      "against-rules: You play Mara Quill for as long as they live.",
      second,
      "ann",
      { type: "survivor", survivor: "teo" },
    ],
    ["against-rules: Mara Quill is dead.", bereaved, "ann", { type: "survivor", survivor: "mara" }],
    ["taken: Ines Okafor is already taken.", bereaved, "ann", { type: "survivor", survivor: "ines" }],
    [
      'malformed: This campaign has no survivor called "zed".',
      bereaved,
      "ann",
      { type: "survivor", survivor: "zed" },
    ],
    [
      "not-your-model: Mara Quill is another player's survivor.",
      second,
      "bob",
      { type: "advance", survivor: "mara", advance: offered },
    ],
    ["against-rules: That survivor is not in the party.", second, "ann", { type: "gear", survivor: "teo" }],
    [
      "against-rules: Mara Quill is not offered that advance.",
      second,
      "ann",
      { type: "advance", survivor: "mara", advance: "wings" },
    ],
    [
      "against-rules: The party has no such item.",
      second,
      "ann",
      { type: "gear", survivor: "mara", item: "keyCard" },
    ],
  ])("%s", (refusal, campaign, member, choice) => {
    expect(refusalOf(() => rules.choose(campaign, member, rules.choice.parse(choice)))).toBe(refusal);
  });

  test("an advance is one of three, and is taken once", () => {
    const choice = { type: "advance", survivor: "mara", advance: offered };
    expect(new Set(offerTo(second, "mara")).size).toBe(3);
    expect(refusalOf(() => rules.choose(rules.choose(second, "ann", choice), "ann", choice))).toBe(
      "against-rules: Mara Quill has no advance to take until the next mission is over.",
    );
  });

  test("any member chooses for a companion", () => {
    const campaign = rules.choose(rules.leave(second, "ann"), "bob", {
      type: "advance",
      survivor: "mara",
      advance: offered,
    });
    expect(careerOf(campaign, "mara").advances).toEqual([offered]);
  });

  test("an item goes to one survivor until it is put back", () => {
    const take = (campaign, member, survivor, item) =>
      rules.choose(campaign, member, { type: "gear", survivor, item });
    const armed = take({ ...second, stash: ["rifle", "bandage"] }, "ann", "mara", "rifle");
    expect(spareGear(take(armed, "ann", "mara", "rifle"))).toEqual(["bandage"]);
    expect(refusalOf(() => take(armed, "bob", "ines", "rifle"))).toBe(
      "taken: Another survivor has taken the last rifle.",
    );
    const swapped = rules.launch(take(take(armed, "ann", "mara"), "bob", "ines", "rifle"));
    expect(swapped.party.map(({ gear }) => gear)).toEqual(["bandage", "rifle"]);
  });

  test("the road with the most votes is taken, and a vote can be changed", () => {
    const [one, other] = openRoads(second.chapters);
    const voted = (...votes) =>
      rules.launch(
        votes.reduce(
          (campaign, [member, road]) => rules.choose(campaign, member, { type: "road", road }),
          rules.join(second, "eve"),
        ),
      ).road;
    expect(voted(["ann", one])).toBe(one);
    expect(voted(["ann", one], ["ann", other])).toBe(other);
    expect(voted(["ann", other], ["bob", one], ["eve", one])).toBe(one);
  });

  test("a member is undecided until it has an advance, gear and a vote, but holds nobody up", () => {
    const choices = [
      { type: "advance", survivor: "mara", advance: offered },
      { type: "gear", survivor: "mara", item: second.stash[0] },
      { type: "road", road: openRoads(second.chapters)[0] },
    ];
    const undecided = (made) =>
      rules.progress(made.reduce((each, choice) => rules.choose(each, "ann", choice), second)).undecided;
    for (const index of choices.keys())
      expect(undecided(choices.toSpliced(index, 1))).toEqual(["ann", "bob"]);
    expect(undecided(choices)).toEqual(["bob"]);
    expect(careerOf(rules.launch(second), "ines").advances).toEqual(offerTo(second, "ines").slice(0, 1));
  });
});
