import type { MatchView } from "../../shared/protocol.ts";
import type { GameView } from "../game-view.ts";
import type { TableSession } from "../net/table-session.ts";
import { Invitation } from "./invitation.tsx";
import { SeatList } from "./seat-list.tsx";
import "./seating.css";

interface SeatingProps {
  readonly gameView: GameView;
  readonly session: TableSession;
  readonly view: MatchView;
}

/** The table before the start. */
export function Seating({ gameView: { game, Options, Lineup }, session, view }: SeatingProps) {
  return (
    <main class="seating">
      <div class="seating-scroll">
        <div class="seating-layout">
          <h1>{game.title}</h1>
          <div class="seating-side">
            <SeatList session={session} view={view} capacity={game.maxSeats(view.options)} />
            <Invitation code={view.code} />
          </div>
          <div class="seating-choices">
            <Lineup
              options={view.options}
              seats={view.seats}
              mySeat={session.mySeat.value}
              lineup={session.lineup.value}
              onChange={(lineup) => session.ask("lineup", { lineup })}
            />
            <Options
              options={view.options}
              onChange={session.isHost.value ? (options) => session.ask("options", { options }) : undefined}
            />
          </div>
        </div>
      </div>
      <StartBar session={session} view={view} />
    </main>
  );
}

function StartBar({ session, view }: Omit<SeatingProps, "gameView">) {
  const isHost = session.isHost.value;
  const obstacle = whyNotYet(view, session.mySeat.value);
  const allSet = isHost ? "Start when everyone you expect is seated." : "Waiting for the host to start.";
  return (
    <div class="start-bar">
      <p id="start-status" class="soft" role="status">
        {obstacle ?? allSet}
      </p>
      {isHost && (
        <button
          type="button"
          class="button button-primary"
          aria-describedby="start-status"
          disabled={obstacle !== undefined}
          onClick={() => session.ask("start", {})}
        >
          Start the match
        </button>
      )}
    </div>
  );
}

/** Other seats' lineups are secret, so the room may still refuse a start for a reason of the game's own. */
function whyNotYet({ seats }: MatchView, mySeat: number | undefined): string | undefined {
  if (seats.length === 0) return "Nobody is seated yet.";
  const choosing = seats.flatMap((seat, place) =>
    seat.hasLineup ? [] : place === mySeat ? "you" : seat.name,
  );
  if (choosing.length === 0) return undefined;
  return `Waiting for ${new Intl.ListFormat("en-GB").format(choosing)} to choose.`;
}
