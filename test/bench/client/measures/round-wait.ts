import { animationMs } from "../../../../shared/engine/animation.ts";
import { horrorBots } from "../../../../shared/games/horror/bot/bots.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { apOf } from "../../../../shared/games/horror/state/ap.ts";
import { standingOf } from "../../../../shared/games/horror/state/models.ts";
import { seatOf } from "../../../../shared/games/horror/state/party.ts";
import { sum } from "../../../../shared/util/collections.ts";
import { signIn } from "../../../browser/sign-in.ts";
import { call, newPlayer, Visitor } from "../../../support/visitors.ts";
import { median } from "../../statistics.ts";

const PHONE = { viewport: { width: 390, height: 844 } };
/** A match lasts some 24 rounds, and its Horde grows. Three matches, side by side, cover that in a minute. */
const FIRST_ROUNDS = [1, 7, 14];
const ROUNDS = 11;

const isBesideTwoBots = (table) => !table.winner && standingOf(table).length === 3;

/** Plays the person's turn as a bot would, up to its end. Resolves with whether that end was reached. */
async function playTurn(device) {
  await device.until(() => !isBesideTwoBots(device.table) || horror.seatsToAct(device.table).includes(0));
  while (isBesideTwoBots(device.table)) {
    const input = { table: device.table, seat: 0, seed: `${device.view.version}`, people: [] };
    for (const intent of horrorBots.byName.normal(input)) {
      if (intent.type === "endTurn") return true;
      await device.reach((await device.play(intent)).version);
    }
  }
  return false;
}

/** What "Play now" starts, at the person's turn in this round. A match that does not get there is dealt again. */
async function matchAt(origin, round) {
  const player = await newPlayer(origin, "Ada");
  const asked = { token: player.token, body: { atOnce: true } };
  const { code } = (await call(origin, "POST", "/queues/co-op/bots", asked)).body;
  const device = await Visitor.join(origin, code, player);
  await device.sit();
  await device.until(() => device.content && device.view.table);
  while ((await playTurn(device)) && device.table.round < round)
    await device.reach((await device.play(horror.timeout(device.table, 0))).version);
  const { table } = device;
  await device.leave();
  return isBesideTwoBots(table) ? { code, player } : matchAt(origin, round);
}

/** In the page. With no graphics card, boards in WebGL take up to a second a frame, and a plain canvas does not. */
function withoutWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}

/** In the page: the time at which the player can act in this round with these AP, and neither the board nor the camera moves. */
function restsAt({ round, ap }) {
  const numberIn = (selector) => Number(document.querySelector(selector)?.textContent.match(/\d+/)?.[0]);
  const isShown = numberIn(".objective .eyebrow") === round && numberIn(".dock-left") === ap;
  const isMoving = document.querySelector(".skip, .viewport-canvas[aria-busy=true]");
  return isShown && !isMoving && document.querySelector(".dock-end button") && performance.now();
}

async function waitsIn(site, server, { code, player }) {
  const device = await Visitor.join(server.origin, code, player);
  const { page } = await site.newPage(server, PHONE);
  await signIn(page, player);
  await page.addInitScript(withoutWebGL);
  await page.goto(`/t/${code}`);
  await page.locator(".viewport-canvas canvas").waitFor();
  await page.evaluate(() => addEventListener("keydown", ({ timeStamp }) => (window.endedAt = timeStamp)));
  async function rest() {
    const { table } = device;
    const { id } = standingOf(table).find((survivor) => seatOf(table, survivor.id) === 0);
    const shown = { round: table.round, ap: apOf(table, id) };
    return (await page.waitForFunction(restsAt, shown, { polling: 20 })).jsonValue();
  }

  const waits = [];
  while (waits.length < ROUNDS && (await playTurn(device))) {
    const { round } = device.table;
    await rest();
    const seen = device.actions.length;
    await page.keyboard.press("e");
    await device.until(() => device.table.round > round || !isBesideTwoBots(device.table));
    if (!isBesideTwoBots(device.table)) break;
    const ms = (await rest()) - (await page.evaluate("endedAt"));
    const animated = sum(
      device.actions.slice(seen).map(({ events }) => animationMs(horror, events, device.table)),
    );
    waits.push({ ms, animated });
  }
  await page.context().close();
  await device.leave();
  return waits;
}

/** From the key that ends a turn beside two bots, through their turns and the Horde's, to a board at rest. */
export default async function roundWait(site) {
  const stage = ({ origin }) => Promise.all(FIRST_ROUNDS.map((round) => matchAt(origin, round)));
  const server = await site.serve({ stage });
  const runs = await Promise.all(server.staged.map((match) => waitsIn(site, server, match)));
  await server.kill();
  const rounds = runs.flat();
  const waits = rounds.map(({ ms }) => ms);
  const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
  return [
    `A round's wait beside two bots: median ${seconds(median(waits))} of ${waits.length} rounds, from ${seconds(Math.min(...waits))} to ${seconds(Math.max(...waits))}`,
    `  beyond its animations, for the server, the camera and slow frames: median ${seconds(median(rounds.map(({ ms, animated }) => ms - animated)))}`,
  ];
}
