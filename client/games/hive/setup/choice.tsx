import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/forms/button.tsx";
import "./controls.css";

interface ChoiceProps<T> {
  readonly label: string;
  readonly values: readonly T[];
  readonly value: T;
  readonly show: (value: T) => ComponentChildren;
  /** Why a value may not be chosen. Such a value is dimmed, and the reason is given below. */
  readonly whyNot?: (value: T) => string | undefined;
  readonly onChange: (value: T) => void;
}

/** One of a few. These are buttons and not radios, so that they never show a choice that was refused. */
export function Choice<T>({ label, values, value, show, whyNot, onChange }: ChoiceProps<T>) {
  const reasons = values.map((each) => (each === value ? undefined : whyNot?.(each)));
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="choice-values">
        {values.map((each, place) => (
          <Button
            key={each}
            aria-pressed={each === value}
            disabled={reasons[place] !== undefined}
            onClick={() => each !== value && onChange(each)}
          >
            {show(each)}
          </Button>
        ))}
      </div>
      {reasons.some(Boolean) && <p class="hint">{[...new Set(reasons)].filter(Boolean).join(" ")}</p>}
    </fieldset>
  );
}
