import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { RuleLink } from "./rule-link.tsx";
import "./term.css";

interface TermProps {
  readonly meaning: string;
  readonly rule?: number;
  readonly children: ComponentChildren;
}

/** A word that opens its definition in a popover. It is a button, so it cannot be nested in one. */
export function Term({ meaning, rule, children }: TermProps) {
  const id = useId();
  return (
    <>
      <button type="button" class="term" popovertarget={id}>
        {children}
      </button>
      <Popover id={id}>
        {meaning} {rule !== undefined && <RuleLink rule={rule} />}
      </Popover>
    </>
  );
}

/** Opens beside the button whose `popovertarget` is its id. */
export function Popover({ id, children }: { readonly id: string; readonly children: ComponentChildren }) {
  return (
    <span id={id} class="term-meaning" popover="auto" role="note">
      {children}
    </span>
  );
}
