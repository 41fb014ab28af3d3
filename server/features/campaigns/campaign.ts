import type { CampaignProgress, CampaignRules, CampaignTypes } from "../../../shared/engine/campaign.ts";
import type { GameTypes } from "../../../shared/engine/game.ts";
import { Refused, refuse, unknownName } from "../../../shared/engine/refusal.ts";
import { CAMPAIGNS } from "../../../shared/games/campaigns.ts";
import type { Player } from "../../../shared/protocol/match.ts";
import { must } from "../../../shared/util/collections.ts";

export const NO_SUCH_CAMPAIGN = refuse("unknown-table", "There is no campaign with that code");

/** A player of a campaign. Times are by the calendar. */
export interface Member extends Player {
  /** When their page last reported in. */
  readonly seenAt: number;
  readonly choseAt: number;
  /** When they asked to start the next match. */
  readonly readyAt?: number | undefined;
}

/** A campaign as it is stored. It is immutable. */
export interface Campaign {
  readonly code: string;
  readonly rules: CampaignRules;
  readonly state: CampaignTypes["state"];
  /** The code of the match whose result has yet to be applied. */
  readonly match?: string | undefined;
  /** The codes of the matches that have counted. */
  readonly chapters: readonly string[];
  /** As they were read, in no order. Who is a member is decided by `state`. */
  readonly members: readonly Member[];
  /** An optimistic lock for all of the above, except the members' times. */
  readonly revision: number;
  readonly activeAt: number;
}

export function rulesOf(game: string): CampaignRules {
  const rules = CAMPAIGNS.find((each) => each.game === game);
  if (rules) return rules;
  const games = CAMPAIGNS.map((each) => each.game);
  throw unknownName("game with a campaign", game, games);
}

export function progressOf({ rules, state }: Campaign): CampaignProgress {
  return rules.progress(state);
}

export function memberOf({ members }: Campaign, player: string): Member | undefined {
  return members.find(({ id }) => id === player);
}

export function requireMember(campaign: Campaign, player: string): Member {
  const member = memberOf(campaign, player);
  if (!member) throw new Refused(refuse("not-seated", "You have not joined this campaign"));
  return member;
}

/** Applies the last table of its match. Without one, the match is gone and is to be played again. */
export function withResult(campaign: Campaign, table: GameTypes["table"] | undefined): Campaign {
  const { rules, chapters, match } = campaign;
  const state = rules.finish(campaign.state, table);
  const hasCounted = rules.progress(state).played > chapters.length;
  return {
    ...campaign,
    state,
    match: undefined,
    chapters: hasCounted ? [...chapters, must(match, "match")] : chapters,
  };
}
