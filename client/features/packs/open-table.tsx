import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { matchPath } from "../../../shared/protocol/codes.ts";
import type { PackSummary } from "../../../shared/protocol/packs.ts";
import { createPackMatch } from "../../net/matches.ts";
import { ActionButton } from "../../ui/forms/button.tsx";

interface OpenTableProps {
  readonly version: PackSummary;
  /** Those of a mission other than the first. */
  readonly options?: object;
  readonly primary?: boolean;
  /** The rest of its name, for a screen reader. */
  readonly children?: ComponentChildren;
}

export function OpenTable({ version, options, primary, children }: OpenTableProps) {
  const { route } = useLocation();
  const open = async () => route(matchPath(await createPackMatch(version, options)));
  return (
    <ActionButton primary={primary} onClick={open}>
      Open a table {children && <span class="visually-hidden">{children}</span>}
    </ActionButton>
  );
}
