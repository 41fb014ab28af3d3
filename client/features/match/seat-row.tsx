import type { ComponentChildren } from "preact";
import type { Seat } from "../../../shared/protocol/match.ts";
import type { TableSession } from "../../net/match-session.ts";
import { PlayerName } from "../../ui/player-name.tsx";
import "./people.css";

interface SeatRowProps {
  readonly session: TableSession;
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
