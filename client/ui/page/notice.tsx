import door from "~icons/game-icons/locked-door";
import "./notice.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../display/icon.tsx";
import { Button } from "../forms/button.tsx";
import { Page } from "./site-header.tsx";

interface NoticeProps {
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

/** A whole page that is only a notice. */
export function NoticePage({ pageTitle, ...notice }: NoticeProps & { readonly pageTitle?: string }) {
  return (
    <Page title={pageTitle ?? notice.title}>
      <Notice {...notice} />
    </Page>
  );
}

export function NotFoundPage() {
  return <NoticePage title="Page not found">There is nothing at this address.</NoticePage>;
}

export function MatchNotFound() {
  return (
    <NoticePage title="Table not found">
      No table has this code. Check it for a slip, or ask the host for a new link: the table may have closed.
    </NoticePage>
  );
}
