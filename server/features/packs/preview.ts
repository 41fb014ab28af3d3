import { packPath } from "../../../shared/protocol/packs.ts";
import { type Preview, previewTags } from "../../http/previews.ts";
import { addressOf } from "../../http/request.ts";
import { requireById } from "../../platform/errors.ts";
import type { Services } from "../../services.ts";
import { requirePublished, summaryOf } from "./versions.ts";

/** Unicode's isolates, so that right-to-left text cannot reorder the words around it. */
const isolated = (text: string) => `\u2068${text}\u2069`;

export function packPreview({ limits, store, games, config }: Services): Preview {
  return async (id, request) => {
    await limits.consume("requests", addressOf(request));
    const { name, author, goal, game: gameId } = summaryOf(await requirePublished(store.db, id));
    const game = requireById("game", games, gameId);
    const tags = previewTags(config, request, {
      game,
      title: `${isolated(name)}, a pack for ${game.title} by ${isolated(author.name)}`,
      description: goal,
      path: packPath(id),
    });
    return { tags };
  };
}
