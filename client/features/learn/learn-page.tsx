import { useCallback, useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import book from "~icons/game-icons/open-book";
import type { GameEntry, GameView } from "../../board/game-view.ts";
import { BoardHeader } from "../../board/header/board-header.tsx";
import { BoardOverlay } from "../../board/viewport/viewport.tsx";
import { findGame } from "../../games/registry.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { focusPageStart } from "../../ui/input/focus.ts";
import { announce } from "../../ui/page/announcer.ts";
import { Lazy } from "../../ui/page/lazy.tsx";
import { NotFoundPage } from "../../ui/page/notice.tsx";
import { LogPanel } from "../log/log-panel.tsx";
import { narrate } from "../log/narration.ts";
import { WithRulesDrawer } from "../rulebook/rules-drawer.tsx";
import "../../board/page.css";
import "./learn-page.css";
import type { Lesson } from "../../board/lesson.ts";
import { Button } from "../../ui/forms/button.tsx";
import { Coach, Finale } from "./coach.tsx";
import { Marks } from "./marks.tsx";
import { LessonSession } from "./session.ts";

export function LearnPage() {
  const entry = findGame(useRoute().params.game);
  return entry ? <LessonPage key={entry.id} entry={entry} /> : <NotFoundPage />;
}

function LessonPage({ entry }: { readonly entry: GameEntry }) {
  const load = useCallback(() => Promise.all([entry.view(), entry.lesson()]), [entry]);
  const title = `Learn ${entry.title}`;
  return (
    <WithRulesDrawer entry={entry}>
      {(openRules) => (
        <div class="board-page">
          <BoardHeader title={title}>
            <h1 class="lesson-title soft">{title}</h1>
            <Button quiet onClick={openRules}>
              <Icon svg={book} /> Rules
            </Button>
          </BoardHeader>
          <Lazy load={load}>
            {([gameView, lesson]) => <GuidedMatch entry={entry} gameView={gameView} lesson={lesson} />}
          </Lazy>
        </div>
      )}
    </WithRulesDrawer>
  );
}

interface GuidedMatchProps {
  readonly entry: GameEntry;
  readonly gameView: GameView;
  readonly lesson: Lesson;
}

function GuidedMatch({ entry, gameView: { game, Board }, lesson }: GuidedMatchProps) {
  const session = useMemo(() => new LessonSession(game, lesson), [game, lesson]);
  useLayoutEffect(() => narrate(game, session, announce), [game, session]);
  useEffect(focusPageStart, []);
  const step = session.step.value;
  return (
    <main class="lesson">
      {step ? <Coach session={session} step={step} /> : <Finale entry={entry} parting={lesson.parting} />}
      <div class="playing">
        <BoardOverlay.Provider
          value={(camera, pointer) => <Marks session={session} camera={camera} pointer={pointer} />}
        >
          <Board session={session}>
            <LogPanel game={game} log={session.log} table={session.table} />
          </Board>
        </BoardOverlay.Provider>
      </div>
    </main>
  );
}
