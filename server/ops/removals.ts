import { matchesOfRemoval, removalIds } from "../match/store/removals.ts";
import { systemClock } from "../platform/time/clock.ts";
import { repeat } from "../platform/time/repeat.ts";
import { SECOND_MS } from "../platform/time/spans.ts";
import type { Feature, Services } from "../services.ts";

const POLL_MS = 2 * SECOND_MS;

/** Polls for matches and devices that a command or another node has removed from the store, and closes them here. */
export async function watchRemovals({ store, matches, signOuts }: Services): Promise<Feature> {
  // Tracked by id, not by time, so that machines' clocks need not agree.
  let seen = new Set(await removalIds(store.db));

  // On the system clock, not the injected one, as it waits for another process.
  return repeat(systemClock, { firstMs: POLL_MS, restMs: POLL_MS }, async () => {
    // `StoreHealth` reports an outage, so a failed poll is not logged.
    const ids = await removalIds(store.db).catch(() => undefined);
    if (!ids) return;
    seen = new Set(ids.filter((id) => seen.has(id)));
    const unseen = ids.filter((id) => !seen.has(id));
    await (unseen.length > 0 ? signOuts.checkAll() : signOuts.retryFailed());
    for (const id of unseen) {
      for (const code of await matchesOfRemoval(store.db, id)) await matches.invalidate(code);
      seen.add(id);
    }
  });
}
