import escapeHtml from "escape-html";
import type { Request } from "express";
import type { Game } from "../../shared/engine/game.ts";
import type { Config } from "../platform/config.ts";

/** The HTML tags to add to the head of a page, and the game whose files it will need. Undefined if the code leads nowhere. */
export type Preview = (
  code: string,
  request: Request,
) => Promise<{ tags: string; game?: string } | undefined>;

export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** Chat apps show no SVG, so each game's cover is also kept as a picture at this path. */
export function previewPath(game: string): string {
  return `/previews/${game}.jpg`;
}

interface Link {
  readonly game: Game;
  readonly title: string;
  readonly description: string;
  readonly path: string;
}

/** The Open Graph tags by which chat apps unfurl a link. */
export function previewTags(
  config: Config,
  request: Request,
  { game, title, description, path }: Link,
): string {
  const origin = config.publicOrigin ?? `${request.protocol}://${request.host}`;
  const properties = {
    type: "website",
    site_name: "Holdout",
    title,
    description,
    url: origin + path,
    image: origin + previewPath(game.id),
    "image:width": String(PREVIEW_SIZE.width),
    "image:height": String(PREVIEW_SIZE.height),
    "image:alt": `The cover of ${game.title}`,
  };
  return [
    ...Object.entries(properties).map(
      ([key, text]) => `<meta property="og:${key}" content="${escapeHtml(text)}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
  ].join("\n");
}
