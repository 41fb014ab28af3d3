import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { nameError, normalizeText } from "../../../shared/protocol/players.ts";
import { rememberedName } from "../../net/identity.ts";
import { FieldForm, type FieldFormProps } from "./field-form.tsx";

/** Asks for the player's name, and hands on only one that the server will take. */
export function NameForm({ action, onSubmit }: Pick<FieldFormProps, "action" | "onSubmit">) {
  function submit(typed: string) {
    const name = normalizeText(typed);
    const problem = nameError(name);
    if (problem) throw new Refused(refuse("malformed", problem));
    return onSubmit(name);
  }
  return (
    <FieldForm
      label="Your name"
      action={action}
      primary
      initial={rememberedName()}
      autocomplete="nickname"
      onSubmit={submit}
    />
  );
}
