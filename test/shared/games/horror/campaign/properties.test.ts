import { expect, test } from "vitest";
import { hashSeed, SeededDice } from "../../../../../shared/engine/dice.ts";
import { decide, record, start } from "../../../../../shared/engine/play.ts";
import { Refused } from "../../../../../shared/engine/refusal.ts";
import { checkDice } from "../../../../../shared/engine/replay/check.ts";
import { writeReplay } from "../../../../../shared/engine/replay/file.ts";
import { parseReplay } from "../../../../../shared/engine/replay/parse.ts";
import { advancesDue, careerOf, offerTo } from "../../../../../shared/games/horror/campaign/careers.ts";
import { deadOf, everyoneOf, reserveOf } from "../../../../../shared/games/horror/campaign/roster.ts";
import { openRoads } from "../../../../../shared/games/horror/campaign/route.ts";
import { survivorValidator } from "../../../../../shared/games/horror/content/cards.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { kill } from "../../../../../shared/games/horror/rules/world/harm.ts";
import { checkLoad, itemsOf } from "../../../../../shared/games/horror/state/inventory.ts";
import { survivorsOf } from "../../../../../shared/games/horror/state/models.ts";
import { rosterOf } from "../../../../../shared/games/horror/state/party.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { pick, seededRandom } from "../../../../support/dice.ts";
import { throughJson } from "../../../../support/properties.ts";
import { died, escaped, handed } from "../missions/small-mission.ts";
import {
  afterMission,
  begun,
  fell,
  found,
  LOST,
  metObjective,
  partyOf,
  rules,
  tableAfter,
  WON,
} from "./night.ts";

const CAMPAIGNS = Number(process.env.CAMPAIGNS ?? 12);

function anyChoice(campaign, any) {
  const survivor = any(...partyOf(campaign));
  return any(
    { type: "survivor", survivor: any(...Object.keys(everyoneOf(campaign))) },
    { type: "advance", survivor, advance: any(...offerTo(campaign, survivor), "brawler") },
    { type: "gear", survivor, item: any(...campaign.stash, "rifle", undefined) },
    { type: "road", road: any(...openRoads(campaign.chapters), ...rules.roads.slice(0, 2)) },
  );
}

function anyTable(campaign, any) {
  const reserve = reserveOf(campaign);
  const events = partyOf(campaign).flatMap((id, seat) => {
    const heir = reserve[seat];
    const replaced = heir ? [found(heir, any(seat, 0)), ...any([], [died(heir)], [fell(heir)])] : [];
    return any(
      [],
      [fell(id)],
      [escaped(id), metObjective("leave")],
      [handed(id, `rifle-9${seat}`)],
      [died(id)],
      [died(id), ...replaced],
    );
  });
  const end = any(WON, WON, LOST, LOST, { type: "matchEnded", winner: "nobody" });
  return tableAfter(campaign, [...events, ...any([], [metObjective("extra")]), end]);
}

/** Anyone does anything at any time. What is refused changes nothing. */
function anyStep(campaign, any) {
  const member = any(..."abcdefg");
  const step = any(
    ...times(2, () => () => rules.join(campaign, member)),
    ...times(6, () => () => rules.choose(campaign, member, anyChoice(campaign, any))),
    () => rules.leave(campaign, member),
    () => rules.launch(campaign),
    ...times(3, () => () => rules.finish(campaign, anyTable(campaign, any))),
  );
  try {
    return step();
  } catch (error) {
    if (error instanceof Refused) return campaign;
    throw error;
  }
}

const isDistinct = (things) => new Set(things).size === things.length;
const countOf = (things, thing) => things.filter((each) => each === thing).length;

