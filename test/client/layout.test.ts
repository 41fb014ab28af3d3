import { readFileSync } from "node:fs";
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
