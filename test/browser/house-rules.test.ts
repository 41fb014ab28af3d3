import { expect, test } from "vitest";
import { expectUsable } from "./accessible.ts";
import {
  button,
  chooseMission,
  describeInBrowser,
  hostAsOffered,
  LAPTOP,
  PHONE,
  sitDown,
  startMatch,
} from "./harness.ts";

const BACKWARDS = "Rule 12, a step backwards: 1 AP, not 2";

const panelOf = (page) => page.getByRole("dialog", { name: "House rules" });
const listOf = (page) => page.getByRole("region", { name: /^House rules/ }).getByRole("listitem");
const expectListed = (page, lines) => expect.poll(() => listOf(page).allTextContents()).toEqual(lines);

describeInBrowser("house rules", (site) => {
  test("the host changes them, and a guest sees them before being ready, in the match and in its replay", async () => {
    const [host, guest] = [await site.newVisitor(LAPTOP), await site.newVisitor(PHONE)];
    const link = await hostAsOffered(host, "Ada");
    await sitDown(guest, link, "Ben");
    await button(host, "Mara Quill").click();
    await button(guest, "Teo Brandt").click();
    await button(guest, "Not ready").waitFor();

    await button(host, "Change the house rules").click();
    await panelOf(host).getByRole("searchbox").fill("backw");
    const backwards = panelOf(host).getByRole("spinbutton", { name: "A step backwards", exact: true });
    await backwards.fill("40");
    await backwards.press("Enter");
    await panelOf(host).getByRole("alert").getByText("a whole number from 1 to 6").waitFor();
    await backwards.fill("1");
    await backwards.press("Enter");
    await panelOf(host).getByRole("searchbox").fill("darkness");
    await panelOf(host)
      .getByRole("switch", { name: /^Darkness/ })
      .click();
    await button(host, "Done").click();

    await expectListed(guest, [BACKWARDS, "Rule 48, darkness: off, not on"]);
    await guest.getByRole("alert").getByText("so you are no longer ready").waitFor();
    await guest.getByRole("alert").getByRole("button", { name: "house rules" }).click();
    expect(await guest.evaluate(() => document.activeElement.textContent)).toContain(BACKWARDS);
    expect(await button(guest, "Change the house rules").count()).toBe(0);
    await expectUsable(guest);

    await chooseMission(host, "Escape");
    await host.getByRole("alert").getByText("were dropped: darkness: off, not on.").waitFor();
    await expectListed(guest, [BACKWARDS]);
    await button(guest, "I am ready").click();
    await startMatch(host);

    for (const address of [link, link.replace("/t/", "/r/")]) {
      if (address !== link) await guest.goto(address);
      await button(guest, "House rules 1").click();
      await expectListed(guest, [BACKWARDS]);
      await guest.getByText("At this table, a step backwards: 1 AP, not 2.").waitFor();
    }
  });

  test("on a phone, a favourite is one tap, can be reset, and is offered again at the next table", async () => {
    const host = await site.newVisitor(PHONE);
    await hostAsOffered(host, "Ada", "Hinterhive");
    await button(host, "Change the house rules").click();
    await button(host, /^Nowhere to hide/).click();
    await button(host, "Reset quiet days before a quake").click();
    await panelOf(host).getByText("1 change", { exact: true }).waitFor();
    await panelOf(host).getByText("Teams and locations", { exact: true }).waitFor();
    await expectUsable(host);

    await hostAsOffered(host, "Ada", "Hinterhive");
    await button(host, "Change the house rules").click();
    await button(host, /^My last set/).click();
    await button(host, "Done").click();
    await expectListed(host, ["Rule 9, what a quake takes: 2 Hits, not 1"]);
  });
});
