import { afterEach, expect, test } from "vitest";
import { botInputOf, botToAct } from "../../../../server/match/model/bots.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { done, face, nightfall, step, THREE } from "../../../support/shared-turn.ts";

const PAUSE_MS = 500;

let clock: FakeClock;
let server: Awaited<ReturnType<typeof startTestServer>>;
afterEach(() => server.stop());

async function open(lineups = THREE, pauseMs = 0) {
  clock = new FakeClock();
  server = await startTestServer({
    clock,
    seed: "5e".repeat(32),
    env: { HOLDOUT_BOT_PAUSE_MS: `${pauseMs}` },
  });
  return nightfall(server, lineups);
}

/** Ann plays Mara, and bots stand in for the other two. */
async function besideBots(pauseMs?) {
  const match = await open(THREE, pauseMs);
  for (const seat of [1, 2]) await match.players[seat].request("standIn", { seat });
  return { ...match, ann: match.players[0] };
}

/** The seats that have acted, once for each run of actions. */
function actors({ actions }) {
  const seats = actions.flatMap(({ seat }) => seat ?? []);
  return seats.filter((seat, index) => seat !== seats[index - 1]);
}

test("bots wait for the people to be done, and then take turns", async () => {
  const { ann, act, stored } = await besideBots();
  await act(0, face("mara", "S"));
  expect(botToAct(await stored(), true)).toBeUndefined();
  await act(0, done("mara"));
  await ann.until(() => ann.table.round === 2);
  expect([actors(ann), (await stored()).deadlines]).toEqual([[0, 1, 2], {}]);
});

test("one that is told to go first does so in every round, and the other still waits", async () => {
  const { ann, act } = await besideBots();
  await ann.request("orderBot", { seat: 2, goesFirst: true });
  await ann.until(() => ann.table.phase.ines.isDone);
  await act(0, done("mara"));
  await ann.until(() => ann.table.round === 2 && ann.table.phase.ines.isDone);
  expect(actors(ann)).toEqual([2, 0, 1, 2]);
});

test("one that inherits a drawn tile lays it at once, as nobody else could draw", async () => {
  const { players, act } = await open();
  const [ann] = players;
  await act(0, step("mara", "N"));
  await act(0, { type: "door", model: "mara", side: "N", action: "open" });
  await ann.request("standIn", { seat: 0 });
  await ann.until(() => !ann.table.drawn);
  expect(ann.table.tiles).toHaveLength(2);
});

test("one that goes first waits while a person has a tile to lay, as it could not draw", async () => {
  const { ann, act, stored } = await besideBots(PAUSE_MS);
  await act(0, step("mara", "N"));
  await act(0, { type: "door", model: "mara", side: "N", action: "open" });
  await ann.request("orderBot", { seat: 1, goesFirst: true });
  expect(botToAct(await stored(), true)).toBeUndefined();
  await act(0, horror.timeout(ann.table, 0));
  expect(botToAct(await stored(), true)).toBe(1);
});

test("a person's action while a bot thinks does not cancel its move", async () => {
  const { ann, act } = await besideBots(PAUSE_MS);
  await ann.request("orderBot", { seat: 1, goesFirst: true });
  await act(0, face("mara", "S"));
  // The clock allows it one try only.
  await clock.advanceBy(PAUSE_MS);
  await ann.reach(3);
  expect(actors(ann)).toEqual([0, 1]);
});

function ordersHeardBy({ room }) {
  const heard = [];
  room.onMessage("orders", (orders) => heard.push(orders));
  return heard;
}

test("an order is stored and shown, changes no version, and ends with the stand-in", async () => {
  const { code, ann, players, settle } = await besideBots();
  const heard = ordersHeardBy(ann);
  await ann.request("orderBot", { seat: 1, order: "hold" });
  await ann.request("orderBot", { seat: 1, goesFirst: false });
  expect([ann.view.version, heard.at(-1)]).toEqual([1, { 1: { order: "hold", goesFirst: false } }]);
  expect(botInputOf(await server.store.matches.load(code), 1).order).toBe("hold");
  await ann.request("orderBot", { seat: 1, order: null });
  expect(heard.at(-1)).toEqual({});

  await ann.request("orderBot", { seat: 1, order: "scout" });
  await players[1].request("takeSeatBack");
  await settle();
  expect(heard.at(-1)).toEqual({});
  await players[1].request("standIn", { seat: 1 });
  await settle();
  expect(heard.at(-1)).toEqual({});
});

test("the Horde's player is not told the survivors' orders", async () => {
  const { players, settle } = await open([["mara"], ["teo"], ["horde"]]);
  const [ann, bo, horde] = players;
  const heard = players.map(ordersHeardBy);
  await bo.request("standIn", { seat: 1 });
  await ann.request("orderBot", { seat: 1, order: "scout" });
  await settle();
  const orders = { 1: { order: "scout" } };
  expect(heard).toEqual([[orders], [orders], []]);
  expect(JSON.stringify(horde.view)).not.toContain("scout");
});

test("only a teammate gives an order, and only one that the game lists", async () => {
  const { players } = await open([["mara"], ["teo"], ["horde"]]);
  const [ann, bo, horde] = players;
  await bo.request("standIn", { seat: 1 });
  const why = async (asker, payload) => (await asker.refusal("orderBot", payload)).message;
  expect(await why(horde, { seat: 1, order: "hold" })).toBe("Only a teammate can give that bot an order.");
  for (const seat of [0, 9]) expect(await why(ann, { seat })).toBe("No bot is playing that seat.");
  expect(await why(ann, { seat: 1, order: "flee" })).toMatch(
    /^There is no order called "flee", only "follow"/,
  );
});

test("each bot follows a ping for two of its phases", async () => {
  const { ann, act, stored } = await besideBots();
  const at = { x: 1, y: 1 };
  await ann.request("ping", at);
  const pings = [];
  for (const round of [2, 3]) {
    await act(0, done("mara"));
    await ann.until(() => ann.table.round === round);
    const match = await stored();
    pings.push([1, 2].map((seat) => botInputOf(match, seat).ping));
  }
  expect(pings).toEqual([
    [at, at],
    [undefined, undefined],
  ]);
});
