import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Argument, program } from "commander";
import { drawnBoard } from "../browser/board.ts";
import { withSite } from "../browser/launch.ts";
import { signIn } from "../browser/sign-in.ts";
import { botMatch } from "../support/bot-match.ts";
import { Visitor } from "../support/visitors.ts";
import { SCENES } from "./scenes.ts";

const TOUCH = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const SIZES = {
  desktop: { viewport: { width: 1440, height: 900 } },
  laptop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 844 }, ...TOUCH },
  small: { viewport: { width: 375, height: 553 }, ...TOUCH },
};
const README_FOLDER = join(import.meta.dirname, "../../docs/pictures");

program
  .description("Redraws the README's pictures, or with --into takes PNGs of any scenes to look over.")
  .addArgument(new Argument("[scenes...]").choices(Object.keys(SCENES)).default(["horror", "hive"]))
  .option("--into <folder>")
  .option("--size <names>", Object.keys(SIZES).join(","), "desktop")
  .parse();
const { into, size } = program.opts();
const [names] = program.processedArgs;

const fileOf = (name, sizeName) =>
  into ? join(into, `${name}-${sizeName}.png`) : join(README_FOLDER, `${name}.jpg`);

async function stage(server, { game, moment, ...setUp }) {
  const match = await botMatch(server, game, setUp);
  await match.playUntil(moment);
  // So that nobody is shown as offline, or told what they have missed.
  for (const player of match.players) await (await Visitor.join(server.origin, match.code, player)).leave();
  for (const player of match.players.slice(1)) await Visitor.join(server.origin, match.code, player);
  return match;
}

mkdirSync(into ?? README_FOLDER, { recursive: true });
await withSite({ seed: "pictures" }, async ({ server, newPage }) => {
  for (const name of names) {
    const match = await stage(server, SCENES[name]);
    for (const sizeName of size.split(",")) {
      const page = await newPage(SIZES[sizeName]);
      await signIn(page, match.players[0]);
      await page.goto(match.path);
      await drawnBoard(page);
      await page.waitForLoadState("networkidle");
      await page.getByText("Drawing the map").waitFor({ state: "hidden" });
      const path = fileOf(name, sizeName);
      await page.screenshot({ path, animations: "disabled", quality: into ? undefined : 85 });
      await page.context().close();
      console.log(path);
    }
  }
});
