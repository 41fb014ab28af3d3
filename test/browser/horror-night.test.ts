import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { horror } from "../../shared/games/horror/game.ts";
import { LIT } from "../../shared/games/horror/packs/nightfall/shorthand.ts";
import { legalTurns } from "../../shared/games/horror/rules/board/laying.ts";
import { neighbour } from "../../shared/games/horror/state/geometry.ts";
import { newPlayer, newTable, startMatch, Visitor } from "../support/visitors.ts";
import { clickBoard, drawnBoard, matchAt, onScreen } from "./board.ts";
import { button, describeInBrowser, endScreen, LAPTOP, PHONE } from "./harness.ts";
import { signIn, visitAs } from "./sign-in.ts";
import { addLatency, delayIntents } from "./slow-link.ts";

const LATENCY_MS = 120;
const OPTIONS = { scenario: "nightfall", difficulty: "hard", tiles: 6 };

async function tapBoard(page: Page, square): Promise<void> {
  const { x, y } = await onScreen(page, square);
  await page.touchscreen.tap(x, y);
}

describeInBrowser("Nightfall", (site) => {
  test("three players act at once over a slow link, by mouse, keyboard and touch, to the end screen", async () => {
    const lineups = [["mara"], ["ines"], ["sasha"]];
    const { code, players } = await startMatch(site.server.origin, "horror", lineups, OPTIONS);
    const pages = await Promise.all(
      [LAPTOP, LAPTOP, PHONE].map(async (device, seat) => {
        await players[seat].leave();
        const page = await site.newVisitor(device);
        await signIn(page, players[seat].player);
        await addLatency(page, LATENCY_MS);
        await page.goto(`/t/${code}`);
        await page
          .getByRole("region", { name: "Briefing" })
          .getByRole("button", { name: "Begin" })
          .press("Enter");
        return page;
      }),
    );
    const [mouse, keys, phone] = pages;
    const { table } = matchAt(site, code, horror, undefined);
    const { mara, ines, sasha } = (await table()).models;
    const [maraTo, inesTo, sashaTo] = [mara, ines, sasha].map((model) => neighbour(model, model.facing));

    // Teammates see a first tap as a plan.
    await tapBoard(phone, sashaTo);
    await mouse.locator(".teammate", { hasText: "Sasha" }).getByText("About to go to Front Hall").waitFor();
    const view = await drawnBoard(phone);

    // Both of these are made on the same table, and cross on the way.
    const deliveries = await Promise.all([mouse, keys].map(delayIntents));
    await clickBoard(mouse, maraTo);
    for (const key of ["b", inesTo.x > ines.x ? "ArrowRight" : "ArrowDown", "Enter"])
      await keys.keyboard.press(key);
    await Promise.all(deliveries.map((deliver) => deliver()));
    await expect.poll(() => phone.locator(".teammate-status", { hasText: "5 AP" }).count()).toBe(2);
    expect(await drawnBoard(phone)).toEqual(view);
    await phone.getByText("Tap again to do it").waitFor();
    await tapBoard(phone, sashaTo);
    await expect.poll(table).toMatchObject({ models: { mara: maraTo, ines: inesTo, sasha: sashaTo } });

    await phone.locator('.dock[aria-busy="false"]').getByRole("button", { name: "Flare" }).tap();
    await tapBoard(phone, sashaTo);
    await phone.getByText("Tap again to do it").waitFor();
    await tapBoard(phone, sashaTo);
    await expect.poll(table).toMatchObject({ thrown: [sashaTo] });

    await button(mouse, /^Done/).click();
    await mouse.getByText("Waiting for Ines Okafor and Sasha Reyes.").waitFor();
    await button(mouse, "Carry on with Mara Quill").click();
    await expect.poll(table).toMatchObject({ phase: { mara: { isDone: false } } });

    for (let now = await table(); !now.winner; now = await table()) {
      const { round } = now;
      await Promise.all(
        horror.seatsToAct(now).map(async (seat) => {
          await pages[seat].locator(".objective", { hasText: `Round ${round} ` }).waitFor();
          await pages[seat].locator(".dock-acting .dock-end button").press("e");
        }),
      );
      await expect
        .poll(async () => (await table()).round > round || (await table()).winner, { interval: 20 })
        .toBeTruthy();
    }
    for (const page of pages) await endScreen(page).getByText("The Horde wins.").first().waitFor();
  });

  test("a bot waits for its teammate, takes an order, and acts when told to go first", async () => {
    const { origin } = site.server;
    const player = await newPlayer(origin, "Ada");
    const code = await newTable(origin, player, "horror", OPTIONS);
    const host = await Visitor.join(origin, code, player);
    await host.sit(["mara"]);
    await host.request("addBot", { level: "normal" });
    await host.request("start");
    const page = await visitAs(site, player, `/t/${code}`, LAPTOP);
    const botRow = page.locator(".teammate").last();

    await page.getByText("Bots wait until you are done.").waitFor();
    await page.getByRole("combobox", { name: "Orders for the bots" }).selectOption("Hold here");
    await botRow.getByText("Hold here").waitFor();
    expect(host.view.version).toBe(1);
    await button(page, "Go first").click();
    await botRow.getByText("Done", { exact: true }).waitFor();
    await host.leave();
  });
});

/** Every room's lights come on as it is laid, which the log tells by the room's name. */
function litContent(...setup) {
  const content = horror.content(...setup);
  const lit = Object.entries(content.tiles).map(([id, card]) => [id, { ...card, ...LIT }]);
  return { ...content, tiles: Object.fromEntries(lit) };
}

describeInBrowser(
  "the log of Nightfall",
  (site) => {
    test("names a room that the board, with a move unanswered, has yet to show", async () => {
      const { code, players } = await startMatch(site.server.origin, "horror", [["mara", "ines"]], OPTIONS);
      const [elsewhere] = players;
      const page = await site.newVisitor(LAPTOP);
      await signIn(page, elsewhere.player);
      await page.goto(`/t/${code}`);
      const deliver = await delayIntents(page);
      await button(page, /^Snap Fire/).click();

      await elsewhere.play({ type: "step", model: "mara", way: "N" });
      await elsewhere.play({ type: "door", model: "mara", side: "N", action: "open" });
      const { drawn, content } = elsewhere.table;
      await elsewhere.play({ type: "layTile", model: "mara", turns: legalTurns(elsewhere.table, drawn)[0] });
      await page
        .getByRole("log")
        .getByText(`The lights are on in the ${content.tiles[drawn.card].name}.`)
        .waitFor();
      await deliver();
      await elsewhere.leave();
    });
  },
  { games: [{ ...horror, content: litContent }] },
);
