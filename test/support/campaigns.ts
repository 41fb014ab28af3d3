import { expect } from "vitest";
import { call, newPlayer, Visitor } from "./visitors.ts";

/** One player's requests to one campaign. Each resolves with the answer's body, which may be a refusal. */
export function campaigner(origin, code, player) {
  const ask = async (method, path, body) =>
    (await call(origin, method, `/campaigns/${code}${path}`, { token: player?.token, body })).body;
  return {
    player,
    read: () => ask("GET", ""),
    visit: () => ask("POST", "/visit"),
    join: () => ask("PUT", "/members/me"),
    leave: () => ask("DELETE", "/members/me"),
    choose: (choice) => ask("POST", "/choices", { choice }),
    ready: (ready = true) => ask("PUT", "/ready", { ready }),
    /** The same player and campaign, through another node or after a restart. */
    at: (server) => campaigner(server.origin, code, player),
    enter: (match) => Visitor.join(origin, match, player),
  };
}

/** A campaign with a new player for each name. */
export async function newCampaign(origin, names = ["Ann", "Bo"], options = {}) {
  const players = await Promise.all(names.map((name) => newPlayer(origin, name)));
  const body = { game: "horror", options };
  const { code } = (await call(origin, "POST", "/campaigns", { token: players[0].token, body })).body;
  const members = players.map((player) => campaigner(origin, code, player));
  for (const member of members.slice(1)) await member.join();
  return { code, members };
}

/** Resolves with the code of the match that starts once these members are ready. */
export async function startMission(members) {
  for (const member of members) await member.ready();
  const { match } = await members[0].read();
  expect(match).toBeDefined();
  return match;
}

/** Ends a match in which these members have every seat. It does not read the campaign. */
export async function resignMission(members, match) {
  for (const member of members) {
    const visitor = await member.enter(match);
    await visitor.request("resign");
    await visitor.leave();
  }
}

export async function loseMission(members) {
  const match = await startMission(members);
  await resignMission(members, match);
  return match;
}
