import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice, Waiting } from "./notice.tsx";

interface LazyProps<T> {
  /** Called again whenever it is a different function. */
  readonly load: () => Promise<T>;
  readonly children: (value: T) => ComponentChildren;
}

/** A part of the app that is fetched only when it is needed. */
export function Lazy<T>({ load, children }: LazyProps<T>) {
  const [outcome, setOutcome] = useState<{ load: typeof load; result: PromiseSettledResult<T> }>();
  useEffect(() => {
    let isCurrent = true;
    Promise.allSettled([load()]).then(([result]) => isCurrent && setOutcome({ load, result }));
    return () => {
      isCurrent = false;
    };
  }, [load]);

  if (outcome?.load !== load) return <Waiting>Loading</Waiting>;
  if (outcome.result.status === "fulfilled") return <>{children(outcome.result.value)}</>;
  return (
    <Notice title="This page did not load" retry>
      The connection dropped, or the server has a newer version of Holdout.
    </Notice>
  );
}
