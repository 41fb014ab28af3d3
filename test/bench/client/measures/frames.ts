import { horror } from "../../../../shared/games/horror/game.ts";
import { STATION } from "../../../../shared/games/horror/packs/station/map.ts";
import { monstersOf } from "../../../../shared/games/horror/state/models.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { sum } from "../../../../shared/util/collections.ts";
import { mergePatch } from "../../../../shared/util/merge-patch.ts";
import { signIn } from "../../../browser/sign-in.ts";
import { botMatch } from "../../../support/bot-match.ts";
import { Visitor } from "../../../support/visitors.ts";

/** Small, as Chromium may be drawing in software and would manage few frames. Script time is the same. */
const WINDOW = { viewport: { width: 390, height: 600 } };
const IDLE_MS = 3_000;
const RUNS = 5;

/** Hold Out on 12 tiles, where 40 Zombies come in after the first round. */
const crowded = {
  ...horror,
  content(options) {
    const content = horror.content(options);
    const wing = [-1, 0, 1].map((x) => ({ card: "crossing", cell: { x, y: 2 }, turns: 0 }));
    return mergePatch(content, {
      tiles: { crossing: STATION.crossing },
      mission: { map: { layout: [...content.mission.map.layout, ...wing] } },
      rules: { reinforcements: [{ fromRound: 1, arrivals: [{ monster: "zombie", rates: { 4: 40 } }] }] },
    });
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

/** Matches that are one move short of the Horde's turn. */
async function stage(server) {
  const matches = [];
  while (matches.length < RUNS) {
    const lineups = [["mara", "ines", "teo", "juno"]];
    const match = await botMatch(server, "horror", { lineups, options: { scenario: "holdOut" } });
    for (let turn = 0; turn < 7; turn++) await match.endTurn();
    matches.push({ ...match, table: (await match.read()).table });
  }
  return matches;
}

/** One Horde's turn, from its arrival to the board's rest. */
async function hordeTurn(site, server, { code, path, players: [player], table }) {
  const otherDevice = await Visitor.join(server.origin, code, player);
  const { page } = await site.newPage(server, WINDOW);
  await signIn(page, player);
  await page.addInitScript(timeFrames);
  await page.goto(path);
  await page.locator(".viewport-canvas canvas").waitFor();
  await page.waitForTimeout(IDLE_MS);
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
    await otherDevice.play(horror.timeout(table));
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
  await otherDevice.leave();
  return { idle, busy, dragged };
}

function perFrame(spells) {
  const frames = spells.flatMap((spell) => spell.frames).sort((a, b) => a - b);
  const at = (share) => frames[Math.floor(share * (frames.length - 1))].toFixed(1);
  const all = (sum(spells.map(({ ms }) => ms)) / frames.length).toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms of ${frames.length} frames; all script ${all} ms a frame`;
}

/** The script that a crowded board runs: at rest, in the Horde's turn, and while it is dragged. */
export default async function frames(site) {
  const games = GAMES.map((game) => (game === horror ? crowded : game));
  const server = await site.serve({ games, seed: "bench", stage });
  const runs = [];
  for (const match of server.staged) runs.push(await hordeTurn(site, server, match));
  await server.kill();
  const [{ table }] = server.staged;
  return [
    `Frames of an idle board in ${IDLE_MS / 1000} s: ${runs.map(({ idle }) => idle.frames.length).join(", ")}`,
    `Script time a frame, with ${monstersOf(table).length} monsters on ${table.tiles.length} tiles:`,
    `  the Horde's turn: ${perFrame(runs.map(({ busy }) => busy))}`,
    `  dragging the board: ${perFrame(runs.map(({ dragged }) => dragged))}`,
  ];
}
