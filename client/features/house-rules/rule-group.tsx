import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatValue, type HouseRule, isInRange, rangeOf } from "../../../shared/engine/house-rules.ts";
import { capitalised } from "../../../shared/util/text.ts";
import { RuleLink } from "../../ui/display/rule-link.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { Switch } from "../../ui/forms/switch.tsx";
import type { Group } from "./groups.ts";

interface RuleGroupProps {
  readonly group: Group;
  readonly isUnfolded: boolean;
  readonly chosenFor: (rule: HouseRule) => number | undefined;
  /** Undefined goes back to the usual value. */
  readonly onSet: (rule: HouseRule, value: number | undefined) => void;
}

/** A mission has hundreds of numbers, so only an open group renders its own. */
export function RuleGroup({ group: { rule, title, rules }, isUnfolded, chosenFor, onSet }: RuleGroupProps) {
  const [isOpen, setOpen] = useState(isUnfolded);
  useLayoutEffect(() => setOpen(isUnfolded), [isUnfolded]);
  const changed = rules.filter((each) => chosenFor(each) !== undefined).length;
  return (
    <details class="house-group" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span class="house-group-number soft">{rule}</span> <b>{title}</b>{" "}
        {changed > 0 && <span class="difference-count">{changed} changed</span>}
      </summary>
      {isOpen && (
        <div class="house-group-body">
          {rules.map((each) => {
            const Row = each.isSwitch ? SwitchRow : NumberRow;
            return (
              <Row
                key={each.key}
                rule={each}
                chosen={chosenFor(each)}
                onSet={(value) => onSet(each, value)}
              />
            );
          })}
          <p class="hint">
            Read <RuleLink rule={rule} /> in the rulebook.
          </p>
        </div>
      )}
    </details>
  );
}

interface RowProps {
  readonly rule: HouseRule;
  readonly chosen: number | undefined;
  readonly onSet: (value: number | undefined) => void;
}

function SwitchRow({ rule, chosen, onSet }: RowProps) {
  const { label, help, usual, lockedBecause } = rule;
  return (
    <div class="house-row" data-changed={chosen !== undefined}>
      <Switch
        label={capitalised(label)}
        hint={lockedBecause ? `${lockedBecause}.` : `${help} Usually ${formatValue(rule, usual)}.`}
        on={(chosen ?? usual) === 1}
        disabled={lockedBecause !== undefined}
        onChange={(on) => onSet(Number(on) === usual ? undefined : Number(on))}
      />
      <Reset rule={rule} chosen={chosen} onSet={onSet} />
    </div>
  );
}

function NumberRow({ rule, chosen, onSet }: RowProps) {
  const { label, help, usual, least, most, isFractional, lockedBecause } = rule;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [isInvalid, setInvalid] = useState(false);
  const shown = String(chosen ?? (typeof usual === "number" ? usual : ""));
  function show(): void {
    if (input.current) input.current.value = shown;
    setInvalid(false);
  }
  // Uncontrolled, so that news from the room does not wipe a number that is half typed.
  useLayoutEffect(show, [shown]);

  function commit({ value, valueAsNumber, validity }: HTMLInputElement): void {
    const isBlank = value === "" && !validity.badInput;
    const wanted = isBlank || valueAsNumber === usual ? undefined : valueAsNumber;
    if (wanted !== undefined && !isInRange(rule, wanted)) setInvalid(true);
    else if (wanted === chosen) show();
    else onSet(wanted);
  }

  const range = `${isFractional ? "a number" : "a whole number"} ${rangeOf(rule)}`;
  return (
    <div class="house-row" data-changed={chosen !== undefined}>
      <div>
        <label for={id}>{capitalised(label)}</label>
        <p id={`${id}-hint`} class="hint">
          {lockedBecause ? `${lockedBecause}.` : `Usually ${formatValue(rule, usual)}; ${rangeOf(rule)}.`}{" "}
          {help}
        </p>
        {isInvalid && (
          <p class="error-text" role="alert">
            Not changed: it must be {range}.
          </p>
        )}
      </div>
      <Reset rule={rule} chosen={chosen} onSet={onSet} />
      <input
        ref={input}
        id={id}
        class="input"
        type="number"
        min={least}
        max={most}
        step={isFractional ? least : 1}
        placeholder="Usual"
        disabled={lockedBecause !== undefined}
        aria-invalid={isInvalid}
        aria-describedby={`${id}-hint`}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
    </div>
  );
}

/** It goes once it is pressed, so the focus moves to the row's own control. */
function Reset({ rule, chosen, onSet }: RowProps) {
  if (chosen === undefined) return null;
  return (
    <Button
      quiet
      aria-label={`Reset ${rule.label}`}
      onClick={({ currentTarget }) => {
        currentTarget.parentElement?.querySelector<HTMLElement>("input, .switch")?.focus();
        onSet(undefined);
      }}
    >
      Reset
    </Button>
  );
}
