import { afterAll, expect, test } from "vitest";
import { connect, hive } from "../../sdk/index.ts";
import { buildProgram } from "../support/process.ts";
import { duelAt, firstIntent } from "./visits.ts";

const program = await buildProgram();
afterAll(() => program.remove());

test("two clients play on through a crash and a restart, and each move is played once", async () => {
  let server = await program.serve();
  const { visits } = await duelAt(server.origin);
  const stops = new Map([
    [3, "SIGKILL"],
    [6, "SIGTERM"],
  ]);

  async function restart(signal) {
    await server.kill(signal);
    server = await program.serve({ PORT: String(server.port) });
  }

  let played = 0;
  async function playOut(visit) {
    for await (const move of visit.moves()) {
      const signal = stops.get(visit.view.version);
      stops.delete(visit.view.version);
      const [isPlayed] = await Promise.all([move.play(firstIntent(move)), signal && restart(signal)]);
      if (isPlayed) played++;
    }
  }
  await Promise.all(visits.map(playOut));

  expect(stops.size).toBe(0);
  // Setting up is the first action.
  for (const { view } of visits) expect(view).toMatchObject({ status: "over", version: played + 1 });
  // The next test's server uses the same store.
  await Promise.all(visits.map((visit) => visit.leave()));
  await server.kill();
});

test("a first join does not wait for a server that is down", async () => {
  const server = await program.serve();
  const client = await connect(server.origin, { name: "Ann" });
  const link = await client.openTable(hive);
  await server.kill();
  await expect(client.join(link)).rejects.toThrow(`No Holdout server answers at ${server.origin}.`);
});
