import type { CampaignRules } from "../engine/campaign.ts";
import { horrorCampaign } from "./horror/campaign/campaign.ts";

/** Apart from `GAMES`, so that only those who run a campaign load its rules and prose. */
export const CAMPAIGNS: readonly CampaignRules[] = [horrorCampaign];
