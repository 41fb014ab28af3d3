import { SeededDice } from "../../../engine/dice.ts";
import { minBy, must } from "../../../util/collections.ts";
import { NIGHT } from "./night/night.ts";
import type { Road, Stop } from "./night/validators.ts";
import type { Campaign, Chapter } from "./state.ts";

export const roadOf = (id: string): Road => must(NIGHT.roads[id], `road ${id}`);

export const stopOf = ({ road }: Chapter): Stop => must(NIGHT.stops[roadOf(road).to], `stop after ${road}`);

export const isOver = ({ chapters }: Campaign): boolean => chapters.length === NIGHT.legs.length;

/** The same order every time for the same campaign and purpose. */
export function shuffled<T>({ seed }: Campaign, purpose: string, things: readonly T[]): T[] {
  return new SeededDice(seed).shuffle(purpose, things);
}

/** The roads to the next mission. None leads to one that has been played. */
export function openRoads(chapters: readonly Pick<Chapter, "road" | "isWon">[]): string[] {
  const last = chapters.at(-1);
  return Object.keys(NIGHT.roads).filter((id) => {
    const { leg, after } = roadOf(id);
    const follows = !last || (after?.isWon === last.isWon && after.missions.includes(roadOf(last.road).to));
    return leg === chapters.length + 1 && follows;
  });
}

/** The road with the most votes. A lot settles a tie. */
export function favouredRoad(campaign: Campaign): string {
  const roads = shuffled(campaign, `road ${campaign.chapters.length}`, openRoads(campaign.chapters));
  const votesFor = (road: string) => campaign.party.filter(({ vote }) => vote === road).length;
  return must(
    minBy(roads, (road) => -votesFor(road)),
    "road",
  );
}

export function keepsakesOf({ chapters }: Campaign): Stop["keepsake"][] {
  return chapters.filter(({ hasKeepsake }) => hasKeepsake).map((chapter) => stopOf(chapter).keepsake);
}
