import type { ComponentChildren } from "preact";
import { useSubmit } from "../hooks.ts";
import "./action-button.css";

interface ActionButtonProps {
  readonly primary?: boolean;
  /** May throw `Refused`, which is shown after the button. */
  readonly onClick: () => Promise<void>;
  readonly children: ComponentChildren;
}

/** A button that calls the server, one request at a time. */
export function ActionButton({ primary, onClick, children }: ActionButtonProps) {
  const { busy, message, submit } = useSubmit(onClick);
  return (
    <>
      <button
        type="button"
        class={primary ? "button button-primary" : "button"}
        aria-disabled={busy}
        onClick={submit}
      >
        {children}
      </button>
      {message && (
        <p class="action-fault" role="alert">
          {message}
        </p>
      )}
    </>
  );
}
