import escapeHtml from "escape-html";
import { matchPath } from "../../../shared/protocol/codes.ts";
import type { MatchStatus } from "../../../shared/protocol/match.ts";
import type { Preview } from "../../http/pages.ts";
import { addressOf } from "../../http/request.ts";
import type { Services } from "../../services.ts";
import { previewOf } from "./store.ts";

export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** Chat apps show no SVG, so each game's cover is also kept as a picture at this path. */
export function previewPath(game: string): string {
  return `/previews/${game}.jpg`;
}

const DESCRIPTIONS: Record<MatchStatus, string> = {
  seating: "Take a seat. It plays in your browser, with no account and nothing to install.",
  playing: "The match is under way.",
  over: "The match is over.",
};

/** The tags reveal whether a match exists, so each page counts as a guess at a code. */
export function linkPreview(services: Services): Preview {
  const { limits, config } = services;
  return async (code, request) => {
    const address = addressOf(request);
    await limits.consume("requests", address);
    const origin = config.publicOrigin ?? `${request.protocol}://${request.host}`;
    const preview = await describe(services, code, origin);
    await limits.guess(address, preview !== undefined);
    return preview;
  };
}

async function describe({ store, games }: Services, code: string, origin: string) {
  const match = await previewOf(store.db, code);
  const game = games.find(({ id }) => id === match?.game);
  if (!match || !game) return undefined;

  // The name comes last, so that right-to-left text in it cannot reorder the rest.
  const properties = {
    type: "website",
    site_name: "Holdout",
    title: match.host ? `${game.title}, hosted by ${match.host}` : game.title,
    description: DESCRIPTIONS[match.status],
    url: origin + matchPath(code),
    image: origin + previewPath(game.id),
    "image:width": String(PREVIEW_SIZE.width),
    "image:height": String(PREVIEW_SIZE.height),
    "image:alt": `The cover of ${game.title}`,
  };
  const tags = [
    ...Object.entries(properties).map(
      ([key, text]) => `<meta property="og:${key}" content="${escapeHtml(text)}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
  ];
  return { game: game.id, tags: tags.join("\n") };
}
