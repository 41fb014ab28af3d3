import tick from "~icons/game-icons/check-mark";
import type { MatchView, Seat } from "../../shared/protocol.ts";
import type { TableSession } from "../net/table-session.ts";
import { NameForm } from "../ui/field-form.tsx";
import { Icon } from "../ui/icon.tsx";
import "./seat-list.css";

interface SeatListProps {
  readonly session: TableSession;
  readonly view: MatchView;
  readonly capacity: number;
}

export function SeatList({ session, view, capacity }: SeatListProps) {
  const mySeat = session.mySeat.value;
  const free = capacity - view.seats.length;
  return (
    <section class="panel" aria-labelledby="players">
      <h2 id="players">Players</h2>
      <ol class="seat-list" aria-labelledby="players">
        {view.seats.map((seat, place) => (
          <li key={seat.player}>
            <bdi>{seat.name}</bdi>
            {seat.player === view.host && <span class="seat-tag">Host</span>}
            {place === mySeat && <span class="seat-tag">You</span>}
            <SeatState seat={seat} />
          </li>
        ))}
      </ol>
      <p class="seat-list-foot soft">
        {free > 0 ? `${free} of ${capacity} seats free` : "Every seat is taken. Anyone else can watch."}
        {mySeat !== undefined && (
          <button type="button" class="button button-quiet" onClick={() => session.ask("stand", {})}>
            Stand up
          </button>
        )}
      </p>
      {mySeat === undefined && free > 0 && (
        <NameForm action="Sit down" onSubmit={(name) => session.sit(name)} />
      )}
    </section>
  );
}

function SeatState({ seat }: { readonly seat: Seat }) {
  if (!seat.online) return <span class="seat-state seat-state-offline">Offline</span>;
  if (!seat.hasLineup) return <span class="seat-state">Choosing</span>;
  return (
    <span class="seat-state seat-state-ready">
      <Icon svg={tick} /> Ready
    </span>
  );
}
