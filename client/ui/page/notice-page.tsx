import { Notice, type NoticeProps } from "./notice.tsx";
import { Page } from "./site-header.tsx";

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
