import { campaignPath } from "../../../shared/protocol/campaigns.ts";
import { matchPath } from "../../../shared/protocol/codes.ts";
import { useCampaign } from "./use-campaign.ts";

interface BackToCampaignProps {
  readonly code: string;
  /** The code of the match that has ended. */
  readonly from: string;
}

/** A member who is still reading a result counts as here, so the others wait, and the next match has their seat. */
export function BackToCampaign({ code, from }: BackToCampaignProps) {
  const { session } = useCampaign(code);
  const { match = from, progress } = session.view.value ?? {};
  if (match !== from && session.me.value) {
    return (
      <a class="button button-primary" href={matchPath(match)} aria-live="polite">
        The next mission has begun: go to it
      </a>
    );
  }
  return (
    <a class="button button-primary" href={campaignPath(code)} aria-live="polite">
      {progress?.phase === "ended" ? "Read how it ends" : "Back to the campaign"}
    </a>
  );
}
