import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useSubmit } from "../hooks.ts";

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  readonly primary?: boolean;
  readonly quiet?: boolean;
  readonly class?: string;
};

/** Unlike the element, it submits no form unless its `type` says so. */
export function Button({ primary, quiet, class: own, ...attributes }: ButtonProps) {
  const classes = ["button", primary && "button-primary", quiet && "button-quiet", own];
  return <button type="button" class={classes.filter(Boolean).join(" ")} {...attributes} />;
}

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
      <Button primary={primary} aria-disabled={busy} onClick={submit}>
        {children}
      </Button>
      {message && (
        <p class="error-text action-error" role="alert">
          {message}
        </p>
      )}
    </>
  );
}
