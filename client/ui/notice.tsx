import type { ComponentChildren } from "preact";
import door from "~icons/game-icons/locked-door";
import { Icon } from "./icon.tsx";
import "./notice.css";

interface NoticeProps {
  readonly title: string;
  /** Whether loading the page again might help. */
  readonly retry?: boolean;
  readonly children: ComponentChildren;
}

/** Stands in for a page that cannot be shown, and offers a way on. */
export function Notice({ title, retry, children }: NoticeProps) {
  return (
    <div class="notice" role="alert">
      <Icon svg={door} />
      <h1>{title}</h1>
      <p class="soft">{children}</p>
      <div class="notice-actions">
        {retry && (
          <button type="button" class="button button-primary" onClick={() => location.reload()}>
            Try again
          </button>
        )}
        <a class={retry ? "button" : "button button-primary"} href="/">
          Home page
        </a>
      </div>
    </div>
  );
}

export function Waiting({ children }: { readonly children: ComponentChildren }) {
  return (
    <p class="notice notice-waiting eyebrow" role="status">
      {children}
    </p>
  );
}
