import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import "./confirm.css";

export interface ConfirmProps {
  readonly question: string;
  readonly no: string;
  readonly yes: string;
  readonly onYes: () => void;
  /** Called after either answer. */
  readonly onClose: () => void;
  /** The consequences of confirming. */
  readonly children: ComponentChildren;
}

export function Confirm({ question, no, yes, onYes, onClose, children }: ConfirmProps) {
  return (
    <Dialog label={question} shape="card" onClose={onClose}>
      <form method="dialog" class="confirm">
        <h2>{question}</h2>
        <p>{children}</p>
        <button type="submit" class="button">
          {no}
        </button>
        <button type="submit" class="button button-primary" onClick={onYes}>
          {yes}
        </button>
      </form>
    </Dialog>
  );
}

interface ConfirmButtonProps extends Omit<ConfirmProps, "onClose"> {
  /** Defaults to `yes`. */
  readonly label?: ComponentChildren;
  readonly class?: string;
}

/** A button for something that cannot be taken back, which asks first. */
export function ConfirmButton({ label, class: look = "button", ...question }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={look} onClick={() => setAsking(true)}>
        {label ?? question.yes}
      </button>
      {asking && <Confirm {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
