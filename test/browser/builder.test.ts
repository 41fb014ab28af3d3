import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, describeInBrowser, hostTable, PHONE, seats, sitDown } from "./harness.ts";

const ability = (page: Page, name: string) =>
  page.getByRole("list", { name: "Abilities" }).getByRole("button", { name: new RegExp(`^${name}`) });

describeInBrowser("the gang builder", (site) => {
  async function hostAndFriend() {
    const [host, friend] = await Promise.all([site.newVisitor(), site.newVisitor(PHONE)]);
    await sitDown(friend, await hostTable(host, "Ada", "Hinterhive"), "Ben");
    return { host, friend };
  }

  test("a gang is built, survives a reload, and is there at the next table", async () => {
    const page = await site.newVisitor();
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
    await button(page, "Delete ..").click();
    await button(page, "Really delete ..").click();
    await page.getByRole("list", { name: "Saved" }).waitFor({ state: "detached" });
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
    await button(host, "Full hive").click();
    await friend.getByRole("switch", { name: /^Infiltrate / }).click();
    await friend.getByRole("switch", { name: /^Infiltrate /, checked: true }).waitFor();

    await button(host, /^Daily$/).click();
    await friend.getByRole("switch", { name: "Truce", checked: true, disabled: true }).waitFor();
    await host.getByLabel("Day limit").fill("12");
    await host.getByLabel("Day limit").press("Enter");
    await expect.poll(() => friend.getByLabel("Day limit").inputValue(), { timeout: 30_000 }).toBe("12");
  });
});
