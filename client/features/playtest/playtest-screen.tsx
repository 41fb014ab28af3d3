import { useLayoutEffect, useMemo } from "preact/hooks";
import book from "~icons/game-icons/open-book";
import { must } from "../../../shared/util/collections.ts";
import type { GameView } from "../../board/game-view.ts";
import { BoardHeader } from "../../board/header/board-header.tsx";
import { OverBoard } from "../../board/hud/over-board.tsx";
import { PacingContext } from "../../board/live-context.ts";
import type { PlaytestScreenProps } from "../../board/local/playtest-screen.ts";
import { findGame } from "../../games/registry.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { announce } from "../../ui/page/announcer.ts";
import { Lazy } from "../../ui/page/lazy.tsx";
import { LogPanel } from "../log/log-panel.tsx";
import { narrate } from "../log/narration.ts";
import { PacedMatch } from "../match/paced-match.ts";
import { WithRulesDrawer } from "../rulebook/rules-drawer.tsx";
import "../../board/page.css";
import "./playtest-screen.css";

export function PlaytestScreen(props: PlaytestScreenProps) {
  const { title, playtest, isOutdated, onRestart, onLeave } = props;
  const entry = must(findGame(playtest.game.id), `view of ${playtest.game.id}`);
  return (
    <WithRulesDrawer entry={entry}>
      {(openRules) => (
        <div class="board-page playtest">
          <BoardHeader title={`Trying ${title}`}>
            <Button primary onClick={onLeave}>
              Back to editing
            </Button>
            <h1 class="playtest-title soft">
              Trying {title}
              {isOutdated && <small>Restart to play your changes.</small>}
            </h1>
            <Button quiet onClick={onRestart}>
              Restart
            </Button>
            <Button quiet class="playtest-rules" onClick={openRules}>
              <Icon svg={book} /> Rules
            </Button>
          </BoardHeader>
          <Lazy load={entry.view}>
            {(gameView) => <Match key={playtest} gameView={gameView} {...props} />}
          </Lazy>
        </div>
      )}
    </WithRulesDrawer>
  );
}

function Match({ gameView: { Board }, ...props }: PlaytestScreenProps & { readonly gameView: GameView }) {
  const { playtest, onRestart, onLeave } = props;
  const { game } = playtest;
  const match = useMemo(() => new PacedMatch(game, playtest), [game, playtest]);
  useLayoutEffect(() => match.start(), [match]);
  useLayoutEffect(() => narrate(game, match, announce), [game, match]);
  // The board follows the match by itself, and need not be rendered again with the ending.
  const board = useMemo(
    () => (
      <PacingContext.Provider value={match}>
        <Board session={match}>
          <LogPanel game={game} log={match.log} table={playtest.table} />
        </Board>
      </PacingContext.Provider>
    ),
    [Board, game, match, playtest],
  );
  const result = game.result(match.table.value);
  const ending = result?.summary ?? playtest.failure.value;
  return (
    <main class="playing" aria-label="The match">
      {board}
      {ending && (
        <OverBoard>
          <section class="panel playtest-ending" aria-label="Result">
            <h2>{result ? (result.winners.includes(playtest.mySeat.value) ? "Won" : "Lost") : "Stopped"}</h2>
            <p role="alert">{ending}</p>
            <Button onClick={onRestart}>Play again</Button>
            <Button primary onClick={onLeave}>
              Back to editing
            </Button>
          </section>
        </OverBoard>
      )}
    </main>
  );
}
