import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm, type ConfirmProps } from "./confirm.tsx";

interface ConfirmButtonProps extends Omit<ConfirmProps, "onClose"> {
  /** What the button shows, if not the words for yes. */
  readonly face?: ComponentChildren;
  readonly class?: string;
}

/** A button for something that cannot be taken back, which asks first. */
export function ConfirmButton({ face, class: look = "button", ...question }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={look} onClick={() => setAsking(true)}>
        {face ?? question.yes}
      </button>
      {asking && <Confirm {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
