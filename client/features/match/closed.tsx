import type { Refusal } from "../../../shared/engine/refusal.ts";
import { matchPath } from "../../../shared/protocol/codes.ts";
import { useRequest } from "../../ui/hooks.ts";
import { MatchNotFound, NoticePage } from "../../ui/page/notice.tsx";
import { fetchVisitor } from "../me/visitor.ts";

/** For a player who has opened their match in a browser that does not know them. */
export function RecoverSeatLink() {
  return (
    <>
      One of the players? <a href="/me">Get your seat back</a>
    </>
  );
}

/** The banner above it gives the reason. */
export function SignedOut() {
  return <NoticePage title="Signed out">To see this table as a newcomer, choose “Got it” above.</NoticePage>;
}

export function Outdated() {
  return (
    <NoticePage title="This page is out of date" retry>
      The server has a newer version of Holdout. Load the page again to go back to the table.
    </NoticePage>
  );
}

/** For a rate limit, which the connection waits out. */
export function RateLimited({ refusal }: { readonly refusal: Refusal }) {
  return <NoticePage title="Not just now">{refusal.message} This page keeps trying.</NoticePage>;
}

interface JoinRefusedProps {
  readonly matchCode: string;
  readonly refusal: Refusal;
  /** Whether this page had joined the match. */
  readonly hadJoined: boolean;
}

/** For a browser that the server will not let in, even to watch. */
export function JoinRefused({ matchCode, refusal, hadJoined }: JoinRefusedProps) {
  const { code, message } = refusal;
  switch (code) {
    case "table-full":
      return (
        <NoticePage title="This table is full" retry>
          {message}
        </NoticePage>
      );
    case "unknown-player":
      return <NoticePage title="Signed out">{message}</NoticePage>;
    case "removed":
      return <NoticePage title="You were removed">{message}</NoticePage>;
    case "no-spectators":
      return (
        <NoticePage title="Closed to spectators" retry>
          {message} <RecoverSeatLink />
        </NoticePage>
      );
    default:
      if ("closed" in refusal) return <DeletedMatch code={matchCode} reason={message} />;
      return hadJoined ? (
        <NoticePage title="This table has closed">The server no longer has it.</NoticePage>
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
    <NoticePage title="This table has closed" link={link}>
      {reason}
    </NoticePage>
  );
}
