import { afterAll, beforeAll, expect, test } from "vitest";
import { startTestServer } from "../../../support/server.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

async function tableOf(...names) {
  const identities = await Promise.all(names.map((name) => newPlayer(server.origin, name)));
  const code = await newTable(server.origin, identities[0], "horror");
  return {
    code,
    visitors: await Promise.all(identities.map((each) => Visitor.join(server.origin, code, each))),
  };
}

const salt = "0123456789abcdef";

test("a smaller mission clears the lineups that no longer fit, and is refused if it has too few seats", async () => {
  const { visitors } = await tableOf("Ann", "Bo", "Cy", "Di", "Ed");
  const [ann, bo, cy, di, ed] = visitors;
  await ann.request("options", { options: { scenario: "nightfall" } });
  await ann.sit(["mara", "ines", "teo"]);
  await bo.sit(["dev"]);
  await cy.sit(["juno", "walt"]);
  await di.sit();
  await ed.sit();
  expect((await ann.refusal("options", { options: { scenario: "escape" } })).message).toBe(
    "5 players are seated already, and those options have seats for 4.",
  );
  await ed.request("stand");
  await ann.request("options", { options: { scenario: "escape" } });
  await ann.until(() => ann.view.options.scenario === "escape");
  expect(ann.view.seats.map(({ claims }) => claims)).toEqual([["mara", "ines", "teo"], [], [], []]);
});

test("players sit and pick survivors, and only the host starts, once all have chosen", async () => {
  const [ann, bo] = (await tableOf("Ann", "Bo")).visitors;
  await ann.sit(["mara"]);
  expect(await ann.refusal("start")).toMatchObject({ code: "not-ready", rule: 1 });
  await bo.sit();
  expect((await ann.refusal("start")).message).toBe("Waiting for Bo to choose.");
  expect(await bo.refusal("lineup", { lineup: ["mara"] })).toMatchObject({ code: "taken", rule: 1 });
  expect(await bo.refusal("lineup", { lineup: ["teo", "ines", "walt", "juno"] })).toMatchObject({ rule: 1 });
  await bo.request("lineup", { lineup: ["teo", "ines"] });
  expect(await bo.refusal("start")).toMatchObject({ code: "not-host" });
  expect(await bo.refusal("options", { options: { tiles: 6 } })).toMatchObject({ code: "not-host" });

  await ann.request("options", { options: { tiles: 6 } });
  expect((await ann.refusal("start")).message).toBe("Waiting for Bo to be ready.");
  await bo.request("ready", { ready: true });
  await ann.request("start");
  await bo.reach(1);
  expect(bo.view.status).toBe("playing");
  expect(bo.table.packLeft).toBe(6);
  expect(bo.table.survivors.map(({ id, seat }) => [id, seat])).toEqual([
    ["mara", 0],
    ["teo", 1],
    ["ines", 1],
  ]);
  expect(await bo.refusal("stand")).toMatchObject({ code: "already-started" });
});

test("standing up frees the seat and its survivors", async () => {
  const [ann, bo] = (await tableOf("Ann", "Bo")).visitors;
  await ann.sit(["mara"]);
  await bo.sit(["teo"]);
  await ann.request("stand");
  await bo.request("lineup", { lineup: ["teo", "mara"] });
  expect(bo.view.seats).toMatchObject([{ name: "Bo", claims: ["teo", "mara"] }]);
  expect(bo.view.spectators).toBe(1);
});

test("two guests take the last seat at once: one sits, one is told", async () => {
  const { visitors } = await tableOf("A", "B", "C", "D", "E");
  for (const visitor of visitors.slice(0, 3)) await visitor.sit();
  const answers = await Promise.allSettled(visitors.slice(3).map((guest) => guest.request("sit", { salt })));
  expect(answers.map(({ reason }) => reason?.reason.code ?? "sat").sort()).toEqual(["sat", "table-full"]);
  expect((await server.store.matches.load(visitors[0].view.code)).seats).toHaveLength(4);
});

test("20 quick reloads keep the seat, while the old connections are still held", async () => {
  const { code, players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]]);
  const tabs = await Promise.all(
    Array.from({ length: 20 }, () => Visitor.join(server.origin, code, players[0].player)),
  );
  const last = tabs.pop();
  await Promise.all([players[0], ...tabs].map((tab) => tab.leave()));

  expect(await last.play({ type: "endTurn", model: "mara" })).toEqual({ version: 2 });
  expect(last.view).toMatchObject({ spectators: 0, seats: [{ online: true }, { online: true }] });
});

test("a dropped connection shows as offline, and the seat waits for its player", async () => {
  const { code, players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]]);
  players[0].room.connection.transport.ws.close();
  await players[1].until(() => !players[1].view.seats[0].online);
  const back = await Visitor.join(server.origin, code, players[0].player);
  expect(await back.play({ type: "endTurn", model: "mara" })).toEqual({ version: 2 });
});

test("nothing that a spectator can see lets them act", async () => {
  const { code, players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]]);
  const spectator = await Visitor.join(server.origin, code);
  const { host, seats, seedHash } = spectator.view;
  for (const token of [host, seats[0].player, seats[0].salt, seedHash, code, players[0].room.sessionId]) {
    await expect(Visitor.join(server.origin, code, { token })).rejects.toMatchObject({
      reason: { code: "unknown-player" },
    });
  }
  const forged = { ...spectator.wish({ type: "endTurn", model: "mara", seat: 0 }), seat: 0, player: host };
  expect(await spectator.refusal("intent", forged)).toMatchObject({ code: "not-seated" });
  expect(Buffer.concat(spectator.frames).includes(players[0].player.token)).toBe(false);
});

test("a stale token, then a good one, works, and the room closes once everyone has left", async () => {
  const { code, players } = await startMatch(server.origin, "horror", [["mara", "teo"]]);
  expect((await call(server.origin, "POST", `/tables/${code}/join`, { token: "stale" })).status).toBe(401);
  const again = await Visitor.join(server.origin, code, players[0].player);
  await again.play({ type: "endTurn", model: "mara" });

  await Promise.all([players[0].leave(), again.leave()]);
  await expect.poll(() => server.roomOf(code)).toBeUndefined();

  const later = await Visitor.join(server.origin, code, players[0].player);
  expect(later.table.turn.model).toBe("teo");
});
