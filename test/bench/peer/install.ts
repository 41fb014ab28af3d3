import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const changed = (path) => statSync(here(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installs boardgame.io in this folder, unless it is there. Gives the path from which to require it. */
export function installPeer() {
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
    console.error("Installing boardgame.io...");
    const { status } = spawnSync("npm ci --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error", {
      cwd: here("."),
      shell: true,
      stdio: ["ignore", process.stderr, process.stderr],
    });
    if (status !== 0)
      throw new Error("boardgame.io could not be installed. `--servers holdout,floor` does without");
  }
  return here("package.json");
}
