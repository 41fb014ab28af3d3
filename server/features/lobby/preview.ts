import { matchPath } from "../../../shared/protocol/codes.ts";
import type { MatchStatus } from "../../../shared/protocol/match.ts";
import { type Preview, previewTags } from "../../http/previews.ts";
import { addressOf } from "../../http/request.ts";
import type { Services } from "../../services.ts";
import { previewOf } from "./store.ts";

const DESCRIPTIONS: Record<MatchStatus, string> = {
  seating: "Take a seat. It plays in your browser, with no account and nothing to install.",
  playing: "The match is under way.",
  over: "The match is over.",
};

/** The tags reveal whether a match exists, so each page counts as a guess at a code. */
export function matchPreview({ limits, config, store, games }: Services): Preview {
  return async (code, request) => {
    const address = addressOf(request);
    await limits.consume("requests", address);
    const match = await previewOf(store.db, code);
    const game = games.find(({ id }) => id === match?.game);
    await limits.guess(address, game !== undefined);
    if (!match || !game) return undefined;

    const tags = previewTags(config, request, {
      game,
      // The name comes last, so that right-to-left text in it cannot reorder the rest.
      title: match.host ? `${game.title}, hosted by ${match.host}` : game.title,
      description: DESCRIPTIONS[match.status],
      path: matchPath(code),
    });
    return { game: game.id, tags };
  };
}
