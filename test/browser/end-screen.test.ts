import { expect, onTestFinished, test, vi } from "vitest";
import { PLAY_LIMITS } from "../../server/platform/limits/values.ts";
import { gang } from "../support/hive.ts";
import { call, startMatch } from "../support/visitors.ts";
import { drawnBoard } from "./board.ts";
import { button, describeInBrowser, endScreen, PHONE } from "./harness.ts";
import { signIn } from "./sign-in.ts";

const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

describeInBrowser("the end of a match on a short phone", (site) => {
  async function winDuel() {
    const { code, players } = await startMatch(site.server.origin, "hive", [gang("Rats"), gang("Cogs")]);
    const [winner, loser] = players;
    await loser.request("resign", {});
    const page = await site.newVisitor(SHORT_PHONE);
    await signIn(page, winner.player);
    await page.goto(`/t/${code}`);
    await button(page, "Rematch").waitFor();
    return { page, winner, loser };
  }

  test("a refusal is shown over the open dialog, and stays when that closes", async () => {
    const { page } = await winDuel();
    const { limits } = site.server.services;
    const most = limits.most.bind(limits);
    const noTables = vi
      .spyOn(limits, "most")
      .mockImplementation((name) => (name === "hostedPerPlayer" ? 0 : most(name)));
    onTestFinished(() => noTables.mockRestore());
    await button(page, /^Rematch$/).tap();
    const toast = endScreen(page).getByRole("alert").getByText("which is the most");
    expect((await toast.boundingBox()).y).toBeGreaterThanOrEqual(0);
    await button(page, "Close").tap();
    await endScreen(page).waitFor({ state: "detached" });
    await page.getByRole("alert").getByText("which is the most").waitFor();
  });

  test("no rematch is offered past the limit on offers", async () => {
    const { page, winner } = await winDuel();
    for (let offers = 0; offers < PLAY_LIMITS.rematchOffers; offers++) {
      await winner.request("rematch", {});
      await winner.request("declineRematch", {});
    }
    await endScreen(page).getByRole("status").getByText("which is the most").waitFor();
    expect(await button(page, "Rematch").count()).toBe(0);
  });

  test("no rematch is offered once the only opponent has deleted their profile", async () => {
    const { page, loser } = await winDuel();
    await call(site.server.origin, "DELETE", "/me", { token: loser.player.token });
    await page.getByText("Nobody else who played this match has a profile any more.").waitFor();
    expect(await button(page, "Rematch").count()).toBe(0);
  });

  test("the page of a declined rematch leads back to the finished match, also after a reload", async () => {
    site.allowErrors(/status of 404/);
    const { page, loser } = await winDuel();
    const finished = page.url();
    await button(page, /^Rematch$/).tap();
    await page.waitForURL((url) => url.href !== finished);
    await button(page, "Withdraw").waitFor();
    await loser.request("declineRematch", {});
    const back = page.getByRole("link", { name: "Back to the finished match" });
    await back.waitFor();
    await page.reload();
    await back.tap();
    await endScreen(page).getByText("was declined").waitFor();
    expect(page.url()).toBe(finished);
    expect(await button(page, /^Rematch$/).count()).toBe(0);
  });

  test("Look at the board leaves room for the board beside an offer", async () => {
    const { page, loser } = await winDuel();
    await loser.request("rematch", {});
    await button(page, "Accept the rematch").waitFor();
    await button(page, "Look at the board").tap();
    await button(page, "Show the result").waitFor();
    expect((await drawnBoard(page)).height).toBeGreaterThan(SHORT_PHONE.viewport.height / 3);
  });
});
