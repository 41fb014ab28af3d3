import { Refused, refuse } from "../../../engine/refusal.ts";
import { must } from "../../../util/collections.ts";
import { MAX_PARTY } from "../content/values.ts";
import { reserveOf } from "./roster.ts";
import { isOver } from "./route.ts";
import type { Campaign, CampaignOptions, Place } from "./state.ts";

export function start(options: CampaignOptions, seed: string): Campaign {
  let campaign: Campaign = { version: 1, seed, options, party: [], careers: {}, stash: [], chapters: [] };
  while (campaign.party.length < options.survivors) campaign = withCompanion(campaign);
  return campaign;
}

function withCompanion(campaign: Campaign): Campaign {
  const survivor = must(reserveOf(campaign)[0], "survivor in reserve");
  return { ...campaign, party: [...campaign.party, { survivor, isNew: true }] };
}

export function withPlace(campaign: Campaign, old: Place, place: Place): Campaign {
  return { ...campaign, party: campaign.party.map((each) => (each === old ? place : each)) };
}

export function placeOf({ party }: Campaign, member: string): Place | undefined {
  return party.find((place) => place.member === member);
}

export function assertBetweenMissions(campaign: Campaign): void {
  if (isOver(campaign)) throw new Refused(refuse("match-over", "This campaign has ended"));
  if (campaign.road) throw new Refused(refuse("not-now", "That has to wait until this mission is over"));
}

/** A newcomer takes a companion's place, or else a new one. */
export function join(campaign: Campaign, member: string): Campaign {
  if (placeOf(campaign, member)) return campaign;
  assertBetweenMissions(campaign);
  const vacant = campaign.party.find((place) => place.member === undefined);
  if (vacant) return withPlace(campaign, vacant, { ...vacant, member, isNew: true });
  if (campaign.party.length === MAX_PARTY)
    throw new Refused(refuse("table-full", `A campaign has at most ${MAX_PARTY} players`));
  return join(withCompanion(campaign), member);
}

/** The survivor stays as a companion, unless it has been in no mission and the party can do without it. */
export function leave(campaign: Campaign, member: string): Campaign {
  const place = placeOf(campaign, member);
  if (!place) return campaign;
  const { party, chapters, options, road } = campaign;
  const hasPlayed =
    road || chapters.some(({ parts }) => parts.some(({ survivor }) => survivor === place.survivor));
  if (!hasPlayed && party.length > options.survivors)
    return { ...campaign, party: party.filter((each) => each !== place) };
  const { member: _member, vote: _vote, ...companion } = place;
  return withPlace(campaign, place, companion);
}
