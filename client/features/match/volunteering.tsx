import type { MatchView } from "../../../shared/protocol/match.ts";
import type { TableSession } from "../../net/match-session.ts";
import { NameForm } from "../../ui/name-form.tsx";
import { SeatBack } from "./seat-back.tsx";

/** A spectator's ways into the match. */
export function Volunteering({
  session,
  view,
}: {
  readonly session: TableSession;
  readonly view: MatchView;
}) {
  const me = view.watchers.find(({ player }) => player === session.connection.player.value);
  const volunteer = (on: boolean) => session.ask("volunteer", { on });
  const ask = me ? (
    <button type="button" class="button" onClick={() => volunteer(!me.volunteers)}>
      {me.volunteers ? "Stop asking to play" : "Ask to play"}
    </button>
  ) : (
    <NameForm action="Ask to play" onSubmit={(name) => session.introduce(name).then(() => volunteer(true))} />
  );
  return (
    <>
      {view.status === "playing" && !view.rated && (
        <>
          {ask}
          <p class="hint">
            The players can let you in when one of them is absent, or has something to spare.
          </p>
        </>
      )}
      {!me && (
        <p class="soft">
          <SeatBack />
        </p>
      )}
    </>
  );
}
