import "./field-form.css";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { nameError, normalizeText } from "../../../shared/protocol/players.ts";
import { rememberedName } from "../../net/identity.ts";
import { useSubmit } from "../hooks.ts";
import { Button } from "./button.tsx";

interface FieldFormProps {
  readonly label: string;
  readonly action: string;
  readonly primary?: boolean;
  /** Shown, and kept up to date, until the player types. */
  readonly initial?: string;
  readonly autocomplete: "nickname" | "off";
  /** Takes the focus when the dialog around it opens. */
  readonly autofocus?: boolean;
  /** May throw `Refused`, which is shown under the field. */
  readonly onSubmit: (typed: string) => unknown;
}

/** One field and its button. */
export function FieldForm({ label, action, primary, initial = "", onSubmit, ...hints }: FieldFormProps) {
  const [edited, setTyped] = useState<string>();
  const typed = edited ?? initial;
  const { busy, message, submit } = useSubmit(() => onSubmit(typed));
  const input = useRef<HTMLInputElement>(null);
  const form = useRef<HTMLFormElement>(null);
  const messageId = useId();

  // At the bottom of the screen, the message under the field would be out of view.
  useEffect(() => {
    if (message) form.current?.scrollIntoView({ block: "nearest" });
  }, [message]);

  async function onFormSubmit(event: Event) {
    event.preventDefault();
    if (await submit()) input.current?.focus();
  }

  return (
    <form ref={form} class="field-form" onSubmit={onFormSubmit}>
      <label class="field">
        {label}
        <input
          {...hints}
          ref={input}
          class="input"
          type="text"
          spellcheck={false}
          value={typed}
          aria-invalid={message !== undefined}
          aria-describedby={messageId}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Button type="submit" primary={primary} aria-disabled={busy}>
        {action}
      </Button>
      {message && (
        <p id={messageId} class="error-text" role="alert">
          {message}
        </p>
      )}
    </form>
  );
}

/** Asks for the player's name, and hands on only one that the server will take. */
export function NameForm({ onSubmit, ...rest }: Pick<FieldFormProps, "action" | "autofocus" | "onSubmit">) {
  function submit(typed: string) {
    const name = normalizeText(typed);
    const problem = nameError(name);
    if (problem) throw new Refused(refuse("malformed", problem));
    return onSubmit(name);
  }
  return (
    <FieldForm
      label="Your name"
      {...rest}
      primary
      initial={rememberedName()}
      autocomplete="nickname"
      onSubmit={submit}
    />
  );
}
