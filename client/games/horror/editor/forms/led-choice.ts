import { useRef, useState } from "preact/hooks";
import type { Path } from "../../../../../shared/util/paths.ts";
import { useDraft } from "../draft/context.ts";

/**
 * Which of several things is on show. The author's choice holds until a fault, an undo or a link leads to a path
 * for which `choiceFor` has another. That is shown in the same render, so that the shell finds its field.
 */
export function useLedChoice<T>(
  choiceFor: (path: Path) => T | undefined,
): [T | undefined, (choice?: T) => void] {
  const target = useDraft().target.value;
  const followed = useRef<typeof target>(undefined);
  const choice = useRef<T>(undefined);
  const [, setRenders] = useState(0);
  if (target && target !== followed.current) choice.current = choiceFor(target.path) ?? choice.current;
  followed.current = target;
  function choose(chosen?: T) {
    choice.current = chosen;
    setRenders((count) => count + 1);
  }
  return [choice.current, choose];
}
