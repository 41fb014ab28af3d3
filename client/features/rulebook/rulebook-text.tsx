import { useEffect, useRef } from "preact/hooks";
import type { Rulebook } from "../../board/game-view.ts";
import "../../ui/page/prose.css";
import "./rulebook-text.css";

interface RulebookTextProps {
  readonly rulebook: Rulebook;
  /** The id of the rule or chapter to start at. */
  readonly openAt?: string;
  /** Told of each link that the reader follows within the text. */
  readonly onJump?: (anchor: string) => void;
}

export function RulebookText({ rulebook, openAt, onJump }: RulebookTextProps) {
  const article = useRef<HTMLElement>(null);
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

function jumpTo(article: HTMLElement | null, anchor: string | undefined): void {
  const heading = anchor && article?.querySelector<HTMLElement>(`#${CSS.escape(anchor)}`);
  if (!heading) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}
