import type { Feature, Services } from "../services.ts";
import { watchRemovals } from "./removals.ts";
import { startTidying } from "./retention.ts";

/** What runs for the sake of whoever hosts the server. */
export async function startHosting(services: Services): Promise<Feature> {
  const { metrics } = services.config;
  const parts = [
    ...(metrics ? [await (await import("./metrics.ts")).startMetrics(services, metrics)] : []),
    await watchRemovals(services),
    startTidying(services),
  ];
  return {
    async stop() {
      await Promise.all(parts.map((part) => part.stop()));
    },
  };
}
