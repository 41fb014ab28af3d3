import { useEffect, useRef, useState } from "preact/hooks";
import type { GameTypes } from "../../../../shared/engine/game.ts";
import { formatCode, matchPath } from "../../../../shared/protocol/codes.ts";
import type { GameEntry, GameView, OptionsProps } from "../../../board/game-view.ts";
import { Fold } from "../../../ui/display/fold.tsx";
import { onVisible, useMediaQuery } from "../../../ui/hooks.ts";
import { focusPageStart } from "../../../ui/input/focus.ts";
import { Invitation } from "../../../ui/invitation.tsx";
import { ChatDrawer } from "../../chat/chat-drawer.tsx";
import { ChatPanel } from "../../chat/chat-panel.tsx";
import { useCountdown, useMatch } from "../context.ts";
import { describeSettings, Settings } from "../settings.tsx";
import { HouseRulesSummary, useOptionChanges } from "./house-rules.tsx";
import { Players } from "./players.tsx";
import { StartBar } from "./start-bar.tsx";
import "./seating.css";

/** Long enough for a request to reach the room on a slow connection. */
const LAST_CALL_MS = 3_000;

interface SeatingProps {
  readonly entry: GameEntry;
  readonly gameView: GameView;
}

/** The match before its start. */
export function Seating({ entry, gameView }: SeatingProps) {
  const { game, LeadingOptions, Options, Lineup } = gameView;
  const { session, view } = useMatch();
  useEffect(focusPageStart, []);
  const { left } = useCountdown(view.startsAt ?? 0);
  // In one column, the chat would come after all the choices.
  const isNarrow = useMediaQuery("(width < 56rem)");
  const lineup = useRef<HTMLDivElement>(null);
  const [hasSeenLineup, setSeenLineup] = useState(false);
  useEffect(() => onVisible(lineup.current, () => setSeenLineup(true)), []);
  const { change, dropped } = useOptionChanges(game, session);
  const optionsProps: OptionsProps<GameTypes> = {
    options: session.options.shown.value,
    pack: game.pack,
    seats: view.seats,
    onChange: session.isHost.value ? change : undefined,
  };
  const daily = game.isDaily(optionsProps.options);
  const chosen = [
    ...gameView.describeOptions(optionsProps.options, game.pack),
    ...describeSettings(session.settings.shown.value, daily),
  ];

  function showLineup() {
    lineup.current?.focus({ preventScroll: true });
    lineup.current?.scrollIntoView();
  }

  return (
    <main class="seating">
      {view.host !== "" && <Invitation to="table" path={matchPath(view.code)} code={formatCode(view.code)} />}
      <div class="seating-body">
        <div class="seating-side">
          <Players entry={entry} gameView={gameView} />
          {!isNarrow && (
            <div class="panel seating-chat">
              <h2 class="eyebrow">Chat</h2>
              <ChatPanel session={session} />
            </div>
          )}
        </div>
        <div class="seating-choices">
          {LeadingOptions && <LeadingOptions {...optionsProps} />}
          {game.reviewHouseRules && view.host !== "" && (
            <HouseRulesSummary entry={entry} gameView={gameView} dropped={dropped} {...optionsProps} />
          )}
          <div class="panel seating-settings">
            <Fold title="Settings" summary={chosen.join(" · ")}>
              <Options {...optionsProps} />
              <Settings daily={daily} />
              <p class="seating-seed hint">
                The dice are sealed, and can be checked after the match against this hash:{" "}
                <code>{view.seedHash}</code>
              </p>
            </Fold>
          </div>
          <div ref={lineup} class="seating-lineup" tabIndex={-1}>
            <Lineup
              options={view.options}
              pack={game.pack}
              seats={view.seats}
              mySeat={session.mySeat.value}
              lineup={session.lineup.shown.value}
              isLastCall={view.startsAt !== undefined && left <= LAST_CALL_MS}
              onChange={(chosen) => session.lineup.change(chosen)}
            />
          </div>
        </div>
      </div>
      {isNarrow && <ChatDrawer session={session} />}
      <StartBar game={game} onShowLineup={isNarrow && !hasSeenLineup ? showLineup : undefined} />
    </main>
  );
}
