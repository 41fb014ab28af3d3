import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../shared/refusal.ts";
import { refusalOf } from "../net/http.ts";
import { Notice, Waiting } from "../ui/notice.tsx";

interface Answer<T> {
  readonly value?: T;
  readonly fault?: Refusal;
}

/** Empty until the server has answered. It is asked again whenever `ask` is a different function. */
export function useAnswer<T>(ask: () => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T> & { ask?: typeof ask }>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ ask, value }),
      (error) => wanted && setAnswer({ ask, fault: refusalOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [ask]);
  return answer.ask === ask ? answer : {};
}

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
