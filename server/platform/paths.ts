import { fileURLToPath } from "node:url";

/* Paths are relative to `server/platform/` in the source, and to `dist/server/` in the package. */

const isSource = import.meta.url.endsWith(".ts");
const at = (path: string) => new URL(path, import.meta.url).href;

export const CLIENT_FOLDER = fileURLToPath(at(isSource ? "../../dist/client" : "../client"));

function thread(source: string, built: string) {
  return isSource
    ? { filename: at(source), execArgv: ["--import", at("../../scripts/read-typescript.mjs")] }
    : { filename: at(built), execArgv: [] };
}

export const BOT_THREAD = thread("../features/bots/worker.ts", "worker.mjs");
export const PACK_THREAD = thread("../features/packs/reader-thread.ts", "reader-thread.mjs");
