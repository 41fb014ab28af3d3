import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express, { type Request, type RequestHandler } from "express";
import { Refused } from "../../shared/engine/refusal.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { cleanPath } from "../../shared/protocol/paths.ts";
import { previewTags } from "../features/lobby/preview.ts";
import { logError } from "../platform/log.ts";
import type { Services } from "../services.ts";
import { addressOf } from "./address.ts";

export type Pages = (services: Services) => RequestHandler;

/** Serves the built client. It has its own router, so every path that is not a file gets its one page. */
export function builtPages(folder: string): Pages {
  // An asset's name holds a hash of its content, so it can be kept for good.
  const assets = express.static(join(folder, "assets"), { immutable: true, maxAge: "1y" });
  return (services) =>
    express
      .Router()
      .use("/assets", assets, (_request, _response, next) => next("router"))
      .use(express.static(folder))
      // Not a route parameter, as the punctuation after a code may hold slashes or broken escapes.
      .get(/^\/t\//, tablePage(services, join(folder, "index.html")))
      .get("/{*path}", (_, response) => response.sendFile("index.html", { root: folder }));
}

/** Chat apps run no script, so what they show of a table has to be in the page as it is sent. */
function tablePage(services: Services, file: string): RequestHandler {
  return async (request, response, next) => {
    const code = parseCode(cleanPath(request.path));
    if (!code) return next();
    // The page is still wanted while the store is down or a limit is reached: it says why, and waits.
    const tags = await tagsFor(services, code, request).catch((error) => {
      if (!(error instanceof Refused)) logError(error, code);
    });
    const page = await readFile(file, "utf8");
    response
      .set({ "Cache-Control": "no-cache", "X-Robots-Tag": "noindex" })
      .send(page.replace("</head>", (end) => (tags ?? "") + end));
  };
}

/** The tags say whether a table exists, so a page counts as a guess. */
async function tagsFor(services: Services, code: string, request: Request): Promise<string> {
  const { limits, config } = services;
  const address = addressOf(request);
  limits.spend("requests", address);
  const origin = config.publicOrigin ?? `${request.protocol}://${request.host}`;
  const tags = await previewTags(services, code, origin);
  limits.guess(address, tags !== "");
  return tags;
}
