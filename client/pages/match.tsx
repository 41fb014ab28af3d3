import { useLayoutEffect } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { parseCode } from "../../shared/protocol/codes.ts";
import { SignedOut } from "../features/match/closed.tsx";
import { signOutNotice } from "../net/identity.ts";
import { reserveAhead } from "../net/matches.ts";
import { Lazy } from "../ui/page/lazy.tsx";
import { MatchNotFound } from "../ui/page/notice.tsx";

// Imported on demand, to keep Colyseus out of the other pages' bundles.
const loadMatch = () => import("../features/match/match.tsx");

export function MatchPage() {
  const code = parseCode(useRoute().params.code ?? "");
  if (!code) return <MatchNotFound />;
  // A match's dialogs would cover the notice.
  if (signOutNotice.value) return <SignedOut />;
  return <LazyMatch code={code} />;
}

function LazyMatch({ code }: { readonly code: string }) {
  useLayoutEffect(() => reserveAhead(code), [code]);
  return <Lazy load={loadMatch}>{({ Match }) => <Match key={code} code={code} />}</Lazy>;
}
