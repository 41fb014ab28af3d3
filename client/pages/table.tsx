import { useRoute } from "preact-iso/router";
import { readCode } from "../../shared/table-code.ts";
import { signOutNotice } from "../net/identity.ts";
import { SignedOut, TableNotFound } from "../table/closed-table.tsx";
import { Loaded } from "../ui/loaded.tsx";

// The room's SDK comes with it, which the other pages can do without.
const loadTable = () => import("../table/table.tsx");

export function TablePage() {
  const code = readCode(useRoute().params.code ?? "");
  if (!code) return <TableNotFound />;
  // A table's dialogs would cover the notice.
  if (signOutNotice.value) return <SignedOut />;
  return <Loaded load={loadTable}>{({ Table }) => <Table key={code} code={code} />}</Loaded>;
}
