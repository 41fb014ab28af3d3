import { Notice } from "./notice.tsx";
import { SiteHeader } from "./site-header.tsx";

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
