import { once } from "node:events";
import { createServer } from "node:http";
import jsQR from "jsqr";
import { expect, onTestFinished, test } from "vitest";
import { gang } from "../support/hive.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../support/visitors.ts";
import { button, describeInBrowser, HOSTNAME, hostTable, PHONE, seats } from "./harness.ts";
import { signIn, visitAs } from "./sign-in.ts";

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

/** From a file of the same origin, where no script of ours can put the token back. */
async function wipeStorage(page) {
  await page.goto("/favicon.svg");
  await page.evaluate(() => localStorage.clear());
}

const storedToken = (page) => page.evaluate(() => localStorage.getItem("holdout.token"));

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
    await first.getByText("A new device now plays as you.").waitFor();
    expect(await first.getByLabel("Link for your other device").count()).toBe(0);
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

    await wipeStorage(page);
    await page.context().clearCookies();
    await page.goto("/");
    await page.getByRole("link", { name: "Get your matches back" }).click();
    await page.getByLabel("Link or code to recover with").fill(code.slice(1));
    await button(page, "Recover").click();
    await page.getByText("A recovery code has 20 letters and digits").waitFor();

    await page
      .getByLabel("Link or code to recover with")
      .fill(` ${code.toLowerCase().replaceAll("-", " ")} `);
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
      expect.stringMatching(/^HinterhiveWaiting for youPlayer 0, Player 1Day 1 ends at 05:30, in\s/),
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

    // A second wrong store, and a browser with no cookie for the right one.
    await swap();
    await page.reload();
    await button(page, "Sit down").waitFor();
    await page.context().clearCookies();

    await swap(rightStore);
    await page.goto(table);
    await button(page, "Stand up").waitFor();
  });

  const linkFor = async (player) =>
    `/link#${(await call(site.server.origin, "POST", "/me/link", player)).body.secret}`;

  test("a browser with only a token gains the cookie, which outlasts its storage and no other origin can use", async () => {
    site.allowErrors(/CORS|ERR_FAILED|status of 40[04]/);
    const { origin } = site.server;
    const [ada, eve] = [await newPlayer(origin, "Ada"), await newPlayer(origin, "Eve")];
    const page = await site.newVisitor(PHONE);
    await wipeStorage(page);
    await page.evaluate((token) => localStorage.setItem("holdout.token", token), ada.token);
    await page.goto("/credits");
    await expect.poll(() => page.context().cookies()).toMatchObject([{ value: ada.token, httpOnly: true }]);

    // Another port is the same site, so the browser does send the cookie from there.
    const neighbour = createServer((_, response) => response.end("Hello")).listen(0, "127.0.0.1");
    onTestFinished(() => void neighbour.close());
    await once(neighbour, "listening");
    await page.goto(`http://${HOSTNAME}:${neighbour.address().port}`);
    const outcomes = await page.evaluate(
      async ([url, token]) => {
        const tries = [
          {},
          { "Holdout-Session": "1" },
          { "Holdout-Session": "1", Authorization: `Bearer ${token}` },
        ];
        const sent = tries.map((headers) => fetch(url, { method: "POST", credentials: "include", headers }));
        return (await Promise.allSettled(sent)).map(({ status }) => status);
      },
      [`http://${HOSTNAME}:${site.server.port}/api/session`, eve.token],
    );
    expect(outcomes).toEqual(["rejected", "rejected", "rejected"]);

    await wipeStorage(page);
    await page.goto(`/t/${await newTable(origin, ada, "hive")}`);
    await button(page, "Sit down").click();
    await seats(page).getByText("Ada").waitFor();
    expect(await storedToken(page)).toBe(ada.token);
  });

  test("a deletion signs out a table, an open page and a later visit, and none becomes anyone", async () => {
    const { origin, store } = site.server;
    const [gone, earlier] = [await newPlayer(origin, "Quillon"), await newPlayer(origin, "Earlier")];
    const linked = await visitAs(site, earlier, await linkFor(gone));
    await button(linked, "Play as Quillon").click();
    await linked.getByRole("link", { name: "Quillon" }).waitFor();
    const table = `/t/${await newTable(origin, earlier, "hive")}`;
    const [atTable, away] = [await visitAs(site, gone, table), await visitAs(site, gone, "/me")];
    await button(atTable, "Sit down").click();
    await button(atTable, "Stand up").waitFor();
    await button(away, "Delete my profile").waitFor();
    await away.goto("/favicon.svg");

    await call(origin, "DELETE", "/me", gone);
    await away.goto(table);
    for (const page of [atTable, linked, away]) {
      await page.getByRole("alert").getByText("Your profile has been deleted.").first().waitFor();
      expect(await page.getByRole("link", { name: "Get your seat back" }).count()).toBe(0);
      await page.reload();
      await button(page, "Got it").click();
      if (page === linked) await button(page, "Host a table of Hinterhive").click();
      expect(await page.getByLabel("Your name").inputValue()).toBe("");
      expect(await page.locator("body").textContent()).not.toContain("Quillon");
      expect([await storedToken(page), await page.context().cookies()]).toEqual(["", []]);
    }
    expect(await store.db.selectFrom("players").select("id").where("name", "=", "Quillon").execute()).toEqual(
      [],
    );
  });

  test("an installed app takes a pasted link, is listed, and is signed out from the browser", async () => {
    site.allowErrors(REFUSED);
    const ada = await newPlayer(site.server.origin, "Ada");
    const [browser, app] = [await visitAs(site, ada, "/me"), await site.newVisitor(PHONE)];
    await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await app.goto("/");
    await app.getByText("This app does not know you yet").waitFor();
    await app
      .getByLabel("Link or code to recover with")
      .fill(` https://elsewhere.test${await linkFor(ada)} `);
    await button(app, "Recover").click();
    await button(app, "Play as Ada").click();
    await app.getByRole("link", { name: "Ada", exact: true }).waitFor();

    const devices = browser.getByRole("list", { name: "Your devices" }).getByRole("listitem");
    await browser.reload();
    await button(devices.filter({ hasText: /Chrome on \w+Used in the last/ }), "Sign out").click();
    const question = await browser.getByRole("dialog").innerText();
    expect(question).toContain("Added ");
    expect(question).not.toContain("recovery code");
    await button(browser, "Sign it out").click();
    await app.getByText("This device has been signed out.").waitFor();
    await app.getByText("This app does not know you yet").waitFor();

    await button(devices.filter({ hasText: "This device" }), "Sign out").click();
    await browser.getByText("This is your only device, and you have no recovery code").waitFor();
    await button(browser, "Sign it out").click();
    await browser.getByText("This device has been signed out.").waitFor();
    expect(await browser.getByLabel("Your name").inputValue()).toBe("");
  });

  test("a recovery code is offered to a player with a saved gang, until they decline", async () => {
    const { origin } = site.server;
    const ada = await newPlayer(origin, "Ada");
    await call(origin, "PUT", "/me/lineups/hive/Mine", { ...ada, body: { lineup: gang("Rats") } });
    const page = await visitAs(site, ada, "/");
    await button(page, "No thanks").click();
    await page.getByRole("note").waitFor({ state: "detached" });
    expect(await page.evaluate(() => localStorage.getItem("holdout.recovery-declined"))).toBe(ada.id);
  });
});
