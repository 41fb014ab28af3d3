import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../shared/engine/refusal.ts";
import { refusalOf } from "../net/http.ts";

export interface Answer<T> {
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
