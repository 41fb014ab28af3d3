import { useState } from "preact/hooks";
import { MIN_PARTY, partySize } from "../../../../../shared/games/horror/content/values.ts";
import { isRecord } from "../../../../../shared/util/collections.ts";
import { valueAt, withValueAt } from "../../../../../shared/util/paths.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { type ControlProps, Frame, Group, type InputLinks, nameIn, Tool } from "./frame.tsx";
import type { SpecOf } from "./spec.ts";

interface NumberInputProps extends Partial<InputLinks> {
  readonly "aria-label"?: string;
  readonly bounds: Pick<SpecOf<"number">, "min" | "max" | "isWhole">;
  readonly value: unknown;
  readonly onChange: (value: number) => void;
  /** Without this, a box that is left empty gets its number back. */
  readonly onClear?: () => void;
}

/** What is typed stays in the box until it is a number, so "-" and "0." can be typed on the way to one. */
function NumberInput({ bounds, value, onChange, onClear, ...attributes }: NumberInputProps) {
  const [typed, setTyped] = useState<{ text: string; value: unknown }>();
  const shown = typeof value === "number" ? String(value) : "";
  return (
    <input
      {...attributes}
      class="input number-input"
      type="number"
      min={bounds.min}
      max={bounds.max}
      step={bounds.isWhole ? 1 : "any"}
      value={typed && typed.value === value ? typed.text : shown}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget: { value: text, valueAsNumber } }) => {
        const isNumber = bounds.isWhole
          ? Number.isSafeInteger(valueAsNumber)
          : Number.isFinite(valueAsNumber);
        setTyped({ text, value: isNumber ? valueAsNumber : value });
        if (isNumber) onChange(valueAsNumber);
        else if (text === "") onClear?.();
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function Stepper({ name, ...input }: NumberInputProps & { readonly name: string }) {
  const { min, max } = input.bounds;
  const value = Number(input.value ?? min);
  const step = (by: number) => input.onChange(Math.min(Math.max(value + by, min), max));
  return (
    <span class="number-stepper">
      <Tool repeats label={`Lower ${name}`} isOff={value <= min} onClick={() => step(-1)}>
        −
      </Tool>
      <NumberInput {...input} />
      <Tool repeats label={`Raise ${name}`} isOff={value >= max} onClick={() => step(1)}>
        +
      </Tool>
    </span>
  );
}

export function NumberField(props: ControlProps<SpecOf<"number" | "scaled">>) {
  const { spec, value, set } = props.slot;
  return (
    <Frame {...props} width={spec.kind === "scaled" ? "double" : undefined}>
      {(links) => (
        <>
          <Stepper
            {...links}
            name={nameIn(props)}
            bounds={spec.kind === "scaled" ? spec.each : spec}
            value={value}
            onChange={(number) => set(number, { merges: true })}
          />
          {spec.kind === "scaled" && (
            <Button
              quiet
              onClick={() => set(Object.fromEntries(partySize.options.map((size) => [size, value])))}
            >
              By party size
            </Button>
          )}
        </>
      )}
    </Frame>
  );
}

/** One number until the author asks for one for each size of party. */
export function PartyField(props: ControlProps<SpecOf<"scaled" | "rates">>) {
  const { spec, value, set } = props.slot;
  if (spec.kind === "scaled" && !isRecord(value))
    return <NumberField {...props} slot={{ ...props.slot, spec }} />;
  const setFor = (size: string, number?: number) => set(withValueAt(value, [size], number), { merges: true });
  return (
    <Group {...props} isLeaf>
      <div class="party-numbers">
        {partySize.options.map((size) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: the input is inside it
          <label key={size} class="hint">
            Party of {size}
            <NumberInput
              bounds={spec.each}
              value={valueAt(value, [size])}
              onChange={(number) => setFor(size, number)}
              onClear={spec.kind === "rates" ? () => setFor(size) : undefined}
            />
          </label>
        ))}
        {spec.kind === "scaled" && (
          <Button quiet onClick={() => set(valueAt(value, [MIN_PARTY]))}>
            One number
          </Button>
        )}
      </div>
    </Group>
  );
}
