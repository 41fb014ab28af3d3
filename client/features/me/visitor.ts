import type { CampaignSummary } from "../../../shared/protocol/campaigns.ts";
import type { Identity, MatchSummary } from "../../../shared/protocol/match.ts";
import { knownIdentity } from "../../net/identity.ts";
import { fetchMyCampaigns, fetchMyMatches } from "../../net/matches.ts";
import { usePolled } from "../../ui/hooks.ts";

const REFRESH_MS = 30_000;

/** Whoever is at this browser. A newcomer has no identity. */
export interface Visitor {
  readonly identity?: Identity;
  readonly matches: readonly MatchSummary[];
  readonly campaigns: readonly CampaignSummary[];
}

export async function fetchVisitor(): Promise<Visitor> {
  const identity = await knownIdentity();
  if (!identity) return { matches: [], campaigns: [] };
  const [matches, campaigns] = await Promise.all([
    fetchMyMatches(identity.token),
    fetchMyCampaigns(identity.token),
  ]);
  return { identity, matches, campaigns };
}

export function useVisitor() {
  return usePolled(fetchVisitor, REFRESH_MS);
}
