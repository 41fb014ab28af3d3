import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { SCENARIOS } from "../../shared/games/horror/content/scenarios.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { monstersOf } from "../../shared/games/horror/state/models.ts";
import { GAMES } from "../../shared/games/registry.ts";
import { sum } from "../../shared/util/collections.ts";
import { withSite } from "../browser/launch.ts";
import { signIn } from "../browser/sign-in.ts";
import { botMatch } from "../support/bot-match.ts";

/** Small, as Chromium may be drawing in software and would manage few frames. Script time is the same. */
const WINDOW = { viewport: { width: 390, height: 600 } };
const IDLE_MS = 3_000;
const RUNS = 5;

/** Hold Out on 12 tiles, where 40 Zombies come in after the first round. */
const crowded = {
  ...horror,
  content(options) {
    const { holdOut } = SCENARIOS;
    const wing = [-1, 0, 1].map((x) => ({ card: "crossing", cell: { x, y: 2 }, turns: 0 }));
    return {
      ...horror.content(options),
      scenario: { ...holdOut, layout: [...holdOut.layout, ...wing] },
      reinforcements: [{ fromRound: 1, zombies: { 4: 40 } }],
    };
  },
};

/** Notes each frame that the page asks for, with the milliseconds that its callbacks take. */
function timeFrames() {
  const request = window.requestAnimationFrame;
  window.frameTimes = new Map();
  window.requestAnimationFrame = (callback) =>
    request((frame) => {
      const start = performance.now();
      callback(frame);
      window.frameTimes.set(frame, (window.frameTimes.get(frame) ?? 0) + performance.now() - start);
    });
}

async function scriptsOf(page, path, isReady) {
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.body()));
  await page.goto(path);
  await page.locator(isReady).first().waitFor();
  await page.waitForTimeout(IDLE_MS);
  const scripts = await Promise.all(bodies);
  return {
    kilobytes: scripts.reduce((total, script) => total + gzipSync(script).length, 0) / 1000,
    hasPhaser: scripts.some((script) => script.includes("WebGLRenderer")),
  };
}

/** One Horde's turn, from its arrival to the board's rest. */
async function hordeTurn({ server, newPage }) {
  const lineups = [["mara", "ines", "teo", "juno"]];
  const match = await botMatch(server, "horror", { lineups, options: { scenario: "holdOut" } });
  for (let turn = 0; turn < 7; turn++) await match.endTurn();
  const { table } = await match.read();

  const page = await newPage(WINDOW);
  await signIn(page, match.players[0]);
  await page.addInitScript(timeFrames);
  const board = await scriptsOf(page, match.path, "canvas");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function scriptMs() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ScriptDuration").value;
  }
  async function spentOn(work) {
    await page.evaluate("frameTimes.clear()");
    const before = await scriptMs();
    await work();
    return { ms: (await scriptMs()) - before, frames: await page.evaluate("[...frameTimes.values()]") };
  }

  const idle = await spentOn(() => page.waitForTimeout(IDLE_MS));
  const busy = await spentOn(async () => {
    await match.endTurn();
    const isPlayed = () => window.frameTimes.size > 0 && !document.querySelector(".skip");
    await page.waitForFunction(isPlayed, undefined, { polling: 100 });
  });
  const dragged = await spentOn(async () => {
    await page.mouse.move(100, 250);
    await page.mouse.down();
    await page.mouse.move(300, 300, { steps: 40 });
    await page.mouse.up();
  });
  await page.context().close();
  return { board, idle, busy, dragged, monsters: monstersOf(table).length, tiles: table.tiles.length };
}

function perFrame(spells) {
  const frames = spells.flatMap((spell) => spell.frames).sort((a, b) => a - b);
  const at = (share) => frames[Math.floor(share * (frames.length - 1))].toFixed(1);
  const all = (sum(spells.map(({ ms }) => ms)) / frames.length).toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms of ${frames.length} frames; all script ${all} ms a frame`;
}

const games = GAMES.map((game) => (game === horror ? crowded : game));
await withSite({ games, seed: "bench" }, async (site) => {
  const home = await scriptsOf(await site.newPage(WINDOW), "/", "h1");
  const runs = [];
  while (runs.length < RUNS) runs.push(await hordeTurn(site));
  const [{ board, monsters, tiles }] = runs;
  const sizeOf = ({ kilobytes, hasPhaser }) =>
    `${kilobytes.toFixed(1)} kB, ${hasPhaser ? "with" : "without"} Phaser`;
  console.log(`${cpus().length} x ${cpus()[0].model}
Gzipped script on the home page: ${sizeOf(home)}
Gzipped script on a board: ${sizeOf(board)}
Frames of an idle board in ${IDLE_MS / 1000} s: ${runs.map(({ idle }) => idle.frames.length).join(", ")}
Script time a frame, with ${monsters} monsters on ${tiles} tiles:
  the Horde's turn: ${perFrame(runs.map(({ busy }) => busy))}
  dragging the board: ${perFrame(runs.map(({ dragged }) => dragged))}`);
});
