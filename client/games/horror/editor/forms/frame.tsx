import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import { anchor } from "../draft/paths.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import { type Slot, useForm } from "./form.ts";
import { labelOf } from "./labels/lookup.ts";
import type { Spec } from "./spec.ts";
import "./forms.css";

/** What every kind of field is given. */
export interface ControlProps<S extends Spec = Spec> {
  readonly slot: Slot<S>;
  /** In place of the label and the help that the schema's field has. */
  readonly label?: string;
  /** Adds a button that takes the field away. */
  readonly onRemove?: () => void;
}

export function nameIn({ slot, label }: ControlProps): string {
  return label ?? labelOf(slot.spec).name;
}

function helpIn({ slot, label }: ControlProps): string | undefined {
  return label === undefined ? labelOf(slot.spec).help : undefined;
}

interface ToolProps {
  readonly label: string;
  readonly isOff?: boolean;
  /** A quick second press is meant. */
  readonly repeats?: true;
  readonly onClick: () => void;
  /** One sign. */
  readonly children: ComponentChildren;
}

export function Tool({ label, isOff, repeats, onClick, children }: ToolProps) {
  return (
    <Button
      quiet
      class="field-tool"
      data-repeatable={repeats}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      {children}
    </Button>
  );
}

function RemoveTool(props: ControlProps) {
  return props.onRemove ? (
    <Tool label={`Remove ${nameIn(props)}`} onClick={props.onRemove}>
      ×
    </Tool>
  ) : null;
}

/** Ties an input to its label, its help and its faults. */
export interface InputLinks {
  readonly id: string;
  readonly "aria-describedby": string;
  readonly "aria-invalid": boolean;
}

interface FrameProps extends ControlProps {
  readonly width?: "double" | "full";
  readonly children: (links: InputLinks) => ComponentChildren;
}

/** The label, help and faults around one input. */
export function Frame({ width, children, ...props }: FrameProps) {
  const id = useId();
  const { path } = props.slot;
  const faults = useDraft().faultsWithin(path);
  const help = helpIn(props);
  return (
    <div class="form-field" data-width={width} {...anchor(path)}>
      <label for={id}>{nameIn(props)}</label>
      <div class="field-row">
        {children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": faults.length > 0 })}
        <RemoveTool {...props} />
      </div>
      <div id={`${id}-notes`}>
        {help && <p class="hint">{help}</p>}
        <FaultMessages faults={faults} />
      </div>
      {useForm().remark?.(path)}
    </div>
  );
}

interface GroupProps extends ControlProps {
  /** Its members are no fields, so it shows their faults too. */
  readonly isLeaf?: boolean;
  readonly children?: ComponentChildren;
}

/** The same around several inputs. */
export function Group({ isLeaf, children, ...props }: GroupProps) {
  const draft = useDraft();
  const { path } = props.slot;
  return (
    <fieldset
      class="form-group"
      aria-label={nameIn(props)}
      data-removable={!!props.onRemove}
      {...anchor(path)}
    >
      <div class="group-heading">
        <p>
          <b>{nameIn(props)}</b> <span class="hint">{helpIn(props)}</span>
        </p>
        <RemoveTool {...props} />
      </div>
      {children}
      <FaultMessages faults={isLeaf ? draft.faultsWithin(path) : draft.faultsAt(path)} />
      {useForm().remark?.(path)}
    </fieldset>
  );
}
