import { matchMaker } from "@colyseus/core";
import type { Services } from "../services.ts";
import { SECOND_MS } from "../time/spans.ts";

/** Under the time that a proxy waits for an answer. */
const STORE_PATIENCE_MS = 2 * SECOND_MS;

export type Checks = Readonly<Record<"store" | "cluster" | "running", boolean>>;

/** Gives the way to ask whether this process can take players. */
export function readiness({ store, cluster }: Services): () => Promise<Checks> {
  // Callers who come together share one query, as anyone may ask.
  let asking: Promise<boolean> | undefined;

  function storeAnswers(): Promise<boolean> {
    asking ??= new Promise<boolean>((resolve) => {
      const timer = setTimeout(resolve, STORE_PATIENCE_MS, false);
      store.db
        .selectFrom("settings")
        .select("name")
        .limit(1)
        .execute()
        .then(
          () => resolve(true),
          () => resolve(false),
        )
        .finally(() => clearTimeout(timer));
    }).finally(() => {
      asking = undefined;
    });
    return asking;
  }

  return async () => ({
    store: await storeAnswers(),
    cluster: cluster.isReady,
    running: matchMaker.state === matchMaker.MatchMakerState.READY,
  });
}
