import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { MatchSession } from "../../../client/net/match-session.ts";
import { until } from "../../../sdk/async.ts";
import { connect, GAMES } from "../../../sdk/index.ts";
import { duelAt, nextMove as nextDuelMove, visitOf } from "../../sdk/visits.ts";
import { seededRandom } from "../../support/dice.ts";
import { MATCHES, nextMove } from "../../support/matches.ts";
import { startTestServer } from "../../support/server.ts";

const server = await startTestServer({ seed: "5e".repeat(32) });
afterAll(() => server.stop());

// The little of a browser that a session needs.
const { origin } = server;
const realFetch = fetch;
vi.stubGlobal("fetch", (url, init) => realFetch(new URL(url, origin), init));
vi.stubGlobal("location", new URL(origin));
vi.stubGlobal("document", new EventTarget());
vi.stubGlobal("addEventListener", () => {});
// This server has no built client to compare with.
vi.stubEnv("MODE", "development");

/** A spectator's page. */
async function openPage(link) {
  const session = new MatchSession(link.slice(-8));
  onTestFinished(session.open());
  await until(() => session.match.value);
  return session;
}

const pageReaches = (page, version) => until(() => page.view.value.version >= version);

async function startMatch(game, { lineups, options }) {
  const clients = await Promise.all(lineups.map((_, seat) => connect(origin, { name: `Player ${seat}` })));
  const link = await clients[0].openTable(game, options, { undo: true });
  const visits = [];
  for (const [seat, client] of clients.entries()) {
    visits.push(await visitOf(client, link));
    await visits[seat].sit(lineups[seat]);
  }
  await visits[0].request("start");
  return { code: link.slice(-8), visits, page: await openPage(link) };
}

const SET_UPS = GAMES.flatMap((game) => MATCHES[game.id].setUps.map((setUp) => [game.id, game, setUp]));

test.each(SET_UPS)(
  "in %s (set-up %$), a page and the SDK hold the server's state through a whole match, undos and reconnections",
  async (_, game, setUp) => {
    const { code, visits, page } = await startMatch(game, setUp);
    const random = seededRandom(1);
    const noise = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
    let undos = 0;

    for (let version = 1; ; version++) {
      await Promise.all([
        pageReaches(page, version),
        ...visits.map((visit) => visit.until((view) => view.version === version)),
      ]);
      const { table, undo } = await server.services.matches.use(code, async (live) => live.current);
      for (const held of [page.match.value.table.value, ...visits.map((visit) => visit.table)])
        expect(held).toEqual(table);
      const { state } = await until(() => page.connection.room.value);
      if (state.code) expect(page.view.value).toStrictEqual(state.toJSON());
      if (game.result(table)) break;

      const envelope = { id: `action-${version}`, version };
      const { seat, intent } = nextMove(game, table, random);
      const isUndo = undo && random() < 0.2;
      if (isUndo) undos++;
      const sent = isUndo
        ? visits[undo.seat].request("undo", envelope)
        : visits[seat].request("intent", { ...envelope, intent });
      // With the request in flight, so that its patch goes to a socket that is closing.
      if (version % 40 === 5) page.connection.rejoin();
      if (version % 40 === 25) for (const { ref } of server.roomOf(code).clients) ref.terminate();
      await sent;
    }

    expect(undos).toBeGreaterThan(0);
    for (const spy of noise) expect(spy).not.toHaveBeenCalled();
  },
);

test("what a patch leaves alone keeps its identity", async () => {
  const { link, visits } = await duelAt(origin);
  const page = await openPage(link);
  const [view, table] = [page.view.value, page.match.value.table.value];

  const { play, seat, intent } = await nextDuelMove(visits);
  expect(intent.type).toBe("deploy");
  await play(intent);
  await pageReaches(page, 2);
  const after = page.match.value.table.value;
  expect(page.view.value.seats).toBe(view.seats);
  expect(page.view.value.options).toBe(view.options);
  expect(after.content).toBe(table.content);
  expect(after.units.map((unit, at) => unit === table.units[at])).toEqual(
    table.units.map(({ team }) => team !== seat),
  );

  const held = await visits[0].until(({ version }) => version === 2 && visits[0].table);
  await visits[1].leave();
  await visits[0].until(({ seats }) => !seats[1].online);
  expect(visits[0].table).toBe(held);
});
