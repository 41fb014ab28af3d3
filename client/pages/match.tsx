import { useRoute } from "preact-iso/router";
import { parseCode } from "../../shared/protocol/codes.ts";
import { MatchNotFound, SignedOut } from "../features/match/closed.tsx";
import { signOutNotice } from "../net/identity.ts";
import { Lazy } from "../ui/page/lazy.tsx";

// The room's SDK comes with it, which the other pages can do without.
const loadMatch = () => import("../features/match/match.tsx");

export function MatchPage() {
  const code = parseCode(useRoute().params.code ?? "");
  if (!code) return <MatchNotFound />;
  // A table's dialogs would cover the notice.
  if (signOutNotice.value) return <SignedOut />;
  return <Lazy load={loadMatch}>{({ Match: Table }) => <Table key={code} code={code} />}</Lazy>;
}
