import { expect, test } from "vitest";
import { hive } from "../../shared/games/hive/game.ts";
import { deployChoices } from "../../shared/games/hive/rules/deploying.ts";
import { must } from "../../shared/util/collections.ts";
import { nextIntent } from "../support/hive-player.ts";
import { matchAt } from "./board.ts";
import {
  button,
  describeInBrowser,
  endScreen,
  hostTable,
  openSettings,
  PHONE,
  sitDown,
  startMatch,
  watch,
} from "./harness.ts";
import { card, clickUnit, doAny, perform, tapDistrict } from "./hive-driver.ts";

const PASTED = `[b]Night <Shift>[/b]
- Mott - Lead: A, C
- Dray - Hvy: A, C
- Ysolt - Wyrd: P, C`;

describeInBrowser("the Hinterhive board", (site) => {
  test("three players, one of them Spyrers, play to a victory while a spectator watches", async () => {
    const players = [await site.newVisitor(), await site.newVisitor(), await site.newVisitor()] as const;
    const [ada, ben, cy] = players;
    // The spectator's board is the one that animates.
    const spectator = await site.newVisitor({ viewport: { width: 360, height: 480 } });
    const link = await hostTable(ada, "Ada", "Hinterhive");
    await sitDown(ben, link, "Ben");
    await sitDown(cy, link, "Cy");
    await watch(spectator, link);

    await button(ada, "Build a gang").click();
    await button(ada, /^Mag/).click();
    for (const ability of [/^Attacker/, /^Charger/]) {
      await ada.getByRole("list", { name: "Abilities" }).getByRole("button", { name: ability }).click();
    }
    await button(ada, "Bring this gang").click();
    await button(ben, "Paste a list").click();
    await ben.getByLabel("Gang list").fill(PASTED);
    await button(ben, "Read the list").click();
    await button(ben, "Bring this gang").click();
    await button(cy, "Gilded Knives").click();
    await startMatch(ada);

    const match = matchAt(site, link, hive, perform);
    await spectator.getByText(/is playing/).waitFor();
    for (let table = await match.table(); !table.ending; table = await match.table()) {
      const seat = must(hive.seatsToAct(table)[0], "seat to act");
      await match.play(
        must(players[seat], "player"),
        seat,
        hive.intent.parse(nextIntent(table, seat, () => 0.3)),
      );
    }

    const { winners, summary } = must(hive.result(await match.table()), "result");
    expect(winners).toHaveLength(1);
    for (const page of [...players, spectator]) {
      await endScreen(page).getByText(summary).waitFor();
      await endScreen(page).getByRole("heading", { name: "Night <Shift>" }).waitFor();
    }
  });

  test("Spyrers in Reserve are warned before they pass on Day 2", async () => {
    const [ada, ben] = [await site.newVisitor(), await site.newVisitor()];
    await sitDown(ben, await hostTable(ada, "Ada", "Hinterhive"), "Ben");
    await button(ada, "Gilded Knives").click();
    await button(ben, "Sump Rats").click();
    await startMatch(ada);
    await doAny(ben, "Deploy");
    await button(ben, "Pass the day").click();
    await ben.getByRole("region", { name: "Day" }).getByText("Day 2").waitFor();
    if (await button(ben, "Pass the day").count()) await button(ben, "Pass the day").click();

    await button(ada, "Pass the day").click();
    await ada.getByRole("dialog").getByText("it is put in a random location").waitFor();
    await button(ada, "Go back").click();
    await doAny(ada, "Deploy");
    expect(await ada.getByRole("region", { name: "Day" }).textContent()).toContain("Day 2");
  });

  test("on a phone at the daily pace: deploy, be told of the truce, give an order, copy the report and resign", async () => {
    const phone = await site.newVisitor(PHONE);
    const rival = await site.newVisitor();
    const link = await hostTable(phone, "Ada", "Hinterhive");
    await sitDown(rival, link, "Ben");
    await openSettings(phone);
    await button(phone, "Slow burn").tap();
    await button(phone, "Slag Hounds").tap();
    await button(rival, "Sump Rats").click();
    await startMatch(phone);

    const match = matchAt(site, link, hive, perform);
    for (const seat of (await match.table()).order) {
      const table = await match.table();
      const at = must(deployChoices(table, seat)[0], "opening");
      if (seat === 1) await match.play(rival, seat, { type: "deploy", at });
      else {
        await button(phone, /^Deploy$/).waitFor();
        await tapDistrict(phone, table, at);
        await card(phone)
          .getByText(/^Deploy in the/)
          .waitFor();
        await button(phone, "Do it").tap();
        await card(phone).waitFor({ state: "detached" });
        await phone.locator('.dock[aria-busy="false"]').waitFor();
      }
    }

    const picked = phone.getByRole("region", { name: "Card" });
    await clickUnit(phone, await match.table(), "1.0");
    await picked.getByText("Sump Rats").waitFor();
    await phone.keyboard.press("Escape");
    await picked.waitFor({ state: "hidden" });

    await button(phone, /^Attack$/).tap({ force: true });
    await phone.getByRole("status").getByRole("button", { name: "rule 4" }).waitFor();
    await button(phone, /^Order$/).tap();
    await clickUnit(phone, await match.table(), "0.2");
    await card(phone).getByText("Order Scrag to act again").waitFor();
    await button(phone, "Do it").tap();
    await button(rival, "Scrag, 5 Hits, 2 actions").waitFor();

    await button(phone, "Done for today").tap();
    await button(rival, "Done for today").click();
    await phone.getByRole("region", { name: "Day" }).getByText("Day 2").waitFor();
    await button(phone, "Day's report").tap();
    await phone.getByRole("dialog").getByLabel("Day", { exact: true }).selectOption("Day 1");
    await button(phone, "Copy as BBCode").tap();
    await phone.getByText("Copied as BBCode").waitFor();
    expect(await phone.getByLabel("The text to paste").inputValue()).toContain(
      "Vex orders Scrag to act again.",
    );
    await phone.getByRole("dialog").getByLabel("Day", { exact: true }).selectOption("Deployment");
    await phone.getByRole("heading", { name: "The board after deployment" }).waitFor();
    expect(await phone.getByText("Copied as").count()).toBe(0);
    expect(await phone.getByLabel("The text to paste").inputValue()).toBe("");
    await button(phone, "Close").tap();

    await button(phone, /^\s*Table$/).tap();
    await button(phone, "Resign").tap();
    await phone
      .getByRole("dialog", { name: "Resign the match?" })
      .getByRole("button", { name: "Resign" })
      .tap();
    await endScreen(rival).getByText("Victory to Sump Rats").waitFor();
  });
});
