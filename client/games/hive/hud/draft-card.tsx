import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Controls } from "../controls/controls.ts";
import { alternativesTo, type Question } from "../controls/draft.ts";
import { stackName } from "../controls/labels.ts";
import { Outcome } from "./outcome.tsx";
import "./draft-card.css";

/** The drafted deed with its outcome, the ways to change it, and the button that does it. */
export function DraftCard({ controls }: { readonly controls: Controls }) {
  const [hand, draft] = [controls.hand.value, controls.draft.value];
  const [outcome, confirm] = [useId(), useRef<HTMLButtonElement>(null)];
  const deed = JSON.stringify(draft?.offer.deed);
  useLayoutEffect(() => {
    // The cursor has its own Enter, and a list that is being stepped through must keep its arrows.
    if (!document.activeElement?.matches(".viewport-canvas, .draft select")) confirm.current?.focus();
  }, [deed]);
  if (!hand || !draft) return null;
  const { offer } = draft;
  const alternatives = alternativesTo(hand, draft);
  return (
    <section class="tip draft" aria-label="Action">
      <div class="draft-choices">
        <div id={outcome}>
          <Outcome table={hand.table} offer={offer} />
        </div>
        {controls.questions.value.map((question) => (
          <Choice key={question.title} controls={controls} question={question} />
        ))}
        {alternatives.length > 0 && <h3 class="eyebrow">Or instead</h3>}
        {alternatives.map((other, place) => (
          <button key={place} type="button" class="draft-alternative" onClick={() => controls.propose(other)}>
            {other.offer.label} <small class="soft">{stackName(hand.table, other.offer.deed)}</small>
          </button>
        ))}
      </div>
      <div class="draft-buttons">
        <button type="button" class="button" onClick={() => controls.propose(undefined)}>
          Cancel
        </button>
        <button
          ref={confirm}
          type="button"
          class="button button-primary"
          aria-describedby={outcome}
          onClick={() => controls.send(offer.deed)}
        >
          {offer.warnings.length > 0 ? "Do it anyway" : "Do it"}
        </button>
      </div>
    </section>
  );
}

function Choice({
  controls,
  question: { title, answers },
}: {
  readonly controls: Controls;
  readonly question: Question;
}) {
  return (
    <label class="draft-question">
      <span class="soft">{title}</span>
      <select
        class="input"
        value={answers.findIndex(({ picked }) => picked)}
        onChange={({ currentTarget }) => controls.propose(answers[currentTarget.selectedIndex]?.draft())}
      >
        {answers.map(({ label }, place) => (
          <option key={place} value={place}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
