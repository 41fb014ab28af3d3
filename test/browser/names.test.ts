import { expect, test } from "vitest";
import { call, newPlayer, newTable, Visitor } from "../support/visitors.ts";
import { button, describeInBrowser, PHONE } from "./harness.ts";
import { visitAs } from "./sign-in.ts";

const texts = (page, selector) => expect.poll(() => page.locator(selector).allTextContents());

describeInBrowser("names and chat before the start", (site) => {
  test("on a phone, by a link with a bracket stuck to it", async () => {
    const { origin } = site.server;
    const [ann, twin] = [await newPlayer(origin, "Annabelle Wolstenholme"), await newPlayer(origin, "Bo")];
    const code = await newTable(origin, ann, "hive");
    const other = await Visitor.join(origin, code, twin);
    await other.request("sit", { salt: "0123456789abcdef" });
    expect(await (await fetch(`${origin}/t/${code}%E2%80%A6)%`)).text()).toContain("hosted by Annabelle");

    const page = await visitAs(site, ann, `/t/${code}).`);
    await button(page, "Sit down").click();
    expect(new URL(page.url()).pathname).toBe(`/t/${code}`);
    await other.request("say", { text: "Hello, shall we play the long scenario today?" });
    await page.getByRole("button", { name: "Chat 1 unread" }).waitFor();
    await page.getByRole("button", { name: "Chat 1 unread" }).click();
    for (const sent of [1, 2]) {
      await page.getByLabel("Message to the").fill("gg");
      await page.keyboard.press("Enter");
      await texts(page, ".chat-text").toHaveLength(1 + sent);
    }

    await call(origin, "PATCH", "/me", { token: twin.token, body: { name: "Аnnabelle Wolstenholme" } });
    await expect.poll(() => other.room.state.seats[0].name).toContain("#");
    const names = other.room.state.seats.map(({ name }) => name);
    await texts(page, ".chat-name").toEqual(names);
    await texts(page, ".seat-row").toEqual(names.map((name) => expect.stringContaining(name)));

    await other.request("say", { text: "Ready?" });
    await expect.poll(() => page.evaluate(() => localStorage["holdout.chat-read"])).toBe(`${code}:4`);
    await page.reload();
    await texts(page, ".chat-text").toHaveLength(4);
    await other.request("say", { text: "Well?" });
    await page.getByRole("button", { name: "Chat 1 unread" }).waitFor();
  });

  test('the queue says why it refuses a name, and takes "Guest"', async () => {
    const page = await site.newVisitor(PHONE);
    site.allowErrors(/status of 400/);
    await page.goto("/");
    await page.locator(".queue").first().click();
    const field = page.getByRole("dialog").getByLabel("Your name");
    await field.fill("Fоrmer player");
    await button(page, "Find a match").click();
    await page.getByText("is what a deleted profile is called").waitFor();
    await field.fill("Guest");
    await button(page, "Find a match").click();
    await page.getByText("Looking for players").waitFor();
    expect(await field.count()).toBe(0);
  });
});
