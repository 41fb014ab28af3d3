import { expect, test } from "vitest";
import { newPlayer, newTable, Visitor } from "../support/visitors.ts";
import { clickBoard, drawnBoard } from "./board.ts";
import { button, describeInBrowser, endScreen, LAPTOP, PHONE } from "./harness.ts";
import { signIn } from "./sign-in.ts";

describeInBrowser("keys go where the player meant them", (site) => {
  /** The page's player has the first turn, and the host, who is no browser, has yet to start. */
  async function seated(device) {
    const { origin } = site.server;
    const [ada, ben] = [await newPlayer(origin, "Ada"), await newPlayer(origin, "Ben")];
    const code = await newTable(origin, ada, "horror");
    const [host, guest] = [await Visitor.join(origin, code, ada), await Visitor.join(origin, code, ben)];
    await guest.sit(["mara"]);
    await host.sit(["ines"]);
    const page = await site.newVisitor(device);
    await signIn(page, ben);
    await page.goto(`/t/${code}`);
    const version = async () => (await site.server.store.matches.load(code)).version;
    return { page, host, guest, version, field: page.getByLabel("Message to the") };
  }

  test.for([LAPTOP, PHONE])(
    "a message and its caret outlast the start, a new layout and the end, at width $viewport.width",
    async (device) => {
      const { page, host, guest, version, field } = await seated(device);
      const { width, height } = device.viewport;
      if (device.isMobile) await button(page, "Chat").click();
      await field.click();
      await page.keyboard.type("ha!");
      await page.keyboard.press("ArrowLeft");
      await page.setViewportSize({ width: height, height: width });
      await page.locator(".chat-drawer").waitFor();
      await page.keyboard.type("v");
      await host.request("start");
      await drawnBoard(page);
      await page.keyboard.type("e f");
      await page.setViewportSize(device.viewport);
      await page.keyboard.type("u");
      expect(await version()).toBe(1);

      for (const player of [host, guest]) await player.request("resign");
      await button(page, "Show the result").waitFor();
      await page.keyboard.type("n");
      expect(await field.inputValue()).toBe("have fun!");
      expect(await endScreen(page).count()).toBe(0);
    },
  );

  test("the rest of a sentence is no shortcut once its field has gone", async () => {
    const { page, host, version, field } = await seated(LAPTOP);
    await host.request("start");
    await drawnBoard(page);
    await button(page, "Chat").click();
    await field.click();
    await field.evaluate((input) => input.addEventListener("input", () => input.closest("form").remove()));
    await page.keyboard.type("he ");
    await page.locator('.dock[aria-busy="false"]').waitFor();
    expect(await version()).toBe(1);
  });

  test("Escape works from the chat, and shortcuts on a Russian layout", async () => {
    const { page, host, version, field } = await seated(LAPTOP);
    await host.request("start");
    await drawnBoard(page);
    const modes = page.locator('.dock-actions [aria-pressed="true"], .ping-prompt');
    await button(page, /^\s*Turn/).click();
    await button(page, "Ping").click();
    await button(page, "Chat").click();
    await field.click();
    expect(await modes.count()).toBe(2);
    await page.keyboard.press("Escape");
    await expect.poll(() => modes.count()).toBe(0);

    const { x, y } = host.table.models.mara;
    await clickBoard(page, { x, y: y - 1 });
    await button(page, "Undo").and(page.locator('[aria-disabled="false"]')).waitFor();
    const session = await page.context().newCDPSession(page);
    for (const key of [
      { key: "я", code: "KeyZ", modifiers: 2 },
      { key: "у", code: "KeyE" },
    ]) {
      const before = await version();
      await session.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
      await expect.poll(version).toBe(before + 1);
      await page.locator('.dock[aria-busy="false"]').waitFor();
    }
    expect(host.table.models.mara).toMatchObject({ x, y });
    expect(host.table.turn.model).toBe("ines");
  });
});
