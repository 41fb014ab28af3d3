import manifest from "../package.json" with { type: "json" };
import { QUEUES } from "../shared/games/queues.ts";
import { GAMES } from "../shared/games/registry.ts";
import type { Pages } from "./http/pages.ts";
import { captureOutput, stopOnSignal } from "./ops/process.ts";
import { banner } from "./platform/addresses.ts";
import { readConfig } from "./platform/config.ts";
import { log } from "./platform/log.ts";
import { readMachine } from "./platform/network-interfaces.ts";
import { randomSeed } from "./platform/random.ts";
import { systemClock } from "./platform/time/clock.ts";
import { startServer } from "./server.ts";

/** Runs the server until it is told to stop. */
export async function serve(pages: Pages): Promise<void> {
  const config = readConfig(process.env);
  log.level = config.logLevel;
  captureOutput();
  const server = await startServer(
    { config, games: GAMES, queues: QUEUES, clock: systemClock, newSeed: randomSeed },
    pages,
  );
  stopOnSignal(() => server.stop());

  const { port, services } = server;
  const store = "url" in config.location ? "postgres" : "sqlite";
  log.info({ version: manifest.version, port, store, node: services.cluster.node }, "Started");
  const bound = { address: config.listenAddress ?? "::", port };
  process.stdout.write(banner(bound, readMachine(), config.publicOrigin));
}
