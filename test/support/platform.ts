import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";

/** Windows has no file modes, and ends a process at once on any signal. */
export const IS_POSIX = process.platform !== "win32";

/** With LF line ends, whatever the checkout has. */
export function readText(path) {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
}

export function withSlashes(path) {
  return path.replaceAll(sep, "/");
}

/** Everything under a folder, as relative paths with forward slashes. */
export function pathsIn(folder) {
  return readdirSync(folder, { recursive: true }).map(withSlashes);
}
