import type { SeatReservation } from "@colyseus/sdk";
import type { ReplayFile } from "../../shared/engine/replay/file.ts";
import type { CampaignSummary } from "../../shared/protocol/campaigns.ts";
import type { MatchSummary } from "../../shared/protocol/match.ts";
import type { PackSummary } from "../../shared/protocol/packs.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import { requireSameBuild } from "./build.ts";
import { call } from "./http.ts";
import { anyIdentity, currentIdentity, identityNamed, knownIdentity } from "./identity.ts";

const justCreated = new Set<string>();

/** Resolves with the new match's code. */
export async function createMatch(
  game: string,
  hostName: string,
  listed: boolean,
  options?: object,
): Promise<string> {
  const { token } = await identityNamed(hostName);
  return openTable(token, { game, options, settings: { listed } });
}

/** It needs no name, so that one click on a pack's page is enough. */
export async function createPackMatch({ game, id }: PackSummary, options?: object): Promise<string> {
  return openTable((await anyIdentity()).token, { game, pack: id, options });
}

async function openTable(token: string, body: object): Promise<string> {
  const { code } = await call<{ code: string }>("POST", "/tables", { token, body });
  justCreated.add(code);
  return code;
}

/** Resolves with the code of a match like the queue's, with bots in the other seats. */
export async function createBotMatch(queue: string, body: Body<"bots">): Promise<string> {
  const { token } = await anyIdentity();
  return (await call<{ code: string }>("POST", `/queues/${queue}/bots`, { token, body })).code;
}

/** True once for each match that this page created: its host has come to play, so need not be asked. */
export function arrivesAsHost(code: string): boolean {
  return justCreated.delete(code);
}

/** Those that wait for the player come first. */
export function fetchMyMatches(token: string): Promise<MatchSummary[]> {
  return call("GET", "/me/matches", { token });
}

/** Unfinished ones come first. */
export function fetchMyCampaigns(token: string): Promise<CampaignSummary[]> {
  return call("GET", "/me/campaigns", { token });
}

/** Reserves a connection to a room at the route `path`, as this browser's player. A browser with none can only watch. */
export async function reserveSeat(path: string) {
  const identity = await currentIdentity();
  const reservation = await call<SeatReservation>("POST", path, { token: identity?.token });
  // Checked after reserving, so that no upgrade can come between: a later server would not honour the reservation.
  await requireSameBuild();
  return { reservation, player: identity?.id };
}

/** A reservation lapses after 15 s, and the socket needs some of them. */
const AHEAD_MS = 10_000;

let ahead: { code: string; until: number; reserved: ReturnType<typeof reserveSeat> } | undefined;

/** Starts a page's first reservation while the code that will use it is still loading. */
export function reserveAhead(code: string): void {
  ahead = { code, until: Date.now() + AHEAD_MS, reserved: reserveSeat(`/tables/${code}/join`) };
  // `reserveAtMatch` passes a refusal on, unless the player has left by then.
  ahead.reserved.catch(() => {});
}

/** Takes the reservation that was made ahead, if it is still good, or makes one. */
export function reserveAtMatch(code: string) {
  const early = ahead;
  ahead = undefined;
  return early?.code === code && Date.now() < early.until
    ? early.reserved
    : reserveSeat(`/tables/${code}/join`);
}

/** A match that is closed to spectators is shown only to its players. */
export async function fetchReplay(code: string): Promise<ReplayFile> {
  return call("GET", `/tables/${code}/replay`, { token: (await knownIdentity())?.token });
}
