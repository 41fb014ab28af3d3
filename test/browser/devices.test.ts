import jsQR from "jsqr";
import { expect, test } from "vitest";
import { gang } from "../support/hive.ts";
import { newTable, startMatch, Visitor } from "../support/visitors.ts";
import { button, describeInBrowser, hostTable, PHONE } from "./harness.ts";
import { signIn } from "./visits.ts";

const REFUSED = /status of 40[01]/;

const matches = (page) => page.getByRole("list", { name: "My matches" }).getByRole("link");

/** Reads the picture on screen, as a camera would. */
async function scan(picture) {
  const shot = (await picture.screenshot()).toString("base64");
  const { pixels, width, height } = await picture.evaluate(async (_, base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return { pixels: pen.getImageData(0, 0, width, height).data, width, height };
  }, shot);
  return jsQR(pixels, width, height)?.data;
}

describeInBrowser("a player's devices", (site) => {
  test("a QR code carries a seat to another device once, and asks before replacing a player", async () => {
    site.allowErrors(REFUSED);
    const [first, second] = await Promise.all([site.newVisitor(PHONE), site.newVisitor(PHONE)]);
    const table = await hostTable(first, "<b>Ada</b>");
    await hostTable(second, "Ben", "Hinterhive");

    await first.goto("/me");
    await button(first, "Make a link").click();
    const link = await scan(first.getByRole("img", { name: "QR code" }));
    expect(link).toBe(await first.getByLabel("Link for your other device").inputValue());

    await second.goto(link);
    await second.getByText("another player, Ben, who has 1 match.").waitFor();
    await second.getByRole("link", { name: "Cancel" }).click();
    await matches(second).filter({ hasText: "Hinterhive" }).waitFor();

    await second.goto(link);
    await button(second, "Play as <b>Ada</b>").click();
    await matches(second).filter({ hasText: "<b>Ada</b>" }).click();
    await second.waitForURL(table);
    await button(second, "Stand up").waitFor();

    await second.goto(link);
    await second.getByText("This link has been used").waitFor();
  });

  test("a recovery code brings a player back to a wiped browser", async () => {
    site.allowErrors(REFUSED);
    const page = await site.newVisitor(PHONE);
    await hostTable(page, "Ada");
    await page.goto("/me");
    await button(page, "Make a recovery code").click();
    const code = await page.getByLabel("Your new recovery code").inputValue();
    await page.reload();
    await button(page, "Replace my recovery code").waitFor();

    await page.evaluate(() => localStorage.clear());
    await page.goto("/");
    await page.getByRole("link", { name: "Get your matches back" }).click();
    await page.getByLabel("Code to recover with").fill(code.slice(1));
    await button(page, "Recover").click();
    await page.getByText("A recovery code has 20 letters and digits").waitFor();

    await page.getByLabel("Code to recover with").fill(` ${code.toLowerCase().replaceAll("-", " ")} `);
    await button(page, "Recover").click();
    await button(page, "Play as Ada").click();
    await matches(page).click();
    await button(page, "Stand up").waitFor();
  });

  test("my matches puts one that waits first, with midnight on the player's own clock", async () => {
    const { origin } = site.server;
    const { players } = await startMatch(origin, "hive", [gang("Rats"), gang("Cogs")], { pace: "daily" });
    for (const [place, seat] of players[0].table.order.entries()) {
      const { version } = await players[seat].play({ type: "deploy", at: 3 * place });
      await Promise.all(players.map((player) => player.reach(version)));
    }
    const { player } = players[0];
    const newer = await Visitor.join(origin, await newTable(origin, player, "horror"), player);
    await newer.sit();
    await Promise.all([...players, newer].map((visitor) => visitor.leave()));

    const page = await site.newVisitor({ ...PHONE, locale: "en-GB", timezoneId: "Asia/Kolkata" });
    await signIn(page, player);
    await page.goto("/");
    await matches(page).first().waitFor();
    expect(await matches(page).allTextContents()).toEqual([
      expect.stringMatching(/^HinterhiveWaiting for youPlayer 0, Player 1Day ends at 05:30, in\s/),
      expect.stringMatching(/^Survival HorrorNot startedPlayer 0/),
    ]);
  });

  test("a spell on a store that does not know the player costs them nothing", async () => {
    site.allowErrors(REFUSED);
    const page = await site.newVisitor(PHONE);
    const table = await hostTable(page, "Ada");
    const token = await page.evaluate(() => localStorage.getItem("holdout.token"));
    const { db } = site.server.store;
    const swap = async (rows = []) => {
      const held = await db.deleteFrom("credentials").returningAll().execute();
      for (const row of rows) await db.insertInto("credentials").values(row).execute();
      return held;
    };

    const rightStore = await swap();
    await page.reload();
    await button(page, "Sit down").waitFor();
    expect(await page.evaluate(() => localStorage.getItem("holdout.token"))).not.toBe(token);

    await swap(rightStore);
    await page.goto(table);
    await button(page, "Stand up").waitFor();
  });
});
