import { expect, onTestFinished, test } from "vitest";
import { seatOf, statusOf } from "../../../../server/match/model/match.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call } from "../../../support/visitors.ts";
import { restore } from "../../fixtures.ts";

describeStores("a store from before results were stored", (newLocation) => {
  test("lists each finished match with the outcome and the time that its actions give", async () => {
    const location = await newLocation();
    const { now, tables } = await restore("006", location);
    const { origin, store, stop } = await startTestServer({ location, clock: new FakeClock(now) });
    onTestFinished(stop);

    let finished = 0;
    for (const { code, players } of tables) {
      const match = await store.matches.load(code);
      const isOver = statusOf(match) === "over";
      finished += Number(isOver);
      const last = await store.db
        .selectFrom("actions")
        .select("at")
        .where((action) => action.and({ match: code, version: match.version }))
        .executeTakeFirst();
      for (const { id, token } of players) {
        const seat = seatOf(match, id);
        if (seat === undefined) continue;
        const get = async (path) => (await call(origin, "GET", path, { token })).body;
        const summary = { code, status: statusOf(match), ...(last && { activeAt: last.at }) };
        expect(await get("/me/matches")).toContainEqual(expect.objectContaining(summary));

        const past = (await get(`/players/${id}/matches`)).matches.find((each) => each.code === code);
        const hasWon = isOver && match.game.result(match.table).winners.includes(seat);
        expect(past?.endedAt).toBe(isOver ? last.at : undefined);
        expect(past?.outcome === "won").toBe(hasWon);
      }
    }
    expect(finished).toBeGreaterThan(0);
  });
});
