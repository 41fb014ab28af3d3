import type { CampaignProgress, CampaignTypes } from "../engine/campaign.ts";
import { plainText } from "../util/text.ts";
import { parseLetters } from "./codes.ts";
import type { Player } from "./match.ts";

/** Longer than a match's code, as the link lasts: 57 bits. */
export const CAMPAIGN_CODE_LENGTH = 12;

/** How often a member's open page should `POST /api/campaigns/:code/visit`. */
export const VISIT_MS = 2_000;

export function campaignPath(code: string): string {
  return `/n/${code}`;
}

const IN_LINK = new RegExp(String.raw`/n/([a-z\d]{${CAMPAIGN_CODE_LENGTH}})(?![a-z\d])`, "i");

/** Finds a campaign's code, by itself or in a link with any punctuation after it. */
export function parseCampaignCode(typed: string): string | undefined {
  return parseLetters(IN_LINK.exec(plainText(typed))?.[1] ?? typed, CAMPAIGN_CODE_LENGTH);
}

/** Its `id` is what the game's state calls the member. */
export interface CampaignMember extends Player {
  /** Whether they have the campaign's page open. A bot stands in for anyone who does not as a match starts. */
  readonly isHere: boolean;
  /** Whether they are here, and have asked to start the next match. */
  readonly isReady: boolean;
}

/** The answer to every request under `/api/campaigns`. Anyone who has the code may read it. */
export interface CampaignView<C extends CampaignTypes = CampaignTypes> {
  readonly code: string;
  readonly game: string;
  /** It goes up whenever `state` changes. */
  readonly revision: number;
  readonly state: C["state"];
  readonly progress: CampaignProgress;
  readonly members: readonly CampaignMember[];
  /** The code of the match that is being played. */
  readonly match?: string | undefined;
  /** The codes of the matches that have counted, oldest first. */
  readonly chapters: readonly string[];
  /** While some who are here are ready and others are not: when the match starts anyway. Their choices put it off, up to a limit. */
  readonly startsAt?: number | undefined;
}

/** One of the answers to `GET /api/me/campaigns`. */
export interface CampaignSummary extends Pick<CampaignView, "code" | "game" | "progress" | "match"> {
  readonly title: string;
  /** The members' names. */
  readonly players: readonly string[];
  /** When it last changed, in milliseconds since 1970. */
  readonly activeAt: number;
}
