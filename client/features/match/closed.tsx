import type { Refusal } from "../../../shared/engine/refusal.ts";
import { matchPath } from "../../../shared/protocol/codes.ts";
import { useRequest } from "../../ui/hooks.ts";
import { Notice, type NoticeProps } from "../../ui/page/notice.tsx";
import { SiteHeader } from "../../ui/page/site-header.tsx";
import { fetchVisitor } from "../me/visitor.ts";

/** For a player who has opened their match in a browser that does not know them. */
export function RecoverSeatLink() {
  return (
    <>
      One of the players? <a href="/me">Get your seat back</a>
    </>
  );
}

export function MatchNotFound() {
  return (
    <Closed title="Table not found">
      No table has this code. Check it for a slip, or ask the host for a new link: the table may have closed.
    </Closed>
  );
}

/** The banner above it gives the reason. */
export function SignedOut() {
  return <Closed title="Signed out">To see this table as a newcomer, choose “Got it” above.</Closed>;
}

export function Outdated() {
  return (
    <Closed title="This page is out of date" retry>
      The server has a newer version of Holdout. Load the page again to go back to the table.
    </Closed>
  );
}

/** For a limit that will pass. */
export function RateLimited({ refusal }: { readonly refusal: Refusal }) {
  return <Closed title="Not just now">{refusal.message} This page keeps trying.</Closed>;
}

interface JoinRefusedProps {
  readonly matchCode: string;
  readonly refusal: Refusal;
  /** Whether this page had been shown the table. */
  readonly hadJoined: boolean;
}

/** For a browser that the server will not let in, even to watch. */
export function JoinRefused({ matchCode, refusal, hadJoined }: JoinRefusedProps) {
  const { code, message } = refusal;
  switch (code) {
    case "table-full":
      return (
        <Closed title="This table is full" retry>
          {message}
        </Closed>
      );
    case "unknown-player":
      return <Closed title="Signed out">{message}</Closed>;
    case "removed":
      return <Closed title="You were removed">{message}</Closed>;
    case "no-spectators":
      return (
        <Closed title="Closed to spectators" retry>
          {message} <RecoverSeatLink />
        </Closed>
      );
    default:
      if ("closed" in refusal) return <DeletedMatch code={matchCode} reason={message} />;
      return hadJoined ? (
        <Closed title="This table has closed">The server no longer has it.</Closed>
      ) : (
        <MatchNotFound />
      );
  }
}

/** The match that a rematch followed is looked up among the visitor's own, so only its players get its code. */
function DeletedMatch({ code, reason }: { readonly code: string; readonly reason: string }) {
  const finished = useRequest(fetchVisitor).value?.matches.find(({ rematch }) => rematch === code);
  const link = finished && { href: matchPath(finished.code), label: "Back to the finished match" };
  return (
    <Closed title="This table has closed" link={link}>
      {reason}
    </Closed>
  );
}

function Closed(notice: NoticeProps) {
  return (
    <>
      <SiteHeader title={notice.title} />
      <main>
        <Notice {...notice} />
      </main>
    </>
  );
}
