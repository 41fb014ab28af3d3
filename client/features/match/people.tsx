import type { ComponentChildren } from "preact";
import type { MatchView, Watcher } from "../../../shared/protocol/match.ts";
import type { TableSession } from "../../net/match-session.ts";
import { PlayerName } from "../../ui/player-name.tsx";
import { RemoveButton } from "./remove-button.tsx";
import "./people.css";

interface WatcherListProps {
  readonly session: TableSession;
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
