import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express, { type RequestHandler } from "express";
import expressStaticGzip from "express-static-gzip";
import { Refused } from "../../shared/engine/refusal.ts";
import { parseCampaignCode } from "../../shared/protocol/campaigns.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { parsePackId } from "../../shared/protocol/packs.ts";
import { cleanPath } from "../../shared/protocol/paths.ts";
import { logError } from "../platform/log.ts";
import type { Preview } from "./previews.ts";

export type Pages = (previews: Readonly<Record<"match" | "campaign" | "pack", Preview>>) => RequestHandler;

/** Serves the built client. It has its own router, so every path that is not a file gets its one page. */
export function builtPages(folder: string): Pages {
  return (previews) =>
    express
      .Router()
      .use("/assets", assets(join(folder, "assets")), (_request, _response, next) => next("router"))
      .use(express.static(folder))
      // Not a route parameter, as the punctuation after a code may hold slashes or broken escapes.
      .get(/^\/t\//, previewedPage(parseCode, previews.match, folder))
      .get(/^\/n\//, previewedPage(parseCampaignCode, previews.campaign, folder))
      .get(/^\/packs\//, previewedPage(parsePackId, previews.pack, folder))
      .get("/{*path}", (_, response) => response.sendFile("index.html", { root: folder }));
}

/** Sends the build's Brotli or gzip copy of a file to a browser that takes it. */
function assets(folder: string): RequestHandler {
  // An asset's name holds a hash of its content, so it can be kept for good.
  const serveStatic = { immutable: true, maxAge: "1y" };
  const serve = expressStaticGzip(folder, { enableBrotli: true, orderPreference: ["br"], serveStatic });
  return (request, response, next) =>
    serve(request, response, (error?: unknown) => {
      // It sets these before it knows that it will send the file, and they would mislabel a refusal.
      if (!response.headersSent)
        for (const header of ["Content-Encoding", "Content-Type"]) response.removeHeader(header);
      next(error);
    });
}

/**
 * Chat apps run no script, so what they show of a link has to be in the page as it is sent. A match's page also names
 * the files of its game, which a browser would otherwise learn of only after joining.
 */
function previewedPage(
  codeIn: (path: string) => string | undefined,
  preview: Preview,
  folder: string,
): RequestHandler {
  return async (request, response, next) => {
    const code = codeIn(cleanPath(request.path));
    if (!code) return next();
    // If the store is down or a limit is reached, send the page anyway: it shows why, and retries.
    const found = await preview(code, request).catch((error) => {
      if (!(error instanceof Refused)) logError(error, code);
    });
    const page = await readFile(join(folder, "index.html"), "utf8");
    const tags = (found?.tags ?? "") + (found?.game ? await preloadsOf(found.game, folder) : "");
    response
      .set({ "Cache-Control": "no-cache", "X-Robots-Tag": "noindex" })
      .send(page.replace("</head>", (end) => tags + end));
  };
}

/** They are only hints, so a page without them still works. */
function preloadsOf(game: string, folder: string): Promise<string> {
  return readFile(join(folder, "preloads", `${game}.html`), "utf8").catch(() => "");
}
