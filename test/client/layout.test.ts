import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/registry.ts";
import { pathsIn } from "../support/platform.ts";

const CLIENT = fileURLToPath(new URL("../../client/", import.meta.url));
const SOURCES = pathsIn(CLIENT).filter((path) => /\.tsx?$/.test(path));

/** The source files outside a folder whose text matches. */
function outside(folder: string, pattern: RegExp): string[] {
  return SOURCES.filter(
    (path) => !path.startsWith(`${folder}/`) && pattern.test(readFileSync(CLIENT + path, "utf8")),
  );
}

test.each(GAMES.map(({ id }) => id))("outside its folder, only the registry knows of %s", (id) => {
  expect(outside(`games/${id}`, new RegExp(`["/]${id}["/]`))).toEqual(["games/registry.ts"]);
});

test("only net/ talks to the server", () => {
  const talk = /(?<![.#\w])(fetch|call|EventSource|WebSocket)(<.*>)?\(|"@colyseus\/|\/sdk\//;
  expect(outside("net", talk)).toEqual([]);
});

test("the home page statically imports no rules, no board and no Phaser", () => {
  const reached = new Set(["main.tsx"]);
  for (const path of reached) {
    const source = readFileSync(CLIENT + path, "utf8");
    for (const [, target] of source.matchAll(/^import (?!type )[^;]*?"(\.[^"]+\.tsx?)";/gm))
      reached.add(posix.join(posix.dirname(path), target));
  }
  const ofGames = [...reached].filter((path) => /(^|\/)(games|board)\//.test(path));
  expect(ofGames).toContain("games/registry.ts");
  expect(ofGames.filter((path) => !/(^games\/registry|\/entry|\/queues)\.ts$/.test(path))).toEqual([]);
});
