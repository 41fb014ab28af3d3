import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { log } from "../../../server/platform/log.ts";
import { SQLITE_FILE } from "../../../server/store/sqlite.ts";
import { describeWith } from "../../support/needs.ts";
import { startPostgres } from "../../support/postgres.ts";
import { startTestServer } from "../../support/server.ts";
import { call, startMatch } from "../../support/visitors.ts";

async function playThroughOutage(server, { fail, mend }) {
  vi.spyOn(log, "error").mockImplementation(() => {});
  const [ann, bo] = (await startMatch(server.origin, "horror", [["mara"], ["teo"]])).players;
  const before = bo.view;
  const wish = ann.wish({ type: "endTurn", model: "mara" });

  fail();
  expect(await ann.refusal("intent", wish)).toMatchObject({ code: "store-down" });
  expect(await ann.refusal("intent", wish)).toMatchObject({ code: "store-down" });
  expect(await ann.refusal("say", { text: "Hello" })).toMatchObject({ code: "store-down" });
  const { token } = ann.player;
  for (const [method, path, body] of [
    ["POST", "/players", { name: "Cy" }],
    ["PATCH", "/me", { name: "Cy" }],
    ["POST", "/me/link"],
    ["POST", "/tables", { game: "horror" }],
  ]) {
    const answer = await call(server.origin, method, path, { token, body });
    expect(answer).toMatchObject({ status: 503, body: { code: "store-down" } });
  }
  expect(ann.view).toEqual(before);
  expect(ann.actions).toHaveLength(1);

  mend();
  expect(await ann.request("intent", wish)).toEqual({ version: 2 });
  await bo.reach(2);
  expect((await server.store.matches.load(before.code)).table).toEqual(bo.table);
}

test("while SQLite is locked, the player is told and nothing changes; then play goes on", async () => {
  const server = await startTestServer();
  onTestFinished(() => server.stop());
  const other = new Sqlite(join(server.services.config.location.folder, SQLITE_FILE));
  await playThroughOutage(server, { fail: () => other.exec("begin immediate"), mend: () => other.close() });
});

test("the log has one start and one end for an outage, however the store flaps", async () => {
  const server = await startTestServer();
  onTestFinished(() => server.stop());
  const { health } = server.services.store;
  const lines = [];
  vi.spyOn(log, "error").mockImplementation(() => lines.push("start"));
  vi.spyOn(log, "info").mockImplementation(() => lines.push("end"));
  const flap = async () => {
    const mend = health.addToProbe(() => Promise.reject(new Error("disk I/O error")));
    await expect.poll(() => health.check()).toBe(false);
    mend();
    await expect.poll(() => health.check()).toBe(true);
  };

  await flap();
  await flap();
  expect(lines).toEqual(["start"]);

  // The jump in monotonic time also looks like a freeze.
  vi.spyOn(log, "warn").mockImplementation(() => {});
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + 10_000);
  await health.check();
  await flap();
  expect(lines).toEqual(["start", "end", "start"]);
});

describeWith("postgres", "on PostgreSQL", (pgCtl) => {
  test("while it is down, the player is told and nothing changes; then play goes on", async () => {
    const postgres = await startPostgres(pgCtl);
    onTestFinished(() => postgres.remove());
    const server = await startTestServer({ location: { url: postgres.url } });
    onTestFinished(() => server.stop());
    await playThroughOutage(server, { fail: postgres.stop, mend: postgres.start });
  });
});
