import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { log } from "../../../server/platform/log.ts";
import { gang } from "../../support/hive.ts";
import { describeWith } from "../../support/needs.ts";
import { startPostgres } from "../../support/postgres.ts";
import { startTestServer } from "../../support/server.ts";
import { startMatch, Visitor } from "../../support/visitors.ts";

/** Stands before a database. Once armed, it lets the next commit through and loses the answer. */
async function startFlakyLine(url) {
  const line = { isArmed: false };
  const server = createServer((client) => {
    const database = connect(new URL(url).port, "127.0.0.1");
    for (const socket of [client, database]) socket.on("error", () => {});
    client.pipe(database);
    database.on("data", (answer) => {
      if (!line.isArmed || !answer.includes("COMMIT")) return client.write(answer);
      line.isArmed = false;
      client.destroy();
    });
    database.on("close", () => client.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return Object.assign(line, { url: Object.assign(new URL(url), { port: server.address().port }).href });
}

describeWith("postgres", "a commit whose answer is lost", (pgCtl) => {
  test("is not called unplayed: the client asks again, and is told that it was played", async () => {
    vi.spyOn(log, "error").mockImplementation(() => {});
    const postgres = await startPostgres(pgCtl);
    onTestFinished(() => postgres.remove());
    const line = await startFlakyLine(postgres.url);
    const server = await startTestServer({ location: { url: line.url } });
    onTestFinished(() => server.stop());
    const { code, players } = await startMatch(server.origin, "hive", [gang("Rats"), gang("Cogs")]);
    const first = players[players[0].table.order[0]];
    const wish = first.wish({ type: "deploy", at: 0 });

    // Or the commit of a probe could be the one whose answer is lost.
    await server.services.store.health.stop();
    line.isArmed = true;
    await expect(first.request("intent", wish)).rejects.not.toHaveProperty("reason");

    const back = await Visitor.join(server.origin, code, first.player);
    expect(await back.request("intent", wish)).toEqual({ version: 2 });
    expect(await server.store.matches.actions(code, 2)).toHaveLength(1);
  });
});
