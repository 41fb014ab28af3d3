import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../forms/button.tsx";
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
        <Button type="submit">{no}</Button>
        <Button type="submit" primary onClick={onYes}>
          {yes}
        </Button>
      </form>
    </Dialog>
  );
}

interface ConfirmButtonProps extends Omit<ConfirmProps, "onClose"> {
  /** Defaults to `yes`. */
  readonly label?: ComponentChildren;
  readonly quiet?: boolean;
  readonly class?: string;
}

/** A button for something that cannot be taken back, which asks first. */
export function ConfirmButton({ label, quiet, class: own, ...question }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button quiet={quiet} class={own} onClick={() => setAsking(true)}>
        {label ?? question.yes}
      </Button>
      {asking && <Confirm {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
