import "./people.css";
import type { ComponentChildren } from "preact";
import type { Seat, Watcher } from "../../../shared/protocol/match.ts";
import { ConfirmButton } from "../../ui/dialogs/confirm.tsx";
import { PlayerName } from "../../ui/display/player-name.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { useMatch } from "./context.ts";

/** Shown to the host, beside everyone else. */
export function RemoveButton({ player, name, bot }: Pick<Seat, "player" | "name" | "bot">) {
  const { session } = useMatch();
  if (!session.isHost.value || player === session.connection.player.value) return null;
  const face = (
    <span role="img" aria-label={`Remove ${name}`}>
      ×
    </span>
  );
  const remove = () => session.tryRequest("kick", { player });
  if (bot) {
    return (
      <Button quiet class="seat-remove" onClick={remove}>
        {face}
      </Button>
    );
  }
  return (
    <ConfirmButton
      quiet
      class="seat-remove"
      label={face}
      question={`Remove ${name}?`}
      no="Cancel"
      yes="Remove"
      onYes={remove}
    >
      They cannot come back to this table, to play or to watch.
    </ConfirmButton>
  );
}

interface SeatRowProps {
  readonly seat: Seat;
  readonly children: ComponentChildren;
}

/** Who holds a seat, followed by whatever there is to say about it. */
export function SeatRow({ seat: { player, name }, children }: SeatRowProps) {
  const { session, view } = useMatch();
  return (
    <div class="seat-row">
      <PlayerName name={name} />
      {player === view.host && <span class="seat-tag">Host</span>}
      {player === session.connection.player.value && <span class="seat-tag">You</span>}
      {children}
    </div>
  );
}

interface WatcherListProps {
  /** What may be done for one who has asked to play. */
  readonly offers?: (volunteer: Watcher) => ComponentChildren;
}

export function WatcherList({ offers }: WatcherListProps) {
  const { session, view } = useMatch();
  const { watchers, spectators } = view;
  if (spectators === 0) return null;
  const nameless = spectators - watchers.length;
  return (
    <>
      <h3 class="eyebrow">Spectators</h3>
      <ul class="seat-list" aria-label="Spectators">
        {watchers.map((watcher) => (
          <li key={watcher.player}>
            <div class="seat-row">
              <PlayerName name={watcher.name} />
              {watcher.player === session.connection.player.value && <span class="seat-tag">You</span>}
              <span class="seat-state">{watcher.volunteers && "Asks to play"}</span>
              <RemoveButton {...watcher} />
            </div>
            {watcher.volunteers && offers?.(watcher)}
          </li>
        ))}
        {nameless > 0 && <li class="seat-row soft">{nameless} without a name</li>}
      </ul>
    </>
  );
}
