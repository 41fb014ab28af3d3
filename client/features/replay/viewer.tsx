import links from "~icons/game-icons/linked-rings";
import "../../board/page.css";
import "./replay.css";
import { useCallback, useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { differencesIn } from "../../../shared/engine/house-rules.ts";
import { checkDice, type Verdict } from "../../../shared/engine/replay/check.ts";
import type { ParsedReplay } from "../../../shared/engine/replay/parse.ts";
import { formatCode, matchPath } from "../../../shared/protocol/codes.ts";
import { must } from "../../../shared/util/collections.ts";
import { formatList } from "../../../shared/util/text.ts";
import type { GameView } from "../../board/game-view.ts";
import { BoardHeader } from "../../board/header/board-header.tsx";
import { findGame } from "../../games/registry.ts";
import { CardDialog } from "../../ui/dialogs/dialog.tsx";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { useListener } from "../../ui/hooks.ts";
import { Lazy } from "../../ui/page/lazy.tsx";
import { Notice } from "../../ui/page/notice.tsx";
import { LogPanel } from "../log/log-panel.tsx";
import { RulesButton } from "../rulebook/differences.tsx";
import { WithRulesDrawer } from "../rulebook/rules-drawer.tsx";
import { DiceCheck, VERDICT_ICONS } from "./dice-check.tsx";
import { PlaybackBar } from "./playback-bar.tsx";
import { ReplayPlayer } from "./player.ts";
import { ShareDialog } from "./share.tsx";

const VERDICTS: Readonly<Record<Verdict["kind"], string>> = {
  fair: "Dice checked",
  failed: "Check failed",
  sealed: "Dice sealed",
};

interface ViewerProps extends ParsedReplay {
  /** Where a link asks to open. A file has no link. */
  readonly link?: { readonly moment: number };
}

/** For a replay that `playBack` has been through. */
export function Viewer({ game, replay, link }: ViewerProps) {
  const entry = must(findGame(game.id), `view of ${game.id}`);
  const player = useMemo(() => {
    const seats = replay.seats.map(({ name }) => ({ name, online: true }));
    return new ReplayPlayer(game, { ...replay, seats }, link?.moment);
  }, [game, replay, link?.moment]);
  useEffect(() => () => player.pause(), [player]);
  const verdict = useMemo(() => checkDice(game, replay), [game, replay]);

  const differences = useMemo(() => differencesIn(replay.content), [replay]);

  const pause = useCallback(() => player.pause(), [player]);
  const [dialog, setDialog] = useState<"share" | "dice">();
  const open = (which: typeof dialog) => {
    pause();
    setDialog(which);
  };
  const close = () => setDialog(undefined);

  return (
    <WithRulesDrawer entry={entry} differences={differences} onOpen={pause}>
      {(openRules) => (
        <div class="board-page">
          <BoardHeader title={`Replay of ${entry.title} ${formatCode(replay.code)}`}>
            <h1 class="replay-title soft">
              <span class="eyebrow">Replay</span>{" "}
              <span class="replay-players">
                {entry.title}: {formatList(replay.seats.map(({ name }) => name))}
              </span>
            </h1>
            {link && replay.seed === undefined && (
              <a class="button button-quiet" href={matchPath(replay.code)}>
                Table
              </a>
            )}
            {differences.length > 0 && <RulesButton differences={differences.length} onClick={openRules} />}
            <Button quiet class={`dice-verdict-${verdict.kind}`} onClick={() => open("dice")}>
              <Icon svg={VERDICT_ICONS[verdict.kind]} />{" "}
              <span class="replay-label">{VERDICTS[verdict.kind]}</span>
            </Button>
            <Button quiet onClick={() => open("share")}>
              <Icon svg={links} /> <span class="replay-label">Share</span>
            </Button>
          </BoardHeader>
          <main class="playing">
            <Lazy load={entry.view}>{(gameView) => <ReplayBoard gameView={gameView} player={player} />}</Lazy>
          </main>
          <PlaybackBar player={player} />
          {dialog === "share" && (
            <ShareDialog replay={replay} moment={link && player.moment.peek()} onClose={close} />
          )}
          {dialog === "dice" && (
            <CardDialog title="The dice" onClose={close}>
              <DiceCheck verdict={verdict} replay={replay} />
            </CardDialog>
          )}
        </div>
      )}
    </WithRulesDrawer>
  );
}

interface ReplayBoardProps {
  readonly gameView: GameView;
  readonly player: ReplayPlayer;
}

/** An edited file can follow every event and still hold something that a board cannot draw. */
function ReplayBoard({ gameView: { game, Board }, player }: ReplayBoardProps) {
  const [failed, setFailed] = useState(false);
  const [thrown] = useErrorBoundary();
  // The canvas is drawn outside Preact, so its errors reach only the window.
  useListener(window, "error", ({ error }) => error && setFailed(true));

  if (failed || thrown) {
    return (
      <Notice title="This replay cannot be drawn" retry>
        The board failed to show it. If it came from a file, that may have been edited.
      </Notice>
    );
  }
  return (
    <Board session={player}>
      <LogPanel game={game} log={player.log} table={player.table} />
    </Board>
  );
}
