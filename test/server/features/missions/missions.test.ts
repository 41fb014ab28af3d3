import { expect, onTestFinished, test } from "vitest";
import { MISSIONS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { DEFEAT, endMatch, VICTORY } from "../../../support/scripted-ending.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer, newTable, Visitor } from "../../../support/visitors.ts";

async function serve(location?) {
  const server = await startTestServer({ location });
  onTestFinished(() => server.stop());
  return server;
}

test("every mission of ours is listed, with options that open a table of it", async () => {
  const { origin, store } = await serve();
  const { body: missions } = await call(origin, "GET", "/missions");
  expect(missions.map(({ id, name }) => [id, name])).toEqual(
    Object.entries(MISSIONS).map(([id, { mission }]) => [id, mission.name]),
  );
  const { id, game, difficulties, place, minutes, rating } = missions.at(-1);
  expect({ place, minutes, rating }).toEqual(MISSIONS[id].mission.listing);
  const code = await newTable(origin, await newPlayer(origin, "Ann"), game, difficulties[0].options);
  expect((await store.matches.load(code)).options).toMatchObject({ scenario: id, difficulty: "easy" });
});

test("a match with bots starts in any mission, and a wrong one is refused by name", async () => {
  const { origin } = await serve();
  for (const id of Object.keys(MISSIONS)) {
    const player = await newPlayer(origin, "Ann");
    const body = { atOnce: true, mission: { id, difficulty: "hard" } };
    const { code } = (await call(origin, "POST", "/queues/co-op/bots", { token: player.token, body })).body;
    const visitor = await Visitor.join(origin, code, player);
    await visitor.sit();
    await visitor.until(() => visitor.view.status === "playing");
    expect(visitor.view.options).toMatchObject({ scenario: id, difficulty: "hard" });
    await visitor.leave();
  }

  const { token } = await newPlayer(origin, "Bo");
  const [id] = Object.keys(MISSIONS);
  for (const [queue, mission, cause] of [
    ["co-op", { id: "picnic", difficulty: "easy" }, "picnic"],
    ["co-op", { id, difficulty: "gentle" }, "gentle"],
    ["duel", { id, difficulty: "easy" }, "Hinterhive has no missions"],
  ]) {
    const answer = await call(origin, "POST", `/queues/${queue}/bots`, { token, body: { mission } });
    expect([answer.status, answer.body.message]).toEqual([400, expect.stringContaining(cause)]);
  }
});

describeStores("the missions that a player has beaten", (newLocation) => {
  test("are those that they won, themselves and as survivors", async () => {
    const server = await serve(await newLocation());
    const { origin } = server;
    const [ann, bo] = [await newPlayer(origin, "Ann"), await newPlayer(origin, "Bo")];
    const [first, second] = Object.keys(MISSIONS);

    async function finish(options, ending, { boHasBot = false } = {}) {
      const code = await newTable(origin, ann, "horror", options);
      const seats = [await Visitor.join(origin, code, ann), await Visitor.join(origin, code, bo)];
      await seats[0].sit(["mara", "teo"]);
      await seats[1].sit([options.hordeSeat ? "horde" : "ines"]);
      await seats[0].request("start");
      if (boHasBot) await seats[1].request("standIn", { seat: 1 });
      await endMatch(server, code, [ending]);
      await Promise.all(seats.map((seat) => seat.leave()));
    }
    await finish({ scenario: first, difficulty: "hard" }, VICTORY, { boHasBot: true });
    await finish({ scenario: first, difficulty: "easy" }, VICTORY);
    await finish({ scenario: first, difficulty: "easy", tiles: 6 }, VICTORY);
    await finish({ scenario: second, hordeSeat: true }, DEFEAT);

    const beatenBy = async ({ token }) => (await call(origin, "GET", "/me/missions", { token })).body;
    expect(await beatenBy(ann)).toEqual([{ id: first, difficulties: ["easy", "hard"] }]);
    expect(await beatenBy(bo)).toEqual([{ id: first, difficulties: ["easy"] }]);
    expect((await call(origin, "GET", "/me/missions")).status).toBe(401);
  });
});
