import { join } from "node:path";
import express, { type RequestHandler } from "express";

/** Serves the built client. It has its own router, so every path that is not a file gets its one page. */
export function builtPages(folder: string): RequestHandler {
  // An asset's name holds a hash of its content, so it can be kept for good.
  const assets = express.static(join(folder, "assets"), { immutable: true, maxAge: "1y" });
  return express
    .Router()
    .use("/assets", assets, (_request, _response, next) => next("router"))
    .use(express.static(folder))
    .get("/{*path}", (_, response) => response.sendFile("index.html", { root: folder }));
}
