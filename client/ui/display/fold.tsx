import type { ComponentChildren } from "preact";
import "./fold.css";

interface FoldProps {
  readonly title: string;
  /** What is inside, in a line. */
  readonly summary?: string;
  readonly children: ComponentChildren;
}

/** A part of a page that is closed until it is asked for. */
export function Fold({ title, summary, children }: FoldProps) {
  return (
    <details class="fold">
      <summary>
        <b>{title}</b> <span class="soft">{summary}</span>
      </summary>
      <div class="fold-body">{children}</div>
    </details>
  );
}
