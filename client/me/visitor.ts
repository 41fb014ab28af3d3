import { useCallback, useEffect, useState } from "preact/hooks";
import type { Identity, MatchSummary } from "../../shared/protocol.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { refusalOf } from "../net/http.ts";
import { knownIdentity } from "../net/identity.ts";
import { matchesOf } from "../net/tables.ts";

const REFRESH_MS = 30_000;

/** Whoever is at this browser. A newcomer has no identity. */
export interface Visitor {
  readonly identity?: Identity;
  readonly matches: readonly MatchSummary[];
}

export async function fetchVisitor(): Promise<Visitor> {
  const identity = await knownIdentity();
  return { identity, matches: identity ? await matchesOf(identity.token) : [] };
}

/** Kept fresh while the page is in view. After a failure, the last answer stands beside the fault. */
export function useVisitor() {
  const [state, setState] = useState<{ visitor?: Visitor; fault?: Refusal }>({});

  const refresh = useCallback(async () => {
    try {
      setState({ visitor: await fetchVisitor() });
    } catch (error) {
      const fault = refusalOf(error);
      setState(({ visitor }) => ({ visitor, fault }));
    }
  }, []);

  useEffect(() => {
    const refreshIfSeen = () => document.hidden || refresh();
    refresh();
    const timer = setInterval(refreshIfSeen, REFRESH_MS);
    document.addEventListener("visibilitychange", refreshIfSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refreshIfSeen);
    };
  }, [refresh]);

  return { ...state, refresh };
}
