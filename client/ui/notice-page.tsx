import { Notice } from "./page/notice.tsx";
import { SiteHeader } from "./page/site-header.tsx";

export function NotFoundPage() {
  return (
    <>
      <SiteHeader title="Page not found" />
      <main>
        <Notice title="Page not found">There is nothing at this address.</Notice>
      </main>
    </>
  );
}
