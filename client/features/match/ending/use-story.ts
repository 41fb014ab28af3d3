import { useCallback } from "preact/hooks";
import { withoutUndone } from "../../../../shared/engine/history.ts";
import { loadCanvasFont } from "../../../board/canvas/draw.ts";
import type { GameView } from "../../../board/game-view.ts";
import { useFullLog } from "../../../board/hud/full-log.ts";
import { useSettled } from "../../../ui/hooks.ts";
import { useMatch } from "../context.ts";
import type { PacedMatch } from "../paced-match.ts";

/**
 * Fetches the whole log of a finished match and the code that tells its story, and gives the story with the
 * components that show it. Undefined until then, and for a match that was aborted.
 */
export function useStory({ game, storyteller }: GameView, match: PacedMatch) {
  const { session, view } = useMatch();
  const table = match.table.value;
  const result = game.result(table);
  const hasStory = result !== undefined && !result.aborted;
  const isWhole = useFullLog(match.log, hasStory) && match.log.actions.value.at(-1)?.version === view.version;
  const players = view.seats.map(({ name }) => name);

  const tell = useCallback(async () => {
    if (!hasStory) return undefined;
    const [storyOf, components] = await Promise.all([
      storyteller(),
      import("./story/index.ts"),
      loadCanvasFont(),
    ]);
    if (!isWhole) return undefined;
    const events = withoutUndone(match.log.actions.peek()).flatMap(({ events, version }) =>
      events.map((event) => ({ ...event, version })),
    );
    return { ...components, story: await storyOf({ table, events, players }) };
  }, [match, hasStory, hasStory && isWhole, JSON.stringify(players)]);

  const settled = useSettled(tell);
  return {
    told: settled?.status === "fulfilled" ? settled.value : undefined,
    hasFailed: settled?.status === "rejected" || (!isWhole && session.log.hasFailed.value),
  };
}
