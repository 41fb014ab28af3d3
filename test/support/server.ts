import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// Not the package's root, which loads /etc/environment and .env files into the environment.
import { ColyseusTestServer } from "@colyseus/testing/TestServer";
import { builtPages } from "../../server/http/pages.ts";
import { readConfig } from "../../server/platform/config.ts";
import { randomSeed } from "../../server/platform/random.ts";
import { createSystemClock } from "../../server/platform/time/clock.ts";
import { startServer } from "../../server/server.ts";
import { QUEUES } from "../../shared/games/queues.ts";
import { GAMES } from "../../shared/games/registry.ts";

/**
 * The real server, in this process, on a free port. Colyseus allows one at a time. `client` is the folder of
 * a built client, and `seed` fixes the server's share of the dice. Without a `location`, its store is
 * thrown away when it stops.
 */
export async function startTestServer({
  client,
  seed,
  port = 0,
  location,
  clock = createSystemClock(),
  env,
  games = GAMES,
  queues = QUEUES,
} = {}) {
  const scratch = !location && { folder: mkdtempSync(join(tmpdir(), "holdout-data-")) };
  // No test may reach a real push service.
  const config = {
    ...readConfig({
      HOLDOUT_PUSH_HOSTS: "push.invalid",
      HOLDOUT_BOT_PAUSE_MS: "0",
      HOLDOUT_LIMIT_SCALE: "1000",
      ...env,
    }),
    port,
    location: location ?? scratch,
  };
  const pages = client ? builtPages(client) : () => (_request, _response, next) => next();
  const server = await startServer(
    { config, games, queues, clock, newSeed: seed ? () => seed : randomSeed },
    pages,
  );
  // The kit reads the port that `Server.listen()` would have set.
  const colyseus = new ColyseusTestServer(Object.assign(server.colyseus, { port: server.port }));
  return {
    ...server,
    colyseus,
    store: server.services.store,
    roomOf: (code) => colyseus.getRoomById(code),
    origin: `http://127.0.0.1:${server.port}`,
    async stop() {
      await server.stop();
      if (scratch) rmSync(scratch.folder, { recursive: true });
    },
  };
}
