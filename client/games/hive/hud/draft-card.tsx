import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/forms/button.tsx";
import type { ControlsProps } from "../controls/controls.ts";
import { alternativesTo, type DraftField } from "../controls/draft.ts";
import { stackName } from "../controls/labels.ts";
import { Outcome } from "./outcome.tsx";
import "./draft-card.css";

/** The drafted command with its outcome, the ways to change it, and the button that does it. */
export function DraftCard({ controls }: ControlsProps) {
  const [actor, draft] = [controls.actor.value, controls.draft.value];
  const [outcome, confirm] = [useId(), useRef<HTMLButtonElement>(null)];
  const [isExpanded, setExpanded] = useState(false);
  const command = JSON.stringify(draft?.offer.command);
  useLayoutEffect(() => {
    // The cursor has its own Enter, and a list that is being stepped through must keep its arrows.
    if (!document.activeElement?.matches(".viewport-canvas, .draft select")) confirm.current?.focus();
  }, [command]);
  if (!actor || !draft) return null;
  const { offer } = draft;
  const alternatives = alternativesTo(actor, draft);
  const fields = controls.fields.value;
  return (
    <section class={isExpanded ? "tip draft" : "tip draft draft-folded"} aria-label="Action">
      <div class="draft-choices">
        <div id={outcome}>
          <Outcome table={actor.table} offer={offer} />
        </div>
        {fields.map((field) => (
          <FieldSelect key={field.title} controls={controls} field={field} />
        ))}
        {alternatives.length > 0 && <h3 class="eyebrow">Or instead</h3>}
        {alternatives.map((other, place) => (
          <button key={place} type="button" class="draft-alternative" onClick={() => controls.propose(other)}>
            {other.offer.label} <small class="soft">{stackName(actor.table, other.offer.command)}</small>
          </button>
        ))}
      </div>
      <div class="draft-buttons">
        <Button onClick={() => controls.propose(undefined)}>Cancel</Button>
        {fields.length + alternatives.length > 0 && (
          <Button class="draft-expand" aria-expanded={isExpanded} onClick={() => setExpanded(!isExpanded)}>
            Options
          </Button>
        )}
        <Button ref={confirm} primary aria-describedby={outcome} onClick={() => controls.send(offer.command)}>
          {offer.warnings.length > 0 ? "Do it anyway" : "Do it"}
        </Button>
      </div>
    </section>
  );
}

function FieldSelect({
  controls,
  field: { title, options },
}: ControlsProps & { readonly field: DraftField }) {
  return (
    <label class="draft-question">
      <span class="soft">{title}</span>
      <select
        class="input"
        value={options.findIndex(({ picked }) => picked)}
        onChange={({ currentTarget }) => controls.propose(options[currentTarget.selectedIndex]?.draft())}
      >
        {options.map(({ label }, place) => (
          <option key={place} value={place}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
