import type { Scene } from "../support/scene.ts";
import { startMatch } from "../support/visitors.ts";
import { matchAt } from "./board.ts";
import type { Site } from "./harness.ts";
import { signIn } from "./sign-in.ts";

/** Matches that begin at a position which play would take long to reach. The server must be given `games`. */
export function stageOf(game, lineups, perform) {
  let next: Scene;
  const setUp = (play) => {
    for (const event of next.staging) play.emit(event);
  };
  return {
    games: [{ ...game, content: () => next.table.content, setUp }],
    /** Opens the scene in the browser of the first seat. */
    async open(site: Site, scene, settings?, device?) {
      next = scene;
      const { code, players } = await startMatch(site.server.origin, game.id, lineups, undefined, settings);
      await Promise.all(players.map((player) => player.leave()));
      const page = await site.newVisitor(device);
      await signIn(page, players[0].player);
      await page.goto(`/t/${code}`);
      const match = matchAt(site, code, game, perform);
      return {
        page,
        table: match.table,
        actions: () => site.server.store.matches.actions(code, 1),
        play: (intent) => match.play(page, 0, intent),
      };
    },
  };
}
