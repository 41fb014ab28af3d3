import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import "./site-header.css";

interface SiteHeaderProps {
  /** Names the page in the browser's tab. */
  readonly title?: string;
  readonly children?: ComponentChildren;
}

export function SiteHeader({ title, children }: SiteHeaderProps) {
  useEffect(() => {
    document.title = title ? `${title} · Holdout` : "Holdout";
  }, [title]);
  return (
    <header class="site-header">
      <a class="site-name" href="/" aria-label="Holdout home page">
        <img src="/favicon.svg" alt="" width="26" height="26" />
        <span>Holdout</span>
      </a>
      {children}
    </header>
  );
}
