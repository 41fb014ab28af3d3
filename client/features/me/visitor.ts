import type { Identity, MatchSummary } from "../../../shared/protocol/match.ts";
import { knownIdentity } from "../../net/identity.ts";
import { fetchMyMatches } from "../../net/matches.ts";
import { usePolled } from "../../ui/hooks.ts";

const REFRESH_MS = 30_000;

/** Whoever is at this browser. A newcomer has no identity. */
export interface Visitor {
  readonly identity?: Identity;
  readonly matches: readonly MatchSummary[];
}

export async function fetchVisitor(): Promise<Visitor> {
  const identity = await knownIdentity();
  return { identity, matches: identity ? await fetchMyMatches(identity.token) : [] };
}

export function useVisitor() {
  return usePolled(fetchVisitor, REFRESH_MS);
}
