import { readRemoval, removalIds } from "../match/store/removals.ts";
import { systemClock } from "../platform/time/clock.ts";
import { repeat } from "../platform/time/repeat.ts";
import { SECOND_MS } from "../platform/time/spans.ts";
import type { Feature, Services } from "../services.ts";

const LOOK_MS = 2 * SECOND_MS;

/** Catches up with the matches and devices that a command or another node has removed from the store. */
export async function watchRemovals({ store, matches, signOuts }: Services): Promise<Feature> {
  // By id and not by time, so that no two machines' clocks need agree.
  let heard = new Set(await removalIds(store.db));

  // It waits for another process and not for a time in the game, so it goes by the system's clock.
  return repeat(systemClock, { firstMs: LOOK_MS, restMs: LOOK_MS }, async () => {
    // An outage is reported by what it stops, and need not be every two seconds from here.
    const ids = await removalIds(store.db).catch(() => undefined);
    if (!ids) return;
    heard = new Set(ids.filter((id) => heard.has(id)));
    const fresh = ids.filter((id) => !heard.has(id));
    await (fresh.length > 0 ? signOuts.checkAll() : signOuts.retryFailed());
    for (const id of fresh) {
      for (const code of (await readRemoval(store.db, id)).matches) await matches.invalidate(code);
      heard.add(id);
    }
  });
}
