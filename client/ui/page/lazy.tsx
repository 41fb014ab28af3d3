import type { ComponentChildren } from "preact";
import { useSettled } from "../hooks.ts";
import { Notice, Waiting } from "./notice.tsx";

interface LazyProps<T> {
  /** Called again whenever it is a different function. */
  readonly load: () => Promise<T>;
  readonly children: (value: T) => ComponentChildren;
}

/** Renders a lazily loaded module, with a placeholder while it loads and a notice if that fails. */
export function Lazy<T>({ load, children }: LazyProps<T>) {
  const result = useSettled(load);
  if (!result) return <Waiting>Loading</Waiting>;
  if (result.status === "fulfilled") return <>{children(result.value)}</>;
  return (
    <Notice title="This page did not load" retry>
      The connection dropped, or the server has a newer version of Holdout.
    </Notice>
  );
}
