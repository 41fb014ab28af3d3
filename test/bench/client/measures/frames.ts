import { horror } from "../../../../shared/games/horror/game.ts";
import { monstersOf, standingOf } from "../../../../shared/games/horror/state/models.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { sum } from "../../../../shared/util/collections.ts";
import { countFramesDrawn, setHidden } from "../../../browser/frames.ts";
import { signIn } from "../../../browser/sign-in.ts";
import { botMatch } from "../../../support/bot-match.ts";
import { Visitor } from "../../../support/visitors.ts";
import { CROWDED_MATCH, crowded, walksFrom } from "../crowded.ts";

/** Small, as Chromium may be drawing in software and would manage few frames. Script time is the same. */
const WINDOW = { viewport: { width: 390, height: 600 } };
const SETTLE_MS = 3_000;
/** Longer than any pause between two twitches. */
const IDLE_MS = 10_000;
const RUNS = 3;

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

async function stage(server) {
  const matches = [];
  while (matches.length < RUNS) {
    const match = await botMatch(server, "horror", CROWDED_MATCH);
    matches.push({ ...match, table: (await match.read()).table });
  }
  return matches;
}

/** One round, watched from a second device of the same player. */
async function round(site, server, { code, path, players: [player], table }) {
  const otherDevice = await Visitor.join(server.origin, code, player);
  const { page } = await site.newPage(server, WINDOW);
  await signIn(page, player);
  await page.addInitScript(timeFrames);
  await page.addInitScript(countFramesDrawn);
  await page.goto(path);
  await page.locator(".viewport-canvas canvas").waitFor();
  await page.waitForTimeout(SETTLE_MS);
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

  async function drawnIn(work) {
    const before = await page.evaluate("framesDrawn");
    await work();
    await page.waitForTimeout(IDLE_MS);
    return (await page.evaluate("framesDrawn")) - before;
  }
  async function watch(intent) {
    const before = await page.evaluate("frameTimes.size");
    await otherDevice.play(intent);
    const isPlayed = (before) => window.frameTimes.size > before && !document.querySelector(".skip");
    await page.waitForFunction(isPlayed, before, { polling: 100 });
  }
  async function endRound(play) {
    const { round } = otherDevice.table;
    while (otherDevice.table.round === round && !horror.result(otherDevice.table))
      await play(horror.timeout(otherDevice.table));
  }

  const idle = await drawnIn(() => {});
  const walking = await spentOn(async () => {
    for (const walk of walksFrom(table)) await watch(walk);
  });
  const horde = await spentOn(() => endRound(watch));
  const dragged = await spentOn(async () => {
    await page.mouse.move(100, 250);
    await page.mouse.down();
    await page.mouse.move(300, 300, { steps: 40 });
    await page.mouse.up();
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.waitForTimeout(SETTLE_MS);
  const reduced = await drawnIn(() => {});
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.evaluate(setHidden, true);
  const hidden = await drawnIn(() => endRound((intent) => otherDevice.play(intent)));
  await page.context().close();
  await otherDevice.leave();
  return { idle, reduced, hidden, walking, horde, dragged };
}

function perFrame(spells) {
  const frames = spells.flatMap((spell) => spell.frames).sort((a, b) => a - b);
  const at = (share) => frames[Math.floor(share * (frames.length - 1))].toFixed(1);
  const all = (sum(spells.map(({ ms }) => ms)) / frames.length).toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms of ${frames.length} frames; all script ${all} ms a frame`;
}

/** The frames that a crowded board draws at rest, and the script that it runs for each while things move. */
export default async function frames(site) {
  const games = GAMES.map((game) => (game === horror ? crowded : game));
  const server = await site.serve({ games, seed: "bench", stage });
  const runs = [];
  for (const match of server.staged) runs.push(await round(site, server, match));
  await server.kill();
  const [{ table }] = server.staged;
  const each = (name) => runs.map((run) => run[name]);
  const [monsters, torches] = [monstersOf(table).length, standingOf(table).length];
  return [
    `Frames drawn in ${IDLE_MS / 1000} s:`,
    `  idle, with Shapes that twitch: ${each("idle").join(", ")}`,
    `  idle, with reduced motion: ${each("reduced").join(", ")}`,
    `  hidden, while a round is played: ${each("hidden").join(", ")}`,
    `Script time a frame, with ${monsters} monsters and ${torches} torches on ${table.tiles.length} tiles:`,
    `  survivors walking: ${perFrame(each("walking"))}`,
    `  the Horde's turn: ${perFrame(each("horde"))}`,
    `  dragging the board: ${perFrame(each("dragged"))}`,
  ];
}
