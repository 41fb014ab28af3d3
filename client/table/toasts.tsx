import { useEffect } from "preact/hooks";
import unplugged from "~icons/game-icons/unplugged";
import type { TableSession } from "../net/table-session.ts";
import { Icon } from "../ui/icon.tsx";
import { RefusalText } from "../ui/rule-link.tsx";
import "./toasts.css";

const READING_MS = 6_000;

/** What the player must know at once: a lost connection, and why something was refused. */
export function Toasts({ session }: { readonly session: TableSession }) {
  const refusal = session.refusal.value;
  useEffect(() => {
    // An outage stays on show until something gets through.
    if (!refusal || refusal.code === "store-down") return;
    const timer = setTimeout(() => {
      session.refusal.value = undefined;
    }, READING_MS);
    return () => clearTimeout(timer);
  }, [session, refusal]);

  return (
    <div class="toasts">
      <div role="status">
        {session.connection.interrupted.value && (
          <p class="toast toast-reconnecting">
            <Icon svg={unplugged} /> Reconnecting
            {session.mySeat.value !== undefined && ". Your seat is kept."}
          </p>
        )}
      </div>
      <div role="alert">
        {refusal && (
          <p class="toast toast-refusal">
            <RefusalText refusal={refusal} />
          </p>
        )}
      </div>
    </div>
  );
}
