import type { ComponentChildren } from "preact";
import { fetchCampaignCode } from "../../net/campaign-session.ts";
import { usePolled } from "../../ui/hooks.ts";
import { useMatch } from "./context.ts";

/** Membership seldom changes, so this is mostly a retry. */
const POLL_MS = 60_000;

/** In a campaign's match: what only the campaign's members see, made from its code. */
export function ForMembers({ children }: { readonly children: (code: string) => ComponentChildren }) {
  const { session, view } = useMatch();
  const inputs = [view.code, session.connection.isReconnecting.value];
  const { value: code } = usePolled(() => fetchCampaignCode(view.code), POLL_MS, inputs);
  return <>{code && children(code)}</>;
}
