import { hive } from "../../../../shared/games/hive/game.ts";
import { signIn } from "../../../browser/sign-in.ts";
import { botMatch } from "../../../support/bot-match.ts";
import { median, repeat } from "../../statistics.ts";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const SLOW = { roundTripMs: 150, kilobitsPerSecond: 1600 };
const RUNS = 3;
const ACTIONS = 10;
/** Long enough for anything that the page fetches late to be counted. */
const SETTLE_MS = 1_500;

const MATCHES = {
  horror: {
    lineups: [
      ["mara", "ines"],
      ["teo", "juno"],
    ],
  },
  hive: {
    lineups: hive
      .readyMade()
      .slice(0, 2)
      .map(({ lineup }) => lineup),
    options: { teams: 2 },
  },
};

/** Resolves `firstBoard` with the time since navigation of the end of the first frame that draws a sprite. */
function timeFirstBoard() {
  window.firstBoard = new Promise((resolve) => {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      const { drawElements } = prototype;
      prototype.drawElements = function (...values) {
        prototype.drawElements = drawElements;
        setTimeout(() => resolve(performance.now()));
        return drawElements.apply(this, values);
      };
    }
  });
}

async function visit(site, server, path, { player, readyAt }) {
  const { page, link } = await site.newPage(server, PHONE, SLOW);
  if (player) await signIn(page, player);
  await page.addInitScript(timeFirstBoard);
  await page.goto(path, { waitUntil: "commit" });
  const ms = await readyAt(page);
  await page.waitForTimeout(SETTLE_MS);
  const bytes = link.bytesDown();
  await page.context().close();
  return { ms, bytes };
}

async function stage(server) {
  const matches = {};
  for (const [game, setup] of Object.entries(MATCHES)) {
    matches[game] = await botMatch(server, game, setup);
    await matches[game].playUntil((_, version) => version >= ACTIONS);
  }
  return matches;
}

async function row(title, measure) {
  const runs = await repeat(RUNS, measure);
  const kilobytes = median(runs.map(({ bytes }) => bytes / 1000)).toFixed(0);
  return `  ${title}: ${kilobytes} kB, in ${runs.map(({ ms }) => (ms / 1000).toFixed(2)).join(", ")} s`;
}

/** From a link to the home page, and to a seated player's board in a match under way. */
export default async function firstLoad(site) {
  const server = await site.serve({ seed: "bench", stage });
  const heading = (page) =>
    page
      .locator("h1")
      .first()
      .evaluate(() => performance.now());
  const board = (page) => page.evaluate("firstBoard");
  const lines = [
    "First load over plain HTTP, with an empty cache, at 1.6 Mbit/s and 150 ms:",
    await row("the home page", () => visit(site, server, "/", { readyAt: heading })),
  ];
  for (const [game, { path, players }] of Object.entries(server.staged)) {
    lines.push(
      await row(`a board of ${game}`, () =>
        visit(site, server, path, { player: players[0], readyAt: board }),
      ),
    );
  }
  await server.kill();
  return lines;
}
