import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/registry.ts";
import { pathsIn } from "../support/platform.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const IDS = GAMES.map(({ id }) => id).join("|");
const IN_A_GAME = new RegExp(`^shared/games/(${IDS})/`);
const NAMES_A_GAME = new RegExp(`["/](${IDS})["/]`);

function sourcesIn(folder) {
  return pathsIn(ROOT + folder)
    .map((path) => `${folder}/${path}`)
    .filter((path) => path.endsWith(".ts"));
}

test("outside its own folders, a game is named only by the registries, its own commands and migrations", () => {
  const naming = ["sdk", "server", "shared"]
    .flatMap(sourcesIn)
    .filter((path) => !IN_A_GAME.test(path) && NAMES_A_GAME.test(readFileSync(ROOT + path, "utf8")));
  expect(naming.sort()).toEqual([
    "sdk/index.ts",
    "server/ops/commands/gang.ts",
    "server/ops/commands/pack.ts",
    "server/store/migrations/015-game-shapes.ts",
    "server/store/migrations/017-horror-packs.ts",
    "server/store/migrations/020-figures.ts",
    "shared/games/bots.ts",
    "shared/games/campaigns.ts",
    "shared/games/pack-formats.ts",
    "shared/games/queues.ts",
    "shared/games/registry.ts",
  ]);
});
