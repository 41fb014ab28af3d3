import type { BeatenMission, MissionSummary } from "../../shared/protocol/missions.ts";
import { call } from "./http.ts";
import { knownIdentity } from "./identity.ts";

export function fetchMissions(): Promise<MissionSummary[]> {
  return call("GET", "/missions");
}

/** None for a newcomer. */
export async function fetchBeatenMissions(): Promise<BeatenMission[]> {
  const identity = await knownIdentity();
  return identity ? call("GET", "/me/missions", { token: identity.token }) : [];
}
