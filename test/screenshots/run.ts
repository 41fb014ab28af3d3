import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { READY_MADE } from "../../shared/games/hive/content/ready-made.ts";
import { isLit } from "../../shared/games/horror/rules/board/light.ts";
import { apOf } from "../../shared/games/horror/state/ap.ts";
import { monsterProfile, monstersOf } from "../../shared/games/horror/state/models.ts";
import { drawnBoard } from "../browser/board.ts";
import { withSite } from "../browser/launch.ts";
import { signIn } from "../browser/sign-in.ts";
import { botMatch } from "../support/bot-match.ts";
import { Visitor } from "../support/visitors.ts";

const FOLDER = new URL("../../docs/pictures/", import.meta.url);
const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Each is a real match, played by the bots up to a moment that shows the game. */
const PICTURES = {
  horror: {
    lineups: [["mara"], ["sasha"], ["ines"], ["teo"]],
    options: { scenario: "nightfall", difficulty: "hard" },
    moment: (table) =>
      apOf(table, "mara") >= 4 &&
      table.thrown.length > 0 &&
      monstersOf(table).some(
        (monster) => monsterProfile(table, monster.kind).stalks && isLit(table, monster),
      ),
  },
  hive: {
    lineups: READY_MADE.slice(0, 3).map(({ gang }) => gang),
    options: { teams: 3, monster: 10, relics: true },
    moment: (table) => table.day >= 2 && table.turn === 0,
  },
};

mkdirSync(FOLDER, { recursive: true });
await withSite({ seed: "pictures" }, async ({ server, newPage }) => {
  for (const [game, { moment, ...setUp }] of Object.entries(PICTURES)) {
    const match = await botMatch(server, game, setUp);
    await match.playUntil(moment);
    // So that nobody is shown as offline, or told what they have missed.
    for (const player of match.players) await (await Visitor.join(server.origin, match.code, player)).leave();
    for (const player of match.players.slice(1)) await Visitor.join(server.origin, match.code, player);
    const page = await newPage(DESKTOP);
    await signIn(page, match.players[0]);
    await page.goto(match.path);
    await drawnBoard(page);
    await page.screenshot({ path: fileURLToPath(new URL(`${game}.jpg`, FOLDER)), quality: 85 });
    await page.context().close();
    console.log(`docs/pictures/${game}.jpg`);
  }
});
