import { existsSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { pathsIn, readText } from "./support/platform.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...pathsIn(`${ROOT}docs`).map((path) => `docs/${path}`),
].filter((path) => path.endsWith(".md"));
const FILES = ["client", "deploy", "docs", "scripts", "sdk", "server", "shared", "test"].flatMap((top) =>
  pathsIn(ROOT + top).map((path) => `/${top}/${path}`),
);

const found = (page, pattern) => [...readText(ROOT + page).matchAll(pattern)].map(([, text]) => text);

/** The ids that GitHub gives a page's headings. */
function anchorsOf(page) {
  return found(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe.each(PAGES)("%s", (page) => {
  test("links only to pages and headings that exist", () => {
    const broken = found(page, /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
      const [path, anchor] = link.split("#");
      const target = path ? posix.join(posix.dirname(page), path) : page;
      return !existsSync(ROOT + target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test("names only source files that exist", () => {
    const named = found(page, /`([\w./-]+\.tsx?)`/g).filter((path) => !/\b(ID|NAME)\b/.test(path));
    expect(named.filter((path) => !FILES.some((file) => file.endsWith(`/${path}`)))).toEqual([]);
  });
});
