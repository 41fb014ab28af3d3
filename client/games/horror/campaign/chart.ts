import { NIGHT } from "../../../../shared/games/horror/campaign/night/night.ts";
import { openRoads, roadOf } from "../../../../shared/games/horror/campaign/route.ts";
import type { Campaign, Chapter } from "../../../../shared/games/horror/campaign/state.ts";
import { must, sum } from "../../../../shared/util/collections.ts";

/** A mission at one hour of the night. */
export interface Stop {
  readonly mission: string;
  /** From 0 to 1: along the night, and across it. */
  readonly along: number;
  readonly across: number;
  readonly status: "won" | "lost" | "playing" | "open" | "ahead" | "missed";
}

export interface Link {
  readonly from: Stop;
  readonly to: Stop;
  readonly status: "taken" | "open" | "ahead" | "missed";
  /** Whether only a loss leads this way. */
  readonly isWorse: boolean;
}

export interface Chart {
  readonly legs: readonly { readonly hour: string; readonly stops: readonly Stop[] }[];
  readonly links: readonly Link[];
}

type Trail = readonly Pick<Chapter, "road" | "isWon">[];

/** A road, as taken from one mission. */
interface Step {
  readonly from: string | undefined;
  readonly road: string;
}

const lastMissionOf = (trail: Trail) => trail.map(({ road }) => roadOf(road).to).at(-1);

/** Every step that may still follow a trail. With `only`, that road is taken first. */
function stepsAfter(trail: Trail, only?: string): Step[] {
  return (only ? [only] : openRoads(trail)).flatMap((road) => [
    { from: lastMissionOf(trail), road },
    ...[true, false].flatMap((isWon) => stepsAfter([...trail, { road, isWon }])),
  ]);
}

const ALL_STEPS = stepsAfter([]);

const stepsTo = (steps: readonly Step[], leg: number, mission: string) =>
  steps.filter(({ road }) => roadOf(road).leg === leg + 1 && roadOf(road).to === mission);

/** Each leg's missions, ordered by where their roads come from, so that few roads cross. */
const LEGS = NIGHT.legs.reduce<string[][]>((legs, _, leg) => {
  const before = legs.at(-1) ?? [];
  const origin = (mission: string) => {
    const places = stepsTo(ALL_STEPS, leg, mission).map(({ from = "" }) => before.indexOf(from));
    return sum(places) / places.length;
  };
  const roads = Object.values(NIGHT.roads).filter((road) => road.leg === leg + 1);
  return legs.concat([[...new Set(roads.map(({ to }) => to))].sort((a, b) => origin(a) - origin(b))]);
}, []);

/** The night's map, as it stands for a campaign. */
export function chartOf({ chapters, road: current }: Campaign): Chart {
  const taken = [...chapters.map(({ road }) => road), ...(current ? [current] : [])].map(roadOf);
  const ahead = stepsAfter(chapters, current);

  function statusOf(leg: number, mission: string): Stop["status"] {
    const chapter = chapters[leg];
    if (taken[leg]?.to === mission) return chapter ? (chapter.isWon ? "won" : "lost") : "playing";
    if (stepsTo(ahead, leg, mission).length === 0) return "missed";
    return leg === chapters.length ? "open" : "ahead";
  }

  function linkOf(leg: number, from: Stop, to: Stop): Link[] {
    const between = (steps: readonly Step[]) =>
      stepsTo(steps, leg, to.mission).filter((step) => step.from === from.mission);
    const [all, left] = [between(ALL_STEPS), between(ahead)];
    if (all.length === 0) return [];
    if (taken[leg]?.to === to.mission && taken[leg - 1]?.to === from.mission)
      return [{ from, to, status: "taken", isWorse: !chapters[leg - 1]?.isWon }];
    const isWorse = (left.length > 0 ? left : all).every(({ road }) => !roadOf(road).after?.isWon);
    return [
      { from, to, status: left.length === 0 ? "missed" : to.status === "open" ? "open" : "ahead", isWorse },
    ];
  }

  const legs = LEGS.map((missions, leg) => ({
    hour: must(NIGHT.legs[leg], "leg").hour,
    stops: missions.map((mission, lane) => ({
      mission,
      along: (leg + 0.5) / LEGS.length,
      across: (lane + 0.5) / missions.length,
      status: statusOf(leg, mission),
    })),
  }));
  const links = legs.flatMap(({ stops }, leg) =>
    stops.flatMap((to) => legs[leg - 1]?.stops.flatMap((from) => linkOf(leg, from, to)) ?? []),
  );
  return { legs, links };
}
