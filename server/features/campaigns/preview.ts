import { campaignPath } from "../../../shared/protocol/campaigns.ts";
import { type Preview, previewTags } from "../../http/previews.ts";
import { addressOf } from "../../http/request.ts";
import type { Services } from "../../services.ts";
import { progressOf } from "./campaign.ts";
import { findCampaign } from "./changes.ts";

/** It names no member, as the link of a finished campaign is for sharing its story. */
export function campaignPreview(services: Services): Preview {
  return async (code, request) => {
    await services.limits.consume("requests", addressOf(request));
    const campaign = await findCampaign(services, code);
    const game = services.games.find(({ id }) => id === campaign?.rules.game);
    if (!campaign || !game) return undefined;
    const tags = previewTags(services.config, request, {
      game,
      title: `${campaign.rules.title}, a campaign of ${game.title}`,
      description: progressOf(campaign).summary,
      path: campaignPath(code),
    });
    return { tags };
  };
}
