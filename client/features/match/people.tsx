import door from "~icons/game-icons/exit-door";
import "./people.css";
import type { ComponentChildren } from "preact";
import type { MatchView, Seat, Watcher } from "../../../shared/protocol/match.ts";
import type { MatchSession } from "../../net/match-session.ts";
import { ConfirmButton } from "../../ui/dialogs/confirm.tsx";
import { Icon } from "../../ui/display/icon.tsx";
import { PlayerName } from "../../ui/display/player-name.tsx";

interface RemoveButtonProps {
  readonly session: MatchSession;
  readonly person: Pick<Seat, "player" | "name" | "bot">;
}

/** Shown to the host, beside everyone else. */
export function RemoveButton({ session, person: { player, name, bot } }: RemoveButtonProps) {
  if (!session.isHost.value || player === session.connection.player.value) return null;
  const face = <Icon svg={door} label={`Remove ${name}`} />;
  const remove = () => session.tryRequest("kick", { player });
  if (bot) {
    return (
      <button type="button" class="button button-quiet seat-remove" onClick={remove}>
        {face}
      </button>
    );
  }
  return (
    <ConfirmButton
      class="button button-quiet seat-remove"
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
  readonly session: MatchSession;
  readonly seat: Seat;
  readonly children: ComponentChildren;
}

/** Who holds a seat, followed by whatever there is to say about it. */
export function SeatRow({ session, seat: { player, name }, children }: SeatRowProps) {
  return (
    <div class="seat-row">
      <PlayerName name={name} />
      {player === session.view.value?.host && <span class="seat-tag">Host</span>}
      {player === session.connection.player.value && <span class="seat-tag">You</span>}
      {children}
    </div>
  );
}

interface WatcherListProps {
  readonly session: MatchSession;
  readonly view: MatchView;
  /** What may be done for one who has asked to play. */
  readonly offers?: (volunteer: Watcher) => ComponentChildren;
}

export function WatcherList({ session, view: { watchers, spectators }, offers }: WatcherListProps) {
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
              <RemoveButton session={session} person={watcher} />
            </div>
            {watcher.volunteers && offers?.(watcher)}
          </li>
        ))}
        {nameless > 0 && <li class="seat-row soft">{nameless} without a name</li>}
      </ul>
    </>
  );
}
