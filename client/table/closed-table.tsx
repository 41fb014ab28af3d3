import type { Refusal } from "../../shared/refusal.ts";
import { Notice } from "../ui/notice.tsx";
import { SiteHeader } from "../ui/site-header.tsx";

export function TableNotFound() {
  return (
    <>
      <SiteHeader title="Table not found" />
      <main>
        <Notice title="Table not found">
          No table has this code. Check it for a slip, or ask the host for a new link: the table may have
          closed.
        </Notice>
      </main>
    </>
  );
}

/** For a browser that the server will not let in, even to watch. */
export function TurnedAway({ refusal }: { readonly refusal: Refusal }) {
  if (refusal.code !== "table-full") return <TableNotFound />;
  return (
    <>
      <SiteHeader title="This table is full" />
      <main>
        <Notice title="This table is full" retry>
          {refusal.message}
        </Notice>
      </main>
    </>
  );
}
