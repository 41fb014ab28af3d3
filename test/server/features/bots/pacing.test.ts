import { expect, onTestFinished, test } from "vitest";
import { animationMs, MAX_ANIMATION_MS, MAX_LAG_MS } from "../../../../shared/engine/animation.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { sum } from "../../../../shared/util/collections.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { newPlayer, newTable, Visitor } from "../../../support/visitors.ts";

const TIMED = { clock: "turn", turnSeconds: 30, reserveSeconds: 0 };

/** Ann's first turn beside two bots, with no pause set, on a clock that stands still. */
async function besideBots(settings) {
  const clock = new FakeClock();
  const server = await startTestServer({ clock, seed: "pacing", env: { HOLDOUT_BOT_PAUSE_MS: undefined } });
  onTestFinished(() => server.stop());
  const player = await newPlayer(server.origin, "Ann");
  const code = await newTable(server.origin, player, "horror", {}, settings);
  const ann = await Visitor.join(server.origin, code, player);
  await ann.sit(["mara"]);
  for (const _ of ["Ash", "Briar"]) await ann.request("addBot", {});
  await ann.request("start");
  await ann.reach(1);
  const showingMs = (from) =>
    sum(
      ann.actions
        .filter(({ version }) => version > from)
        .map(({ events }) => animationMs(horror, events, ann.table)),
    );
  return { clock, ann, showingMs };
}

test("bots play on to a person's turn at once, and its clock allows for showing what they did", async () => {
  const { ann, showingMs } = await besideBots(TIMED);
  const whole = ann.view.clock.runsOutAt;
  const { version } = await ann.play(horror.timeout(ann.table));
  await ann.until(() => ann.table.round === 2);
  expect(showingMs(version)).toBeGreaterThan(0);
  expect(ann.view.clock.runsOutAt - whole).toBe(Math.min(showingMs(version), MAX_LAG_MS));
});

test("bots alone wait for each move to be shown, so that a player can take their seat back", async () => {
  const { clock, ann, showingMs } = await besideBots();
  const began = clock.monotonic();
  await ann.request("standIn", { seat: 0 });
  const roundLater = () => clock.advanceBy(100).then(() => ann.table.round);
  await expect.poll(roundLater, { interval: 5, timeout: 60_000 }).toBeGreaterThan(2);
  expect(showingMs(1)).toBeLessThanOrEqual(clock.monotonic() - began + MAX_ANIMATION_MS);

  await ann.request("takeSeatBack");
  await clock.advanceBy(MAX_ANIMATION_MS);
  await ann.until(() => horror.seatsToAct(ann.table).includes(0));
  expect(ann.table.round).toBeLessThanOrEqual(4);
});

test("handing a turn to a bot and taking it straight back wins no time", async () => {
  const { clock, ann } = await besideBots(TIMED);
  const before = ann.view.clock;
  await clock.advanceBy(20_000);
  await ann.request("standIn", { seat: 0 });
  await ann.request("takeSeatBack");
  await ann.until(() => !ann.view.seats[0].standIn);
  expect([ann.view.version, ann.view.clock]).toEqual([1, before]);
});
