import type { ComponentChildren } from "preact";
import type { Answer } from "../../ui/answer.ts";
import { Notice, Waiting } from "../../ui/notice.tsx";

interface AnsweredProps<T> {
  readonly answer: Answer<T>;
  readonly children: (value: T) => ComponentChildren;
}

/** The body of a page that is made of one answer. */
export function Answered<T>({ answer: { value, fault }, children }: AnsweredProps<T>) {
  if (value !== undefined) return <div class="profile">{children(value)}</div>;
  if (!fault) return <Waiting>Loading</Waiting>;
  const isGone = fault.code === "unknown-route";
  return (
    <Notice title={isGone ? "Nobody is here" : "This page did not load"} retry={!isGone}>
      {fault.message}
    </Notice>
  );
}
