import type { Feature, Services } from "../services.ts";
import { watchRemovals } from "./removals.ts";
import { startRetention } from "./retention.ts";

/** What runs for the sake of whoever hosts the server. */
export async function startOperations(services: Services): Promise<Feature> {
  const { metrics } = services.config;
  const parts = [
    ...(metrics ? [await (await import("./metrics.ts")).startMetrics(services, metrics)] : []),
    await watchRemovals(services),
    startRetention(services),
  ];
  return {
    async stop() {
      await Promise.all(parts.map((part) => part.stop?.()));
    },
  };
}
