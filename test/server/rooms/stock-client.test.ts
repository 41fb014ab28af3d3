import { Client } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import { startTestServer } from "../../support/server.ts";
import { call, startMatch } from "../../support/visitors.ts";

test("a stock Colyseus client reads an action's events as they were stored", async () => {
  const server = await startTestServer();
  onTestFinished(() => server.stop());
  const { code, players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]]);
  expect((await call(server.origin, "GET", "/server")).body.protocol).toBe(2);

  const { body: reservation } = await call(server.origin, "POST", `/tables/${code}/join`);
  const room = await new Client(server.origin).consumeSeatReservation(reservation);
  room.reconnection.enabled = false;
  const action = new Promise((resolve) =>
    room.onMessage("*", (type, sent) => type === "action" && resolve(sent)),
  );
  await players[0].play({ type: "endTurn", model: "mara" });

  const [stored] = await room.request("log", { before: 3 }).then((actions) => actions.slice(-1));
  expect(stored.events[0]).toHaveProperty("type");
  expect(await action).toEqual(stored);
});
