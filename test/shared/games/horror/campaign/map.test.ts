import { expect, test } from "vitest";
import { PACK } from "../../../../../shared/games/horror/campaign/cards.ts";
import { NIGHT } from "../../../../../shared/games/horror/campaign/night/night.ts";
import { openRoads, roadOf } from "../../../../../shared/games/horror/campaign/route.ts";
import { endingOf } from "../../../../../shared/games/horror/campaign/story.ts";
import { referencesIn } from "../../../../../shared/games/horror/content/references.ts";
import { begun } from "./night.ts";

/** Every way through the night: each open road, won and lost. */
const NIGHTS = NIGHT.legs.reduce(
  (nights) =>
    nights.flatMap((chapters) =>
      openRoads(chapters).flatMap((road) => [true, false].map((isWon) => [...chapters, { road, isWon }])),
    ),
  [[]],
);

const missionsOf = (chapters) => chapters.map(({ road }) => roadOf(road).to);

test("whatever happens, there are two roads to choose from, and no mission comes twice", () => {
  expect(NIGHTS).toHaveLength(2 * 4 ** 4);
  expect(NIGHTS.filter((chapters) => new Set(missionsOf(chapters)).size !== 5)).toEqual([]);
});

test("every road is on some way through the night, and so are ten missions, each with its place in the story", () => {
  const missions = new Set(NIGHTS.flatMap(missionsOf));
  expect(new Set(NIGHTS.flat().map(({ road }) => road))).toEqual(new Set(Object.keys(NIGHT.roads)));
  expect(missions).toEqual(new Set(Object.keys(NIGHT.stops)));
  expect(missions.size).toBe(10);
});

test("every mission has an optional objective to earn its keepsake", () => {
  const lacking = Object.keys(NIGHT.stops).filter(
    (id) => !PACK.missions[id].objectives.some(({ isOptional }) => isOptional),
  );
  expect(lacking).toEqual([]);
});

test("every card that a twist, an advance or a trade names is in the pack", () => {
  const { roads, ...rest } = NIGHT;
  const references = referencesIn([rest, Object.values(roads).map(({ twist }) => twist)]);
  expect(references.length).toBeGreaterThan(0);
  expect(references.filter(({ part, id }) => !PACK[part][id])).toEqual([]);
});

test("a road after a loss is worse than any after a win", () => {
  const isWorse = ({ shapes = 0, effects = [] }) =>
    shapes > 0 || effects.some(({ type }) => type === "spawn");
  for (const { after, twist } of Object.values(NIGHT.roads))
    expect(isWorse(twist)).toBe(after?.isWon === false);
});

const lived = (...ids) => ids.map((survivor) => ({ survivor, fate: "lived" }));
const dead = (...ids) => ids.map((survivor) => ({ survivor, fate: "dead" }));

test.each([
  ["headCount", "wwwww", "lastTrain", {}],
  ["emptyChairs", "wwwww", "furnace", { first: dead("ines", "teo"), keepsakes: 5 }],
  ["wholeTruth", "lllww", "furnace", { keepsakes: 5 }],
  ["firstStop", "wwwww", "lastTrain", { first: dead("ines") }],
  ["ashes", "llllw", "furnace", { keepsakes: 4 }],
  ["timeBought", "wwwwl", "furnace", {}],
  ["emptyPlatform", "wllll", "lastTrain", {}],
  ["stillWalking", "wllll", "furnace", {}],
])("%s is the ending of %s, at %s", (ending, results, mission, { first = lived("mara"), keepsakes = 0 }) => {
  const way = NIGHTS.find(
    (chapters) =>
      missionsOf(chapters).at(-1) === mission &&
      chapters.every(({ isWon }, index) => isWon === (results[index] === "w")),
  );
  const parts = [first, [], [], [], lived("mara")];
  const chapters = way.map((each, index) => ({
    ...each,
    parts: parts[index],
    hasKeepsake: index < keepsakes,
  }));
  expect(endingOf({ ...begun(), chapters })).toBe(ending);
  expect(endingOf({ ...begun(), chapters: chapters.slice(0, 4) })).toBeUndefined();
});
