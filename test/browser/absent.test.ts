import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { isOffBoard } from "../../shared/games/hive/state/units.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { FakeClock } from "../support/clock.ts";
import {
  button,
  describeInBrowser,
  endScreen,
  hostTable,
  openSettings,
  PHONE,
  type Site,
  seats,
  sitDown,
  startMatch,
  watch,
} from "./harness.ts";
import { doAny } from "./hive-driver.ts";

const TURN_MS = 600_000;

/** Years from the browsers' own clocks, which must not matter. */
const clock = new FakeClock();

const load = (site: Site, link: string) => site.server.store.matches.load(parseCode(link));
const menu = (page: Page) => page.getByRole("dialog", { name: "The table" });

async function setClock(host: Page): Promise<void> {
  await openSettings(host);
  await host.getByRole("combobox", { name: /^Clock/ }).selectOption("A time per turn");
  await host.getByRole("combobox", { name: /^Time per turn/ }).selectOption("10 minutes");
  await host.getByRole("combobox", { name: /^Reserve/ }).selectOption("None");
}

async function fromMenu(page: Page, action: string): Promise<void> {
  await page.getByRole("button", { name: "Table", exact: true }).click();
  await menu(page).getByRole("button", { name: action }).click();
}

async function confirm(page: Page, question: string, yes: string): Promise<void> {
  await page.getByRole("dialog", { name: question }).getByRole("button", { name: yes }).click();
}

/** Those who are there `play` their turns, until the one who is not has missed two. */
async function waitOut(
  site: Site,
  link: string,
  present: Page[],
  play: (page: Page, table, seat) => Promise<void>,
) {
  for (;;) {
    const { game, table, seats, version } = await load(site, link);
    if (seats.some(({ timeouts }) => timeouts === 2)) return;
    const [seat] = game.turnOf(table).seats;
    await (present[seat] ? play(present[seat], table, seat) : clock.advanceBy(TURN_MS));
    await expect.poll(async () => (await load(site, link)).version).toBeGreaterThan(version);
  }
}

describeInBrowser(
  "absent players",
  (site) => {
    test("a player walks away, and the others drop the seat, finish, and play again", async () => {
      const [ada, ben, cy] = [await site.newVisitor(), await site.newVisitor(), await site.newVisitor()];
      const link = await hostTable(ada, "Ada", "Hinterhive");
      await setClock(ada);
      await sitDown(ben, link, "Ben");
      await sitDown(cy, link, "Cy");
      for (const page of [ada, ben, cy]) await button(page, "Slag Hounds").click();
      await ada.getByText("Start when everyone").waitFor();
      await cy.goto("/");
      await startMatch(ada);
      expect(await ada.getByRole("timer").textContent()).toMatch(/^(10:00|9:\d\d|8:\d\d)$/);

      await waitOut(site, link, [ada, ben], (page, table, seat) =>
        isOffBoard(table, seat) ? doAny(page, "Deploy") : button(page, "Pass the day").click(),
      );
      await ben.getByText("Cy has run out of time 2 turns in a row.").waitFor();
      await button(ada, "Decide").click();
      await button(ada, "Drop the seat").click();
      await confirm(ada, "Drop Cy?", "Drop the seat");
      await ben.getByText("Cy has run out of time").waitFor({ state: "detached" });

      await fromMenu(ben, "Resign");
      await confirm(ben, "Resign the match?", "Resign");
      await endScreen(ada).getByRole("heading", { name: "Victory" }).waitFor();

      await button(ada, "Rematch").click();
      await ada.getByText("Waiting for Ben and Cy to accept the rematch.").waitFor();
      await button(ada, "Remove Cy").click();
      await confirm(ada, "Remove Cy?", "Remove");
      await expect.poll(() => seats(ada).count()).toBe(2);
      await ben.getByText("Ada offers a rematch. Cy will not play.").waitFor();
      await button(ben, "Accept the rematch").click();
      for (const page of [ada, ben]) await button(page, "I am ready").click();
      await ada.getByRole("list", { name: "Clocks" }).waitFor();
      expect(ben.url()).toBe(ada.url());
      expect(parseCode(ada.url())).not.toBe(parseCode(link));
    });

    test("a pause stops the clock, and a spectator is given the seat of a player who has gone", async () => {
      const [ada, ben, cy] = [await site.newVisitor(), await site.newVisitor(), await site.newVisitor(PHONE)];
      const link = await hostTable(ada, "Ada");
      await setClock(ada);
      await sitDown(ben, link, "Ben");
      await button(ada, "Mara Quill").click();
      await button(ben, "Teo Brandt").click();
      await startMatch(ada);

      await fromMenu(ben, "Ask for a pause");
      await button(ada, "Agree").click();
      await ben.getByText("The match is paused.").waitFor();
      await clock.advanceBy(3 * TURN_MS);
      expect((await load(site, link)).version).toBe(1);
      await button(ada, "Resume").click();
      await ben.getByText("The match is paused.").waitFor({ state: "detached" });

      await ben.goto("/");
      await waitOut(site, link, [ada], (page) => button(page, "End turn").click());
      await watch(cy, link);
      await button(cy, "Step in").click();
      await menu(cy).getByRole("link", { name: "Get your seat back" }).waitFor();
      await menu(cy).getByLabel("Your name").fill("Cy");
      await button(cy, "Ask to play").click();
      await button(cy, "Stop asking to play").waitFor();
      await button(cy, "Close").click();
      await button(ada, "Decide").click();
      await button(ada, "Give the seat to Cy").click();

      await cy.getByText("You have been given a seat.").waitFor();
      await button(ada, "End turn").click();
      await cy.getByText("Your time").waitFor();
      await button(cy, "End turn").click();
      await ada.getByText("Your time").waitFor();
    });
  },
  { clock },
);
