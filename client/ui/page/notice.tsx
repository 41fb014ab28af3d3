import type { ComponentChildren } from "preact";
import door from "~icons/game-icons/locked-door";
import { Icon } from "../display/icon.tsx";
import { Button } from "../forms/button.tsx";
import "./notice.css";

export interface NoticeProps {
  readonly title: string;
  /** Whether loading the page again might help. */
  readonly retry?: boolean;
  /** A better place to go than the home page. */
  readonly link?: { readonly href: string; readonly label: string } | undefined;
  readonly children: ComponentChildren;
}

/** A full-page error, with links to other pages. */
export function Notice({ title, retry, link, children }: NoticeProps) {
  return (
    <div class="notice" role="alert">
      <Icon svg={door} />
      <h1>{title}</h1>
      <p class="soft">{children}</p>
      <div class="notice-actions">
        {retry && (
          <Button primary onClick={() => location.reload()}>
            Try again
          </Button>
        )}
        {link && (
          <a class="button button-primary" href={link.href}>
            {link.label}
          </a>
        )}
        <a class={retry || link ? "button" : "button button-primary"} href="/">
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
