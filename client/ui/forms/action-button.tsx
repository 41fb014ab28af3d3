import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalOf } from "../../net/http.ts";
import "./action-button.css";

interface ActionButtonProps {
  readonly primary?: boolean;
  /** May throw `Refused`, which is shown after the button. */
  readonly onClick: () => Promise<void>;
  readonly children: ComponentChildren;
}

/** A button that asks something of the server, one request at a time. */
export function ActionButton({ primary, onClick, children }: ActionButtonProps) {
  const [state, setState] = useState<{ busy?: true; message?: string }>({});

  async function run() {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await onClick();
      setState({});
    } catch (error) {
      setState({ message: refusalOf(error).message });
    }
  }

  return (
    <>
      <button
        type="button"
        class={primary ? "button button-primary" : "button"}
        aria-disabled={state.busy}
        onClick={run}
      >
        {children}
      </button>
      {state.message && (
        <p class="action-fault" role="alert">
          {state.message}
        </p>
      )}
    </>
  );
}
