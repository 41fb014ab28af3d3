import { signal } from "@preact/signals";
import { fetchWithTimeout, UNREACHABLE } from "../../sdk/http.ts";
import { Refused, refuse } from "../../shared/engine/refusal.ts";

const OUTDATED = refuse("server-error", "Holdout has been updated. Reload the page to go on");

/** Whether the server now has another build than this page, whose messages the page might misread. */
export const outdated = signal(false);

/**
 * Throws `Refused` unless the server still serves the build that this page is. Ask between making a reservation
 * and using it, as no later server would honour that.
 */
export async function requireSameBuild(): Promise<void> {
  const response = await fetchWithTimeout("/", { cache: "no-cache" });
  const page = response?.ok && (await response.text().catch(() => undefined));
  const served = page && buildOf(new DOMParser().parseFromString(page, "text/html"));
  if (!served) throw new Refused(UNREACHABLE);
  outdated.value ||= served !== buildOf(document);
  if (outdated.peek()) throw new Refused(OUTDATED);
}

/** The name of the first script holds a hash of it, and so of the names of all the others. */
function buildOf(page: Document): string | undefined {
  return page.querySelector('script[type="module"][src^="/"]')?.getAttribute("src") ?? undefined;
}