const INVARIANTS = {
  "the party is two to six different survivors": (campaign) =>
    isDistinct(partyOf(campaign)) && campaign.party.length >= 2 && campaign.party.length <= 6,
  "a member has one place": (campaign) => isDistinct(rules.progress(campaign).members),
  "nobody dies twice": (campaign) => isDistinct(deadOf(campaign)),
  "the party is alive until the end": (campaign) =>
    rules.progress(campaign).phase === "ended" ||
    partyOf(campaign).every((id) => !deadOf(campaign).includes(id)),
  "no item is kept twice": ({ party, stash }) => {
    const kept = party.flatMap(({ gear }) => gear ?? []);
    return kept.every((item) => countOf(kept, item) <= countOf(stash, item));
  },
  "no advance or scar is had twice, or too soon": ({ careers, chapters }) =>
    Object.values(careers).every(
      ({ advances, scars }) =>
        isDistinct(advances) && isDistinct(scars) && advances.length <= chapters.length,
    ),
  "every vote is for an open road": ({ party, chapters }) =>
    party.every(({ vote }) => !vote || openRoads(chapters).includes(vote)),
  "the party is level in a mission": (campaign) =>
    !campaign.road || partyOf(campaign).every((id) => advancesDue(campaign, id) === 0),
  "it has an ending exactly when it is over": (campaign) =>
    Boolean(rules.course(campaign).ending) === (rules.progress(campaign).phase === "ended"),
};

function expectSoundMatch(campaign) {
  const table = tableAfter(campaign, []);
  const roster = rosterOf(table.content);
  expect(deadOf(campaign).filter((id) => id in roster)).toEqual([]);
  for (const card of Object.values(roster))
    survivorValidator.parse({ ...card, edge: card.job, startsWith: [] });
  for (const { survivor, gear } of campaign.party) {
    const items = itemsOf(table, survivor);
    expect(checkLoad(table, survivor, items)).toBeUndefined();
    if (gear) expect(items.map(({ kind }) => kind)).toContain(gear);
  }
}

test.each(times(CAMPAIGNS, (seed) => seed))(
  "any joins, leaves, choices and results keep a campaign sound, with seed %i",
  (seed) => {
    const random = seededRandom(seed);
    const any = (...choices) => pick(choices, random);
    let campaign = begun(
      [],
      { survivors: 2 + (seed % 5), difficulty: any("easy", "normal", "hard") },
      `${seed}`,
    );
    while (rules.progress(campaign).phase !== "ended") {
      const before = campaign;
      const copy = throughJson(before);
      campaign = anyStep(before, any);
      expect(before).toStrictEqual(copy);
      expect(Object.keys(INVARIANTS).filter((name) => !INVARIANTS[name](campaign))).toEqual([]);
      if (campaign.road && !before.road) expectSoundMatch(campaign);
    }
    expect(JSON.stringify(rules.story(campaign))).not.toMatch(/undefined|stranger\d|[a-z][A-Z]/);
  },
);

test("a match among made and scarred survivors passes the dice check, from its file", () => {
  const wiped = afterMission(begun([..."abcdef"]), (party) => [...party.map(died), LOST]);
  const scarred = afterMission(wiped, ([first, ...rest]) => [fell(first), ...rest.map(died), LOST]);
  expect(careerOf(scarred, partyOf(scarred)[0]).scars).toHaveLength(1);
  const { content, seats } = rules.match({ ...rules.launch(scarred), road: "highStreet" });
  const dice = new SeededDice("campaign");
  const moments = [
    start(
      horror,
      content,
      seats.map(({ lineup }) => lineup),
      dice,
    ),
  ];
  moments.push(record(horror, moments[0].table, dice, (play) => kill(play, survivorsOf(play.table)[0])));
  for (let { table } = moments[1]; !table.winner; { table } = moments.at(-1)) {
    const [seat] = horror.seatsToAct(table);
    moments.push({ seat, ...decide(horror, table, seat, horror.timeout(table, seat), dice) });
  }
  const file = writeReplay({
    code: "BCDFGHJK",
    game: horror.id,
    seats: seats.map(({ name }) => ({ name, salt: "" })),
    seedHash: hashSeed("campaign"),
    seed: "campaign",
    reseeds: [],
    rolls: dice.rolls,
    content,
    actions: moments.map(({ seat, events }, index) => ({ version: index + 1, seat, events })),
  });
  const replacements = moments
    .at(-1)
    .table.survivors.filter(({ id, joinedIn }) => joinedIn && id in rosterOf(content));
  expect(replacements.length).toBeGreaterThan(0);
  expect(checkDice(horror, parseReplay(JSON.parse(file), [horror]).replay)).toMatchObject({ kind: "fair" });
});
