import type { CampaignSummary, CampaignView } from "../../../shared/protocol/campaigns.ts";
import { disambiguateNames } from "../../match/model/look-alikes.ts";
import { isHere, isReady, startTime } from "./attendance.ts";
import { type Campaign, type Member, memberOf, progressOf } from "./campaign.ts";

/** In the game's order, with names that cannot be mistaken for each other. */
function shownMembers(campaign: Campaign): Member[] {
  const members = progressOf(campaign).members.flatMap((id) => memberOf(campaign, id) ?? []);
  return disambiguateNames(members.map((member) => ({ ...member, player: member.id })));
}

export function viewOf(campaign: Campaign, now: number): CampaignView {
  const { code, rules, revision, state, match, chapters } = campaign;
  const progress = progressOf(campaign);
  const isBetween = progress.phase === "between";
  const members = shownMembers(campaign).map((member) => ({
    id: member.id,
    name: member.name,
    isHere: isHere(member, now),
    isReady: isBetween && isReady(member, now),
  }));
  const startsAt = isBetween ? startTime(campaign.members, now) : undefined;
  return { code, game: rules.game, revision, state, progress, members, match, chapters, startsAt };
}

export function summaryOf(campaign: Campaign): CampaignSummary {
  const { code, rules, match, activeAt } = campaign;
  const players = shownMembers(campaign).map(({ name }) => name);
  return {
    code,
    game: rules.game,
    title: rules.title,
    progress: progressOf(campaign),
    match,
    players,
    activeAt,
  };
}
