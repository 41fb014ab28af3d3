import { useEffect } from "preact/hooks";
import type { GameTypes } from "../../../../shared/engine/game.ts";
import { formatCode, matchPath } from "../../../../shared/protocol/codes.ts";
import type { GameEntry, GameView, OptionsProps } from "../../../board/game-view.ts";
import { useMediaQuery } from "../../../ui/hooks.ts";
import { focusPageStart } from "../../../ui/input/focus.ts";
import { Invitation } from "../../../ui/invitation.tsx";
import { ChatDrawer } from "../../chat/chat-drawer.tsx";
import { ChatPanel } from "../../chat/chat-panel.tsx";
import { useCountdown, useMatch } from "../context.ts";
import { Settings } from "../settings.tsx";
import { SeatList } from "./seat-list.tsx";
import { StartBar } from "./start-bar.tsx";
import "./seating.css";

/** Long enough for a request to reach the room on a slow connection. */
const LAST_CALL_MS = 3_000;

interface SeatingProps {
  readonly entry: GameEntry;
  readonly gameView: GameView;
}

/** The match before its start. */
export function Seating({ entry, gameView: { game, LeadingOptions, Options, Lineup } }: SeatingProps) {
  const { session, view } = useMatch();
  useEffect(focusPageStart, []);
  const { left } = useCountdown(view.startsAt ?? 0);
  // In one column, the chat would come after all the choices.
  const isNarrow = useMediaQuery("(width < 56rem)");
  const optionsProps: OptionsProps<GameTypes> = {
    options: session.options.shown.value,
    seats: view.seats,
    onChange: session.isHost.value ? (options) => session.options.change(options) : undefined,
  };
  return (
    <main class="seating">
      <div class="seating-scroll">
        <div class="seating-layout">
          <header class="seating-head">
            <img src={entry.cover} alt="" width="400" height="500" />
            <div>
              <h1>{entry.title}</h1>
              {view.rated && <p class="eyebrow">Rated match</p>}
              <p class="soft">{entry.blurb}</p>
            </div>
          </header>
          <div class="seating-side">
            <SeatList game={game} />
            {view.host !== "" && (
              <Invitation to="table" path={matchPath(view.code)} code={formatCode(view.code)} />
            )}
          </div>
          <div class="seating-choices">
            {LeadingOptions && <LeadingOptions {...optionsProps} />}
            <Lineup
              options={view.options}
              seats={view.seats}
              mySeat={session.mySeat.value}
              lineup={session.lineup.shown.value}
              isLastCall={view.startsAt !== undefined && left <= LAST_CALL_MS}
              onChange={(lineup) => session.lineup.change(lineup)}
            />
            <Options {...optionsProps} />
            <Settings daily={game.isDaily(session.options.shown.value)} />
            <p class="seating-seed hint">
              The dice are sealed, and can be checked after the match against this hash:{" "}
              <code>{view.seedHash}</code>
            </p>
          </div>
          {!isNarrow && (
            <div class="panel seating-chat">
              <h2>Chat</h2>
              <ChatPanel session={session} />
            </div>
          )}
        </div>
      </div>
      {isNarrow && <ChatDrawer session={session} />}
      <StartBar game={game} />
    </main>
  );
}
