import type { CampaignProgress, CampaignRules } from "../../../engine/campaign.ts";
import { must } from "../../../util/collections.ts";
import { MAX_PARTY } from "../content/values.ts";
import type { Horror } from "../types.ts";
import { PACK } from "./cards.ts";
import { choose, isUndecided, launch } from "./choices.ts";
import { matchOf } from "./match.ts";
import { NIGHT } from "./night/night.ts";
import { join, leave, start } from "./party.ts";
import { finish } from "./results.ts";
import { isOver, roadOf } from "./route.ts";
import {
  type Campaign,
  type CampaignOptions,
  type Choice,
  campaignOptionsValidator,
  choiceValidator,
} from "./state.ts";
import { endingOf, storyOf } from "./story.ts";

export interface HorrorCampaign {
  options: CampaignOptions;
  state: Campaign;
  choice: Choice;
}

export const horrorCampaign: CampaignRules<HorrorCampaign, Horror> = {
  game: "horror",
  title: NIGHT.name,
  maxMembers: MAX_PARTY,
  options: campaignOptionsValidator,
  choice: choiceValidator,
  start,
  join,
  leave,
  choose,
  launch,
  match: matchOf,
  finish,
  progress,
  story: storyOf,
  roads: Object.keys(NIGHT.roads),
  endings: Object.keys(NIGHT.endings),
  course: (campaign) => ({ matches: campaign.chapters, ending: endingOf(campaign) }),
};

function progress(campaign: Campaign): CampaignProgress {
  const { party, chapters, road } = campaign;
  const phase = isOver(campaign) ? "ended" : road ? "playing" : "between";
  const undecided = phase === "between" ? party.filter((place) => isUndecided(campaign, place)) : [];
  return {
    phase,
    played: chapters.length,
    length: NIGHT.legs.length,
    members: party.flatMap(({ member }) => member ?? []),
    undecided: undecided.flatMap(({ member }) => member ?? []),
    summary: summaryOf(campaign),
  };
}

function summaryOf(campaign: Campaign): string {
  const ending = endingOf(campaign);
  if (ending) return `The night is over: ${must(NIGHT.endings[ending], "ending").name}.`;
  const mission = `Mission ${campaign.chapters.length + 1} of ${NIGHT.legs.length}`;
  if (!campaign.road) return `${mission} is next.`;
  return `${mission} is under way: ${must(PACK.missions[roadOf(campaign.road).to], "mission").name}.`;
}
