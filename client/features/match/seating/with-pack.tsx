import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { playing } from "../../../../shared/engine/game.ts";
import type { GameView } from "../../../board/game-view.ts";
import { fetchTablePack } from "../../../net/packs.ts";
import { Lazy } from "../../../ui/page/lazy.tsx";
import { useMatch } from "../context.ts";

interface WithPackProps {
  readonly gameView: GameView;
  readonly children: (gameView: GameView) => ComponentChildren;
}

/** Gives the view with the game as this table plays it. Only seating needs the pack: a board has the match's content. */
export function WithPack({ gameView, children }: WithPackProps) {
  const { code, pack } = useMatch().view;
  const load = useCallback(
    async () => ({ ...gameView, game: playing(gameView.game, await fetchTablePack(code)) }),
    [gameView, code],
  );
  return pack ? <Lazy load={load}>{children}</Lazy> : children(gameView);
}
