import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Identity, MatchSummary } from "../../../shared/protocol/match.ts";
import { refusalOf } from "../../net/http.ts";
import { knownIdentity } from "../../net/identity.ts";
import { fetchMyMatches } from "../../net/matches.ts";
import { type RequestState, useListener } from "../../ui/hooks.ts";

/** Polls while the page is visible. After a failure, it gives the last value as well as the refusal. */
export function usePolled<T>(ask: () => Promise<T>, everyMs: number) {
  const [answer, setAnswer] = useState<RequestState<T>>({});
  const asked = useRef(0);

  const refresh = useCallback(async () => {
    const turn = ++asked.current;
    const next: RequestState<T> = await ask().then(
      (value) => ({ value, refusal: undefined }),
      (error) => ({ refusal: refusalOf(error) }),
    );
    // An answer that was overtaken is dropped, unless there is nothing to show yet.
    setAnswer((last) => (turn === asked.current || !last.value ? { ...last, ...next } : last));
  }, [ask]);

  const refreshIfSeen = () => document.hidden || refresh();
  useListener(document, "visibilitychange", refreshIfSeen);
  useEffect(() => {
    refresh();
    const timer = setInterval(refreshIfSeen, everyMs);
    return () => clearInterval(timer);
  }, [refresh, everyMs]);

  return { ...answer, refresh };
}

const REFRESH_MS = 30_000;

/** Whoever is at this browser. A newcomer has no identity. */
export interface Visitor {
  readonly identity?: Identity;
  readonly matches: readonly MatchSummary[];
}

export async function fetchVisitor(): Promise<Visitor> {
  const identity = await knownIdentity();
  return { identity, matches: identity ? await fetchMyMatches(identity.token) : [] };
}

export function useVisitor() {
  return usePolled(fetchVisitor, REFRESH_MS);
}
