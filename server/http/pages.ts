import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express, { type Request, type RequestHandler } from "express";
import { Refused } from "../../shared/engine/refusal.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { cleanPath } from "../../shared/protocol/paths.ts";
import { logError } from "../platform/log.ts";

/** The HTML tags to add to the head of a match's page. */
export type Preview = (code: string, request: Request) => Promise<string>;

export type Pages = (preview: Preview) => RequestHandler;

/** Serves the built client. It has its own router, so every path that is not a file gets its one page. */
export function builtPages(folder: string): Pages {
  // An asset's name holds a hash of its content, so it can be kept for good.
  const assets = express.static(join(folder, "assets"), { immutable: true, maxAge: "1y" });
  return (preview) =>
    express
      .Router()
      .use("/assets", assets, (_request, _response, next) => next("router"))
      .use(express.static(folder))
      // Not a route parameter, as the punctuation after a code may hold slashes or broken escapes.
      .get(/^\/t\//, matchPage(preview, join(folder, "index.html")))
      .get("/{*path}", (_, response) => response.sendFile("index.html", { root: folder }));
}

/** Chat apps run no script, so what they show of a match has to be in the page as it is sent. */
function matchPage(preview: Preview, file: string): RequestHandler {
  return async (request, response, next) => {
    const code = parseCode(cleanPath(request.path));
    if (!code) return next();
    // If the store is down or a limit is reached, send the page anyway: it shows why, and retries.
    const tags = await preview(code, request).catch((error) => {
      if (!(error instanceof Refused)) logError(error, code);
    });
    const page = await readFile(file, "utf8");
    response
      .set({ "Cache-Control": "no-cache", "X-Robots-Tag": "noindex" })
      .send(page.replace("</head>", (end) => (tags ?? "") + end));
  };
}
