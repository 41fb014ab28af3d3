import { expect, test } from "vitest";
import { chartOf } from "../../../../client/games/horror/campaign/chart.ts";
import { NIGHT } from "../../../../shared/games/horror/campaign/night/night.ts";
import { openRoads, roadOf } from "../../../../shared/games/horror/campaign/route.ts";
import { afterMission, begun, LOST, rules, WON } from "../../../shared/games/horror/campaign/night.ts";

const missionsWith = ({ legs }, ...statuses) =>
  legs.flatMap(({ stops }) =>
    stops.filter(({ status }) => statuses.includes(status)).map(({ mission }) => mission),
  );

test("at first every road's mission is on the map, and in reach", () => {
  const chart = chartOf(begun());
  for (const { leg, to } of Object.values(NIGHT.roads))
    expect(chart.legs[leg - 1].stops.map(({ mission }) => mission)).toContain(to);
  expect(missionsWith(chart, "missed")).toEqual([]);
});

test("the map follows a night: the missions played, the roads taken and those that are open", () => {
  let campaign = begun();
  for (const ending of [WON, LOST, LOST, WON, WON]) {
    const open = openRoads(campaign.chapters).map((road) => roadOf(road).to);
    expect(new Set(missionsWith(chartOf(campaign), "open"))).toEqual(new Set(open));
    const launched = rules.launch(campaign);
    expect(missionsWith(chartOf(launched), "playing", "open")).toEqual([roadOf(launched.road).to]);
    campaign = afterMission(campaign, [ending]);
  }
  const chart = chartOf(campaign);
  const taken = chart.links.filter(({ status }) => status === "taken");
  expect(missionsWith(chart, "won", "lost")).toEqual(campaign.chapters.map(({ road }) => roadOf(road).to));
  expect(missionsWith(chart, "open", "ahead")).toEqual([]);
  expect(taken.map(({ from, isWorse }) => [from.status, isWorse])).toEqual([
    ["won", false],
    ["lost", true],
    ["lost", true],
    ["won", false],
  ]);
});
