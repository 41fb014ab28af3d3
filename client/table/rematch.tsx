import { useLocation } from "preact-iso/router";
import type { MatchView } from "../../shared/protocol.ts";
import { tablePath } from "../../shared/table-code.ts";
import type { TableSession } from "../net/table-session.ts";

/** One click for each player. A spectator can follow once one of them has gone ahead. */
export function Rematch({ session, view }: { readonly session: TableSession; readonly view: MatchView }) {
  const { route } = useLocation();
  if (session.mySeat.value === undefined) {
    return view.rematch ? (
      <a class="button button-primary" href={tablePath(view.rematch)}>
        Watch the rematch
      </a>
    ) : null;
  }
  async function play() {
    const code = await session.rematch();
    if (code) route(tablePath(code));
  }
  return (
    <button type="button" class="button button-primary" onClick={play}>
      {view.rematch ? "Accept the rematch" : "Rematch"}
    </button>
  );
}
