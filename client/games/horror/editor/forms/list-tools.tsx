import { useRef } from "preact/hooks";
import { announce } from "../../../../ui/page/announcer.ts";
import type { Slot } from "./form.ts";
import { Tool } from "./frame.tsx";
import type { SpecOf } from "./spec.ts";

interface ListToolsProps {
  readonly list: Slot<SpecOf<"list">>;
  readonly index: number;
  readonly name: string;
  /** Told where the entry went, if it is still there. */
  readonly onChanged?: (to?: number) => void;
}

/** Moves or removes one entry of a list. It stands in that entry's `li`, and those are keyed by place. */
export function ListTools({ list, index, name, onChanged }: ListToolsProps) {
  const element = useRef<HTMLDivElement>(null);
  const entries = list.value as readonly unknown[];

  function focusTool(row: number, tool: number) {
    const rows = element.current?.closest("li")?.parentElement?.children;
    rows?.[row]?.querySelector(".list-tools")?.querySelectorAll("button")[tool]?.focus();
  }

  function move(to: number) {
    list.set(entries.toSpliced(index, 1).toSpliced(to, 0, entries[index]));
    onChanged?.(to);
    focusTool(to, to < index ? 0 : 1);
    announce(`Moved to place ${to + 1} of ${entries.length}.`);
  }

  function remove() {
    if (index === entries.length - 1) focusTool(index - 1, 2);
    list.set(entries.toSpliced(index, 1));
    onChanged?.();
  }

  return (
    <div class="list-tools" ref={element}>
      {entries.length > 1 && (
        <>
          <Tool label={`Move ${name} up`} isOff={index === 0} onClick={() => move(index - 1)}>
            ↑
          </Tool>
          <Tool
            label={`Move ${name} down`}
            isOff={index === entries.length - 1}
            onClick={() => move(index + 1)}
          >
            ↓
          </Tool>
        </>
      )}
      <Tool label={`Remove ${name}`} isOff={entries.length <= list.spec.min} onClick={remove}>
        ×
      </Tool>
    </div>
  );
}
