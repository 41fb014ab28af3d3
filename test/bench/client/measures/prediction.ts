import { layoutOf } from "../../../../client/games/hive/layout.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { onScreen } from "../../../browser/board.ts";
import { signIn } from "../../../browser/sign-in.ts";
import { botMatch } from "../../../support/bot-match.ts";
import { gang, position as hivePosition } from "../../../support/hive.ts";
import { position as horrorPosition } from "../../../support/horror.ts";

/** Small, as Chromium may be drawing in software and would manage few frames. */
const WINDOW = { viewport: { width: 390, height: 600 } };
const ROUND_TRIPS_MS = [0, 300];
const RUNS = 3;
/** Longer than a double click, and than the camera takes to stop. */
const REST_MS = 600;

const CLICKS = [
  {
    name: "a six-square walk",
    game: horror,
    lineups: [["mara", "ines"]],
    scene: horrorPosition("M . . . . . .\nI . . . . . ."),
    point: { x: 6, y: 0 },
    isUndone: true,
  },
  {
    name: "a shot, to its wind-up",
    game: horror,
    lineups: [["mara", "ines"]],
    // A gun for each run, as any may jam.
    scene: horrorPosition("I M . . B", { items: { mara: ["handgun", "handgun", "handgun"] } }),
    point: { x: 4, y: 0 },
  },
  {
    name: "a Move in Hinterhive",
    game: hive,
    lineups: [gang("Rats"), gang("Cogs")],
    scene: hivePosition({ a1: "ganger @2", b1: "ganger @5" }),
    point: layoutOf(7).signOf(1),
    isUndone: true,
  },
];

/**
 * `firstMotion()` resolves with the frames and milliseconds from the next release of the mouse to the first of
 * two frames in a row that draw. The board draws only on a change, and a preview that closes takes just one.
 */
function watchMotion() {
  const drawn = new Set();
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { drawElements } = prototype;
    prototype.drawElements = function (...values) {
      drawn.add(document.timeline.currentTime);
      return drawElements.apply(this, values);
    };
  }
  window.firstMotion = async () => {
    await new Promise((resolve) => addEventListener("pointerup", resolve, { capture: true, once: true }));
    const releasedAt = performance.now();
    const frames = [];
    for (;;) {
      await new Promise(requestAnimationFrame);
      const [first, second] = frames.slice(-2);
      if (second && drawn.has(first.id) && drawn.has(second.id))
        return { frames: frames.length - 1, ms: first.at - releasedAt };
      frames.push({ id: document.timeline.currentTime, at: performance.now() });
    }
  };
}

async function measure(site, server, { path, players }, { point, isUndone }, roundTripMs) {
  const { page } = await site.newPage(server, WINDOW, { roundTripMs });
  let intents = 0;
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => (intents += payload.includes("intent"))),
  );
  await signIn(page, players[0]);
  await page.addInitScript(watchMotion);
  await page.goto(path);
  const rest = async () => {
    await page.locator('.dock[aria-busy="false"]').waitFor();
    await page.locator(".skip").waitFor({ state: "detached" });
    await page.waitForTimeout(REST_MS);
  };

  const runs = [];
  while (runs.length < RUNS) {
    const { x, y } = await onScreen(page, point);
    await page.mouse.move(x, y);
    await rest();
    await page.evaluate("void (window.motion = firstMotion())");
    await page.mouse.click(x, y);
    runs.push(await page.evaluate("motion"));
    await rest();
    if (isUndone) await page.keyboard.press("Control+z").then(rest);
    await page.mouse.move(0, 0);
  }
  await page.context().close();
  const list = (key) => runs.map((run) => run[key].toFixed(0)).join(", ");
  return `frame ${list("frames")} (${list("ms")} ms); round trips: ${intents / RUNS}`;
}

/** From a click to the board's first motion, with and without a slow link. Frame 1 is the next one. */
export default async function prediction(site) {
  const lines = ["Click to first motion:"];
  for (const click of CLICKS) {
    const { game, lineups, scene } = click;
    const setUp = (play) => scene.staging.forEach(play.emit);
    const server = await site.serve({
      games: [{ ...game, content: () => scene.table.content, setUp }],
      stage: (staging) =>
        Promise.all(
          ROUND_TRIPS_MS.map(() => botMatch(staging, game.id, { lineups, options: game.options.parse({}) })),
        ),
    });
    for (const [index, roundTripMs] of ROUND_TRIPS_MS.entries()) {
      const figures = await measure(site, server, server.staged[index], click, roundTripMs);
      lines.push(`  ${click.name}, with a round trip of ${roundTripMs} ms: ${figures}`);
    }
    await server.kill();
  }
  return lines;
}
