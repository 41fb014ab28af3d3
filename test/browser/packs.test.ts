import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { newAuthor, packNamed, startPackMatch } from "../support/published-packs.ts";
import { endMatch, VICTORY } from "../support/scripted-ending.ts";
import { expectUsable } from "./accessible.ts";
import { button, chooseMission, describeInBrowser, PHONE, sitDown, startMatch } from "./harness.ts";
import { visitAs } from "./sign-in.ts";

const NAME = "<img src=x onerror=f()>";

describeInBrowser("a published pack", (site) => {
  async function newcomer() {
    const page = await site.newVisitor(PHONE);
    await page.addInitScript(() => localStorage.setItem("holdout.textBoard", "true"));
    return page;
  }

  test("is found in the gallery and opened with one click, and a guest needs only the table's link", async () => {
    const { origin } = site.server;
    const [ann, bo] = [await newAuthor(origin, "Ann"), await newAuthor(origin, "Bo")];
    const original = await ann.publish(packNamed("Cellar"));
    const { id } = await bo.publish({ ...(await bo.download(original.id)), name: NAME });
    await bo.list(id);
    await endMatch(site.server, await startPackMatch(origin, bo, id), [VICTORY]);

    const host = await newcomer();
    await host.goto("/workshop");
    await host.getByText("1 of 1 won, too few for a rate").waitFor();
    await host.getByRole("link", { name: NAME }).click();
    await host.getByText("Based on Cellar by Ann").waitFor();
    await expectUsable(host);
    const [file] = await Promise.all([host.waitForEvent("download"), button(host, "Download").click()]);
    expect(JSON.parse(await readFile(await file.path(), "utf8"))).toEqual(await bo.download(id));

    await button(host, "Open a table for The Vigil").click();
    await host.getByRole("heading", { name: "The Vigil" }).waitFor();
    await chooseMission(host, "The Cellar");
    await button(host, "Ivy").click();
    expect(await button(host, "Fill empty seats").count()).toBe(0);
    await bo.withdraw(id);

    const guest = await newcomer();
    await sitDown(guest, host.url(), "Cy");
    await guest.getByText(`Unrated, with the pack ${NAME}`).waitFor();
    await expectUsable(guest);
    await button(guest, "Oak").click();
    await host.getByText("Taken by Cy").waitFor();
    await startMatch(host);
    await guest.getByRole("log", { includeHidden: true }).waitFor({ state: "attached" });

    await guest.goto(host.url().replace("/t/", "/r/"));
    await guest.getByText("Oak").first().waitFor({ state: "attached" });
  });

  test("is listed in its older version's place, and withdrawn, by its author", async () => {
    const di = await newAuthor(site.server.origin, "Di");
    const older = await di.publish(packNamed("Attic"));
    await di.list(older.id);
    const { id } = await di.publish(packNamed("Attic", { id: "revised" }));

    const page = await visitAs(site, di.player, `/packs/${id}`);
    await page.getByLabel("When listed, it takes the place of").waitFor();
    await expectUsable(page);
    await page.getByRole("switch", { name: "List it in the gallery" }).click();
    await page.getByText("Anyone on this server can find it.").waitFor();
    expect([await di.read(older.id), await di.read(id)]).toMatchObject([{ listed: false }, { listed: true }]);

    await button(page, "Withdraw").click();
    await page.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
    await page.getByRole("region", { name: "Published by you" }).getByText("By link only").waitFor();
    site.allowErrors(/404/);
    await page.goBack();
    await page.getByText("This version of the pack was withdrawn by its author.").waitFor();
  });
});
