import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { refusalOf } from "../../net/http.ts";
import type { Answer } from "../../ui/answer.ts";

/** Kept fresh while the page is in view. After a failure, the last answer stands beside the fault. */
export function usePolled<T>(ask: () => Promise<T>, everyMs: number) {
  const [answer, setAnswer] = useState<Answer<T>>({});
  const asked = useRef(0);

  const refresh = useCallback(async () => {
    const turn = ++asked.current;
    const next = await ask().then(
      (value) => ({ value, fault: undefined }),
      (error) => ({ fault: refusalOf(error) }),
    );
    // An answer that was overtaken is dropped, unless there is nothing to show yet.
    setAnswer((last) => (turn === asked.current || !last.value ? { ...last, ...next } : last));
  }, [ask]);

  useEffect(() => {
    const refreshIfSeen = () => document.hidden || refresh();
    refresh();
    const timer = setInterval(refreshIfSeen, everyMs);
    document.addEventListener("visibilitychange", refreshIfSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refreshIfSeen);
    };
  }, [refresh, everyMs]);

  return { ...answer, refresh };
}
