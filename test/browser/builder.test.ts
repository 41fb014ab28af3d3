import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { MAX_SAVED_LINEUPS } from "../../shared/protocol/players.ts";
import { gang } from "../support/hive.ts";
import { call, newPlayer, newTable } from "../support/visitors.ts";
import { expectAccessible } from "./accessible.ts";
import {
  button,
  DESKTOP,
  describeInBrowser,
  hostTable,
  openSettings,
  PHONE,
  seats,
  sitDown,
} from "./harness.ts";
import { tabTo } from "./hive-inputs.ts";
import { signIn } from "./sign-in.ts";

const ability = (page: Page, name: string) =>
  page.getByRole("list", { name: "Abilities" }).getByRole("button", { name: new RegExp(`^${name}`) });

describeInBrowser("the gang builder", (site) => {
  async function hostAndFriend() {
    const [host, friend] = await Promise.all([site.newVisitor(), site.newVisitor(PHONE)]);
    await sitDown(friend, await hostTable(host, "Ada", "Hinterhive"), "Ben");
    return { host, friend };
  }

  test("a gang is built, survives a reload, and is there at the next table", async () => {
    const page = await site.newVisitor(DESKTOP);
    await hostTable(page, "Ada", "Hinterhive");
    await button(page, "Build a gang").click();
    await page.getByLabel("Gang name").fill("");
    expect(await button(page, "Bring this gang").isDisabled()).toBe(true);
    // As it stands, this name would mean the folder above in an address.
    await page.getByLabel("Gang name").fill("..");

    await button(page, /^Mag/).click();
    expect(await ability(page, "Medic").textContent()).toContain("A Heavy may not pick Medic");
    await ability(page, "Attacker").click();
    await ability(page, "Charger").click();
    await page.getByText("Attacker! + Charger Move 1, then Attack for 3.").waitFor();
    await button(page, /^Ganger$/).click();
    await button(page, "Spyre Hunt Team").click();
    await button(page, /^Gang$/).click();
    await page.reload();
    await button(page, "Mag Ganger: Attacker, Charger").waitFor();
    await button(page, "Bring this gang").click();
    await button(page, "Choose another").click();
    await page.getByRole("list", { name: "Saved" }).waitFor();

    await hostTable(page, "Ada", "Hinterhive");
    await button(page, "Rook, Mag and Flint").click();
    await seats(page).getByText("Ready").waitFor();
    await button(page, "Choose another").click();
    await button(page, "Delete ..").dblclick();
    await button(page, "Really delete ..").click();
    await page.getByRole("list", { name: "Saved" }).waitFor({ state: "detached" });
  });

  test("nobody can start while a brought gang is being edited, even by its host", async () => {
    const { host, friend } = await hostAndFriend();
    await button(host, "Gilded Knives").click();
    await button(friend, "Sump Rats").click();
    for (const [page, waiting] of [
      [friend, "Waiting for Ben to choose."],
      [host, "Waiting for you to choose."],
    ]) {
      await button(page, /^Edit$/).click();
      await page.getByLabel("Gang name").fill("Half Done");
      await host.getByText(waiting).waitFor();
      expect(await button(host, "Start the match").isDisabled()).toBe(true);
      await button(page, "Back to my gang").click();
      await host.getByText("Start when everyone").waitFor();
    }
    await friend.reload();
    await friend.getByRole("heading", { name: "Sump Rats" }).waitFor();
  });

  test("a draft hides no saved gang, and is kept until it is saved or discarded", async () => {
    const page = await site.newVisitor(PHONE);
    const player = await newPlayer(site.server.origin, "Ada");
    for (let n = 0; n < MAX_SAVED_LINEUPS; n++) {
      const body = { lineup: gang(`Old ${n}`) };
      await call(site.server.origin, "PUT", `/me/lineups/hive/Old ${n}`, { token: player.token, body });
    }
    await signIn(page, player);
    const openTable = async () => {
      await page.goto(`/t/${await newTable(site.server.origin, player, "hive")}`);
      await button(page, "Sit down").click();
    };
    const name = page.getByLabel("Gang name");
    await openTable();
    await button(page, "Build a gang").click();
    await name.fill("Half Done");
    await page.getByText("It will not be saved, as you have 24 saved gangs").waitFor();

    await openTable();
    await button(page, /^Old 3 /).click();
    await button(page, /^Edit$/).click();
    await button(page, "Keep it").click();
    await button(page, "Paste a list").click();
    await page.getByLabel("Gang list").fill("Night Shift\nVex - Leader\nAnvil - Heavy\nPip - Ganger");
    await button(page, "Read the list").click();
    await button(page, "Keep it").click();
    await button(page, "Paste a list").click();
    await button(page, "Start again").click();
    await button(page, "Keep it").click();
    expect(await name.inputValue()).toBe("Half Done");

    site.allowErrors(/409/);
    await button(page, "Bring this gang").click();
    await page.getByText("Your saved gangs are unchanged.").waitFor();
    await button(page, "Choose another").click();
    await button(page, "Continue your draft").click();
    expect(await name.inputValue()).toBe("Half Done");
  });

  test("a gang is built by touch, upright and then sideways, on targets of 44 px", async () => {
    const page = await site.newVisitor(PHONE);
    await hostTable(page, "Ada", "Hinterhive");
    const tooSmall = () =>
      page
        .locator(".gang-lineup :is(.button, .tile, .input)")
        .evaluateAll((all) =>
          all
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML),
        );
    await button(page, "Build a gang").tap();
    await button(page, /^Mag/).tap();
    await ability(page, "Attacker").tap();
    expect(await tooSmall()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

    await page.setViewportSize({ width: 844, height: 390 });
    await ability(page, "Sniper").tap();
    expect(await tooSmall()).toEqual([]);
    await expectAccessible(page);
    await button(page, "Bring this gang").tap();
    await seats(page).getByText("Ready").waitFor();
  });

  test("a gang is built by keyboard, and the focus outlives the buttons that go", async () => {
    const page = await site.newVisitor();
    await hostTable(page, "Ada", "Hinterhive");
    await tabTo(page, "Build a gang");
    await tabTo(page, /^Mag/);
    await tabTo(page, /^Sniper/);
    await tabTo(page, "Drop Sniper", "Shift+Tab");
    expect(await page.locator(":focus").textContent()).toContain("Picked 0 of 2");
    await tabTo(page, /^Charger/);
    await tabTo(page, "Bring this gang");
    await seats(page).getByText("Ready").waitFor();
    await tabTo(page, "Choose another");
    expect(await page.locator(":focus").textContent()).toBe("Your gang");
  });

  test("a bad list is kept and its line named; a good one is copied and reads back", async () => {
    const page = await site.newVisitor(PHONE);
    await hostTable(page, "Ada", "Hinterhive");
    await button(page, "Paste a list").click();
    const box = page.getByLabel("Gang list");
    const list = "Night Shift\nVex - Leader: Medic\nAnvil - Heavy: Chargr\n影 - Ganger: Sniper";
    await box.fill(list);
    await button(page, "Read the list").click();
    await page.getByText(/^Line 3: .*Charger/).waitFor();
    expect(await box.inputValue()).toBe(list);

    await box.fill(list.replace("Chargr", "Charger"));
    await button(page, "Read the list").click();
    await button(page, "Copy as text").click();
    await page.getByText("Copied.").waitFor();
    await button(page, "Close").click();
    await button(page, "Start again").click();
    await button(page, "Discard it").click();
    await button(page, "Paste a list").click();
    await box.clear();
    await box.press("ControlOrMeta+v");
    await button(page, "Read the list").click();
    await button(page, "影 Ganger: Sniper").waitFor();
    expect(await page.getByLabel("Gang name").inputValue()).toBe("Night Shift");
  });

  test("a player building Spyrers is told as soon as another takes them", async () => {
    const { host, friend } = await hostAndFriend();
    await button(friend, "Build a gang").click();
    await button(friend, "Spyre Hunt Team").click();
    await button(host, "Gilded Knives").click();
    await friend.getByText("Ada has the Spyre Hunt Team").waitFor();
    expect(await button(friend, "Bring this gang").isDisabled()).toBe(true);

    await button(host, "Choose another").click();
    await button(friend, "Bring this gang").click();
    await button(host, "Gilded Knives Ben has the Spyre Hunt Team").waitFor();
  });

  test("a guest sees the host's options, cannot change them, and may Infiltrate once allowed", async () => {
    const { host, friend } = await hostAndFriend();
    await button(friend, "Sump Rats").click();
    await openSettings(host, friend);
    await button(host, "Full hive").click();
    await friend.getByRole("switch", { name: /^Infiltrate / }).click();
    await friend.getByRole("switch", { name: /^Infiltrate /, checked: true }).waitFor();

    await button(host, /^Daily$/).click();
    await friend.getByRole("switch", { name: "Truce", checked: true, disabled: true }).waitFor();
    await host.getByLabel("Day limit").fill("12");
    await host.getByLabel("Day limit").press("Enter");
    await expect.poll(() => friend.getByLabel("Day limit").inputValue()).toBe("12");

    for (const name of ["NPCs", "Early days"]) {
      const wasOn = await host.getByRole("switch", { name }).isChecked();
      await host.getByRole("switch", { name }).click();
      await friend.getByRole("switch", { name, checked: !wasOn }).waitFor();
    }
    await host.getByRole("group", { name: "Most teams" }).getByRole("button", { name: "6" }).click();
    await friend.getByText("4 of 6 seats free").waitFor();
  });
});
