import type { ComponentChildren } from "preact";
import { Dialog } from "./dialog.tsx";
import "./confirm.css";

export interface ConfirmProps {
  readonly question: string;
  readonly no: string;
  readonly yes: string;
  readonly onYes: () => void;
  /** Called after either answer. */
  readonly onClose: () => void;
  /** What saying yes would cost. */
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
