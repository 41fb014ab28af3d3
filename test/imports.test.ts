import { existsSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { pathsIn, readText } from "./support/platform.ts";

/** For each folder, its parts from lowest to highest. A part may import only from those before it. */
const LAYERS = {
  shared: ["util", "engine", "protocol", "games"],
  server: ["platform", "store", "match", "services.ts", "http", "rooms", "cluster", "features", "ops"],
  client: ["platform", "net", "ui", "board", "games", "features", "pages"],
};

/** What each top folder may import from. */
const ALLOWED = { shared: [], sdk: ["shared"], client: ["sdk", "shared"], server: ["shared"] };

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Every import between source files, type-only and dynamic ones too, as the two sibling paths where they part. */
const IMPORTS = Object.keys(ALLOWED)
  .flatMap((top) => pathsIn(ROOT + top).map((path) => `${top}/${path}`))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readText(ROOT + file).matchAll(/(?:from |import ?\(?)"(\.[^"]+\.tsx?)"/g)].map(([, specifier]) => {
      const target = posix.join(posix.dirname(file), specifier);
      const [a, b] = [file.split("/"), target.split("/")];
      const depth = a.findIndex((part, index) => part !== b[index]);
      const folder = a.slice(0, depth).join("/") || ".";
      return { folder, from: a[depth], to: b[depth], text: `${file} imports ${target}` };
    }),
  );

const importsIn = (folder) => IMPORTS.filter((each) => each.folder === folder);
const texts = (imports) => imports.map(({ text }) => text);

function reaches(imports, start, goal) {
  const seen = new Set([start]);
  for (const part of seen) for (const { from, to } of imports) if (from === part) seen.add(to);
  return seen.has(goal);
}

test("imports run client -> sdk -> shared <- server", () => {
  expect(importsIn(".")).not.toEqual([]);
  expect(texts(importsIn(".").filter(({ from, to }) => !ALLOWED[from].includes(to)))).toEqual([]);
});

test.each(Object.entries(LAYERS))("no layer of %s imports a higher one", (folder, layers) => {
  const imports = importsIn(folder).filter(({ from }) => layers.includes(from));
  expect(texts(imports.filter(({ from, to }) => layers.indexOf(to) > layers.indexOf(from)))).toEqual([]);
  expect(layers.filter((layer) => !existsSync(`${ROOT}${folder}/${layer}`))).toEqual([]);
});

test.each([...new Set(IMPORTS.map(({ folder }) => folder))])("the parts of %s form no cycle", (folder) => {
  const imports = importsIn(folder);
  expect(texts(imports.filter(({ from, to }) => reaches(imports, to, from)))).toEqual([]);
});
