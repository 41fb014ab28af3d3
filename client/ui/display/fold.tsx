import type { ComponentChildren } from "preact";
import "./fold.css";

interface FoldProps {
  readonly title: string;
  /** What is inside, in a line. */
  readonly summary?: string;
  /** At first. */
  readonly isOpen?: boolean;
  readonly children: ComponentChildren;
}

/** A part of a page that is closed until it is asked for. */
export function Fold({ title, summary, isOpen, children }: FoldProps) {
  return (
    <details class="fold" open={isOpen}>
      <summary>
        <b>{title}</b> <span class="soft">{summary}</span>
      </summary>
      <div class="fold-body">{children}</div>
    </details>
  );
}
