import { useRoute } from "preact-iso/router";
import { parseCode } from "../../shared/protocol/codes.ts";
import { SignedOut, TableNotFound } from "../features/match/closed.tsx";
import { signOutNotice } from "../net/identity.ts";
import { Loaded } from "../ui/page/loaded.tsx";

// The room's SDK comes with it, which the other pages can do without.
const loadTable = () => import("../features/match/match.tsx");

export function TablePage() {
  const code = parseCode(useRoute().params.code ?? "");
  if (!code) return <TableNotFound />;
  // A table's dialogs would cover the notice.
  if (signOutNotice.value) return <SignedOut />;
  return <Loaded load={loadTable}>{({ Table }) => <Table key={code} code={code} />}</Loaded>;
}
