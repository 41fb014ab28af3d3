import { fileURLToPath } from "node:url";

/* Paths are relative to `server/platform/` in the source, and to `dist/server/` in the package. */

const isSource = import.meta.url.endsWith(".ts");
const at = (path: string) => new URL(path, import.meta.url).href;

export const CLIENT_FOLDER = fileURLToPath(at(isSource ? "../../dist/client" : "../client"));

export const BOT_THREAD = isSource
  ? {
      filename: at("../features/bots/worker.ts"),
      execArgv: ["--import", at("../../scripts/read-typescript.mjs")],
    }
  : { filename: at("worker.mjs"), execArgv: [] };
