import { matchMaker } from "@colyseus/core";
import { expect, onTestFinished, test } from "vitest";
import { QUEUES } from "../../../../shared/games/queues.ts";
import { times } from "../../../../shared/util/collections.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { call, newPlayer } from "../../../support/visitors.ts";
import { Seeker } from "./seeker.ts";

const PATIENT = { timeout: 60_000 };

/** Eleven, so that each habit turns up in each queue. */
const HABITS = [...times(6, () => "accepts"), "cancels", "drops", "drops when asked", "declines", "sleeps"];

const isAgreed = ({ phase, accepted, players }) => phase === "offered" && accepted === players;

test("200 queue at once: each who stays gets one match or lacks partners, and no room is left", async () => {
  const clock = new FakeClock();
  const { origin, store, stop } = await startTestServer({ clock });
  onTestFinished(stop);
  const players = await Promise.all(times(200, (index) => newPlayer(origin, `Player ${index}`)));
  const ratings = players.map(({ id }, index) => {
    return { player: id, game: "hive", mu: 10 + ((index * 7) % 31), sigma: 3, shown: 0, matches: 9 };
  });
  await store.db.insertInto("ratings").values(ratings).execute();

  const crowd = await Promise.all(
    players.map(async (player, index) => {
      const queue = QUEUES[index % QUEUES.length];
      const habit = HABITS[index % HABITS.length];
      const seeker = await Seeker.open(origin, `/queues/${queue.id}/join`, player);
      if (habit === "cancels") await seeker.cancel();
      if (habit === "drops") await seeker.drop();
      return Object.assign(seeker, { queue, habit });
    }),
  );

  async function act(seeker) {
    const { phase, youAccepted } = await seeker.settled();
    if (!seeker.isOpen || phase !== "offered" || youAccepted) return;
    if (seeker.habit === "accepts") seeker.room.send("accept");
    if (seeker.habit === "declines") seeker.room.send("decline");
    if (seeker.habit === "drops when asked") await seeker.drop();
    await seeker.settled();
    // Time must not run on while the store is still seating a table that has agreed.
    await seeker.until(() => !seeker.isOpen || !isAgreed(seeker.status));
  }
  const lacksPartners = (queue) => {
    const left = crowd.filter((seeker) => seeker.isOpen && seeker.queue === queue);
    return left.length < queue.minPlayers && left.every(({ status }) => status.phase === "waiting");
  };
  for (let round = 0; round < 300 && !QUEUES.every(lacksPartners); round++) {
    await Promise.all(crowd.map(act));
    await clock.advanceBy(5_000);
    await Promise.all(crowd.map((seeker) => seeker.settled()));
  }
  expect(QUEUES.filter(lacksPartners)).toEqual(QUEUES);

  const seats = await store.db.selectFrom("seats").select(["match", "player"]).execute();
  for (const { player, habit, status, isOpen } of crowd) {
    const tables = seats.filter((seat) => seat.player === player.id).map(({ match }) => match);
    expect(tables, habit).toEqual(habit === "accepts" && !isOpen ? [status.table] : []);
  }
  const stored = await store.db.selectFrom("matches").select(["code", "game"]).execute();
  for (const { code, game } of stored) {
    const table = crowd.filter(({ status }) => status.table === code);
    const { queue } = table[0];
    expect(table.map((seeker) => seeker.queue)).toEqual(table.map(() => queue));
    expect(game).toBe(queue.game);
    expect(table.length).toBeGreaterThanOrEqual(queue.minPlayers);
    expect(table.length).toBeLessThanOrEqual(queue.maxPlayers);
  }
  expect(crowd.some(({ heard }) => heard.some(({ front }) => front))).toBe(true);

  const counted = async () => (await call(origin, "GET", "/queues")).body.map(({ waiting }) => waiting);
  expect(await counted()).toEqual(
    QUEUES.map((queue) => crowd.filter((seeker) => seeker.isOpen && seeker.queue === queue).length),
  );
  await Promise.all(crowd.map((seeker) => seeker.cancel()));
  await expect.poll(() => matchMaker.query({}), PATIENT).toEqual([]);
  expect(await counted()).toEqual(QUEUES.map(() => 0));
});
