import { signal } from "@preact/signals";
import { fetchWithTimeout, UNREACHABLE } from "../../sdk/http.ts";
import { Refused, refuse } from "../../shared/engine/refusal.ts";

/** The `build-id` plugin in `vite.config.ts` fills it in. */
const BUILD_ID = "%BUILD_ID%";

const OUTDATED = refuse("server-error", "Holdout has been updated. Reload the page to go on");

/** Whether the server now has another build than this page, whose messages the page might misread. */
export const outdated = signal(false);

/** Throws `Refused` unless the server still serves this page's build. */
export async function requireSameBuild(): Promise<void> {
  // Vite's development server has no build, and reloads pages itself.
  if (import.meta.env.MODE === "development") return;
  const response = await fetchWithTimeout("/build.json", { cache: "no-store" });
  const served: { id?: string } | undefined = await response?.json().catch(() => undefined);
  if (!served?.id) throw new Refused(UNREACHABLE);
  outdated.value ||= served.id !== BUILD_ID;
  if (outdated.peek()) throw new Refused(OUTDATED);
}
