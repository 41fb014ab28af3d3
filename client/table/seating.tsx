import type { Game } from "../../shared/game.ts";
import type { MatchView } from "../../shared/protocol.ts";
import { listed } from "../../shared/words.ts";
import type { GameView } from "../game-view.ts";
import type { GameEntry } from "../games.ts";
import type { TableSession } from "../net/table-session.ts";
import { Switch } from "../ui/switch.tsx";
import { Invitation } from "./invitation.tsx";
import { SeatList } from "./seat-list.tsx";
import "./seating.css";

interface SeatingProps {
  readonly entry: GameEntry;
  readonly gameView: GameView;
  readonly session: TableSession;
  readonly view: MatchView;
}

/** The table before the start. */
export function Seating({ entry, gameView: { game, Options, Lineup }, session, view }: SeatingProps) {
  return (
    <main class="seating">
      <div class="seating-scroll">
        <div class="seating-layout">
          <header class="seating-head">
            <img src={entry.cover} alt="" width="400" height="500" />
            <div>
              <h1>{entry.title}</h1>
              <p class="soft">{entry.blurb}</p>
            </div>
          </header>
          <div class="seating-side">
            <SeatList session={session} view={view} capacity={game.maxSeats(view.options)} />
            <Invitation code={view.code} />
          </div>
          <div class="seating-choices">
            <Lineup
              options={view.options}
              seats={view.seats}
              mySeat={session.mySeat.value}
              lineup={session.lineup.shown.value}
              onChange={(lineup) => session.lineup.change(lineup)}
            />
            <Options
              options={session.options.shown.value}
              onChange={session.isHost.value ? (options) => session.options.change(options) : undefined}
            />
            <div class="panel">
              <Settings session={session} />
            </div>
          </div>
        </div>
      </div>
      <StartBar game={game} session={session} view={view} />
    </main>
  );
}

function Settings({ session: { settings, isHost } }: Pick<SeatingProps, "session">) {
  return (
    <Switch
      label="Undo"
      hint="Players may take their own actions back, as far as the last roll, draw or other player's action."
      on={settings.shown.value.undo}
      disabled={!isHost.value}
      onChange={(undo) => settings.change({ ...settings.shown.value, undo })}
    />
  );
}

function StartBar({ game, session, view }: Pick<SeatingProps, "session" | "view"> & { readonly game: Game }) {
  const isHost = session.isHost.value;
  const obstacle = whyNotYet(game, view, session);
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

function whyNotYet(game: Game, { seats, options }: MatchView, session: TableSession): string | undefined {
  if (seats.length === 0) return "Nobody is seated yet.";
  const mySeat = session.mySeat.value;
  const choosing = seats.flatMap((seat, place) =>
    seat.hasLineup ? [] : place === mySeat ? "you" : seat.name,
  );
  if (choosing.length > 0) return `Waiting for ${listed(choosing)} to choose.`;
  // Other seats' lineups are secret, so with company only the room can ask the game.
  const lineup = session.lineup.shown.value;
  return seats.length === 1 && lineup !== undefined ? game.checkStart([lineup], options)?.message : undefined;
}
