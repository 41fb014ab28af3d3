import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { focusPageStart } from "../input/focus.ts";
import { syncReducedMotion } from "../preferences.ts";
import { mountAnnouncer } from "./announcer.ts";
import { SiteWarning } from "./site-warning.tsx";
import "./site-header.css";

interface SiteHeaderProps {
  /** Names the page in the browser's tab. */
  readonly title?: string;
  readonly children?: ComponentChildren;
}

/** Every page has one, so it also sets the title, the focus, the live region and reduced motion. */
export function SiteHeader({ title, children }: SiteHeaderProps) {
  useEffect(() => {
    document.title = title ? `${title} · Holdout` : "Holdout";
  }, [title]);
  useEffect(focusPageStart, []);
  useEffect(mountAnnouncer, []);
  useEffect(syncReducedMotion, []);
  return (
    <div class="site-top">
      <header class="site-header">
        <a class="site-name" href="/" aria-label="Holdout home page">
          <img src="/favicon.svg" alt="" width="26" height="26" />
          <span>Holdout</span>
        </a>
        {children}
      </header>
      <SiteWarning />
    </div>
  );
}

/** The usual page: the header, and under it the main content. */
export function Page({ title, class: layout, children }: SiteHeaderProps & { readonly class?: string }) {
  return (
    <>
      <SiteHeader title={title} />
      <main class={layout}>{children}</main>
    </>
  );
}
