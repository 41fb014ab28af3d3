import type { ComponentChildren } from "preact";
import { useDraft } from "../draft/context.ts";
import { anchor, isWithin } from "../draft/paths.ts";
import { FaultCount, FaultMessages } from "../faults/fault-marks.tsx";
import type { Slot } from "../forms/form.ts";
import { useLedChoice } from "../forms/led-choice.ts";
import { ListTools } from "../forms/list-tools.tsx";
import type { SpecOf } from "../forms/spec.ts";

interface StepListProps {
  readonly list: Slot<SpecOf<"list">>;
  readonly noun: string;
  /** An entry read back in words, and the facts that go under those. */
  readonly summary: (index: number) => {
    readonly words: ComponentChildren;
    readonly facts: readonly unknown[];
  };
  /** The form of the entry that is open, with its faults. */
  readonly children: (index: number) => ComponentChildren;
}

/** Objectives or triggers, each as a sentence that opens into its form. */
export function StepList({ list, noun, summary, children }: StepListProps) {
  const draft = useDraft();
  const { length } = list.value as readonly unknown[];
  const [open, choose] = useLedChoice((path) =>
    isWithin(path, list.path) ? path[list.path.length] : undefined,
  );

  return (
    <>
      <ol class="step-list" data-of={noun}>
        {Array.from({ length }, (_, index) => {
          const path = [...list.path, index];
          const { words, facts } = summary(index);
          const isOpen = index === open;
          const notes = new Set(
            draft.notes.value.filter((note) => isWithin(note.path, path)).map(({ message }) => message),
          );
          return (
            <li key={index} {...anchor(path)}>
              <div class="step-heading">
                <button
                  type="button"
                  aria-expanded={isOpen}
                  onClick={() => choose(isOpen ? undefined : index)}
                >
                  <span class="step-number">{index + 1}</span>
                  <span class="step-words">
                    {words} <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
                  </span>
                  <FaultCount count={draft.faultsWithin(path).length} />
                  <span class="step-toggle" aria-hidden="true">
                    {isOpen ? "Close" : "Edit"}
                  </span>
                </button>
                <ListTools
                  list={list}
                  index={index}
                  name={`${noun} ${index + 1}`}
                  onChanged={(to) => choose(isOpen ? to : undefined)}
                />
              </div>
              {isOpen ? (
                <div class="step-form">{children(index)}</div>
              ) : (
                <FaultMessages faults={draft.faultsWithin(path)} />
              )}
              {[...notes].map((message) => (
                <p key={message} class="step-note hint">
                  <strong>Worth a look:</strong> {message}
                </p>
              ))}
            </li>
          );
        })}
      </ol>
      <FaultMessages faults={draft.faultsAt(list.path)} />
    </>
  );
}
