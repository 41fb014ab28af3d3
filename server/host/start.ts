import type { Feature, Services } from "../services.ts";

export async function startHosting(_services: Services): Promise<Feature> {
  return { stop() {} };
}
