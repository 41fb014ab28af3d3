import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { PACKS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { pathsIn, readText } from "../../../support/platform.ts";

const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));

/** The packs, the campaign's data, what converts older matches into them, the lesson, the editor's starter pack, and the looks, some of which share a card's word. */
const MAY_NAME =
  /horror\/(packs\/|campaign\/night\/|upgrade|lesson|editor\/origins\/starter|content\/looks|art\/figures\/weapons)|\/migrations\//;

const IDS = Object.values(PACKS).flatMap(({ monsters, items }) => Object.keys({ ...monsters, ...items }));

test("no rule, bot, page or piece of art names a monster or an item", () => {
  const naming = new RegExp(
    `["'\`](${IDS.join("|")})(-\\d+)?["'\`]|\\b(monsters|items)\\.(${IDS.join("|")})\\b`,
  );
  const files = ["shared", "server", "sdk", "client"]
    .flatMap((top) => pathsIn(ROOT + top).map((path) => `${top}/${path}`))
    .filter((file) => /\.tsx?$/.test(file) && !MAY_NAME.test(file));
  const lines = files.flatMap((file) =>
    readText(ROOT + file)
      .split("\n")
      .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line) && naming.test(line))
      .map((line) => `${file}: ${line.trim()}`),
  );
  expect(files.length).toBeGreaterThan(100);
  expect(lines).toEqual([]);
});
