import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildProgram } from "../support/process.ts";
import {
  button,
  describeInBrowser,
  endScreen,
  HOSTNAME,
  hostTable,
  LAPTOP,
  openSettings,
  sitDown,
} from "./harness.ts";
import { deployGangs, doAny } from "./hive-driver.ts";

describeInBrowser("a restore from a backup", (site) => {
  test("open pages go back with the match, and check both seeds at its end", async () => {
    const program = await buildProgram({ client: site.client });
    onTestFinished(() => program.remove());
    const server = await program.serve();
    const baseURL = `http://${HOSTNAME}:${server.port}`;
    const [ada, ben] = [
      await site.newVisitor({ ...LAPTOP, baseURL }),
      await site.newVisitor({ ...LAPTOP, baseURL }),
    ];
    await sitDown(ben, await hostTable(ada, "Ada", "Hinterhive"), "Ben");
    await openSettings(ada);
    await ada.getByLabel("Day limit").fill("1");
    await ada.getByLabel("Day limit").blur();
    const [first, second] = await deployGangs(ada, ben);
    await program.run(["backup", "backup.sqlite"]);
    const orders = (page) => page.getByRole("log", { includeHidden: true }).getByText(/to act again/);
    await doAny(first, "Order");
    await button(first, "Waive the order").click();
    await button(second, "Pass the day").waitFor();
    expect(await orders(second).count()).toBe(1);

    site.allowErrors(/ERR_CONNECTION_(REFUSED|RESET)/);
    await server.kill();
    const HOLDOUT_DATA = join(program.folder, "restored");
    await program.run(["restore", "backup.sqlite"], { HOLDOUT_DATA });
    await program.serve({ HOLDOUT_DATA, PORT: String(server.port) });
    for (const page of [ada, ben]) await page.getByText("The server was restored from a backup").waitFor();

    await button(first, "Pass the day").click();
    await button(second, "Pass the day").click();
    for (const page of [ada, ben]) {
      await endScreen(page)
        .getByText(/The dice check out: .* from 2 seeds/)
        .waitFor();
      expect(await orders(page).count()).toBe(0);
    }
    await ada.getByRole("link", { name: "Watch the replay" }).click();
    await button(ada, /dice/i).click();
    await ada.getByText(/The dice check out: .* from 2 seeds/).waitFor();
  });
});
