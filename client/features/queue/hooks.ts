import { useEffect, useState } from "preact/hooks";
import type { QueueCount } from "../../../shared/protocol/queue.ts";
import { fetchQueueCounts, type QueueSearch } from "../../net/queues.ts";
import { usePolled, useRerender } from "../../ui/hooks.ts";

const COUNT_EVERY_MS = 3_000;

/** A search lasts no longer than the component that shows it. */
export function useSearch() {
  const [search, setSearch] = useState<QueueSearch>();
  useEffect(() => () => search?.cancel(), [search]);
  return { search, start: setSearch };
}

/** Polled while the page is visible, and fetched at once when `cue` changes. */
export function useQueueCounts(cue: unknown): readonly QueueCount[] {
  const { value: counts = [], refusal } = usePolled(fetchQueueCounts, COUNT_EVERY_MS, [cue]);
  // A failure clears the counts, which would otherwise go stale.
  return refusal ? [] : counts;
}

/** The milliseconds since a reading of `performance.now()`. It renders again twice a second. */
export function useElapsed(since: number): number {
  const rerender = useRerender();
  useEffect(() => {
    const timer = setInterval(rerender, 500);
    return () => clearInterval(timer);
  }, []);
  return performance.now() - since;
}
