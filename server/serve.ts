import { GAMES } from "../shared/games.ts";
import { networkOrigin } from "./addresses.ts";
import { readConfig } from "./config.ts";
import type { Pages } from "./http/pages.ts";
import { randomSeed } from "./random.ts";
import { startServer } from "./server.ts";
import { systemClock } from "./time/clock.ts";

/** Runs the server until it is told to stop. */
export async function serve(pages: Pages): Promise<void> {
  const config = readConfig(process.env);
  const server = await startServer({ config, games: GAMES, clock: systemClock, newSeed: randomSeed }, pages);

  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => server.stop().then(() => process.exit()));
  }
  console.log(`Holdout is running.
  Local:   http://localhost:${server.port}
  Network: ${networkOrigin(server.port) ?? "none, as this machine is on no network"}`);
}
