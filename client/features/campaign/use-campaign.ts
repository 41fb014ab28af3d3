import { useMemo } from "preact/hooks";
import { VISIT_MS } from "../../../shared/protocol/campaigns.ts";
import { CampaignSession } from "../../net/campaign-session.ts";
import { usePolled } from "../../ui/hooks.ts";

/** Only the members' names can still change. */
const ENDED_POLL_MS = 60_000;
/** A member who has switched to another tab, as for a voice chat, is still here for this long. */
const HIDDEN_GRACE_MS = 5 * 60_000;

/** Keeps a campaign up to date, and its member present, for as long as the component is shown. */
export function useCampaign(code: string) {
  const session = useMemo(() => new CampaignSession(code), [code]);
  const everyMs = session.view.value?.progress.phase === "ended" ? ENDED_POLL_MS : VISIT_MS;
  const { refusal } = usePolled(() => session.refresh(), everyMs, [session], HIDDEN_GRACE_MS);
  return { session, refusal };
}
