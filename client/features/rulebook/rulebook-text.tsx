import { useEffect, useRef } from "preact/hooks";
import type { Difference } from "../../../shared/engine/house-rules.ts";
import type { Rulebook } from "../../board/game-view.ts";
import "../../ui/page/prose.css";
import "./rulebook-text.css";

interface RulebookTextProps {
  readonly rulebook: Rulebook;
  /** The id of the rule or chapter to start at. */
  readonly openAt?: string;
  /** Each is noted under the heading of its rule. */
  readonly differences?: readonly Difference[];
  /** Told of each link that the reader follows within the text. */
  readonly onJump?: (anchor: string) => void;
}

export function RulebookText({ rulebook, openAt, differences, onJump }: RulebookTextProps) {
  const article = useRef<HTMLElement>(null);
  useEffect(() => annotate(article.current, differences), [differences]);
  useEffect(() => jumpTo(article.current, openAt), [openAt]);

  // Left to the browser, these links would change a match's address and fill its history.
  function follow(event: MouseEvent) {
    const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    const anchor = link.hash.slice(1);
    jumpTo(article.current, anchor);
    onJump?.(anchor);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the links inside turn Enter into a click
    <article
      ref={article}
      class="prose rulebook"
      onClick={follow}
      dangerouslySetInnerHTML={{ __html: rulebook.html }}
    />
  );
}

/** Returns a function that takes the notes away again. */
function annotate(article: HTMLElement | null, differences: readonly Difference[] = []): () => void {
  const notes = differences.toReversed().map(({ rule, text }) => {
    const note = Object.assign(document.createElement("p"), {
      className: "rulebook-note",
      textContent: `At this table, ${text}.`,
    });
    article?.querySelector(`[id="rule-${rule}"]`)?.after(note);
    return note;
  });
  return () => {
    for (const note of notes) note.remove();
  };
}

function jumpTo(article: HTMLElement | null, anchor: string | undefined): void {
  const heading = anchor && article?.querySelector<HTMLElement>(`#${CSS.escape(anchor)}`);
  if (!heading) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}
