import { expect, test } from "vitest";
import { startMatch } from "../support/visitors.ts";
import { expectUsable } from "./accessible.ts";
import { drawnBoard } from "./board.ts";
import { button, describeInBrowser, PHONE } from "./harness.ts";
import { signIn } from "./sign-in.ts";

describeInBrowser("a place's props", (site) => {
  async function seatedIn(scenario) {
    const { code, players } = await startMatch(site.server.origin, "horror", [["mara"], ["ines"]], {
      scenario,
    });
    const page = await site.newVisitor(PHONE);
    await signIn(page, players[0].player);
    return { page, address: `/t/${code}` };
  }

  test("only those of the match's place are fetched", async () => {
    const { page, address } = await seatedIn("witness");
    const fetched = [];
    page.on("request", (request) => fetched.push(...(/\w+-props(?=-)/.exec(request.url()) ?? [])));
    await page.goto(address);
    await drawnBoard(page);
    expect(fetched).toEqual(["hospital-props"]);
  });

  test("if they do not load, the board is still drawn, and a reload fetches them", async () => {
    site.allowErrors(/ERR_FAILED/);
    const { page, address } = await seatedIn("escape");
    const notice = page.getByRole("alert").filter({ hasText: "The rooms' pictures did not load" });
    await page.route("/assets/station-props-*.js", (route) => route.abort());
    await page.goto(address);
    await notice.waitFor();
    await drawnBoard(page);
    await expectUsable(page);

    await page.unrouteAll();
    await Promise.all([page.waitForResponse(/station-props/), button(page, "Reload").click()]);
    await drawnBoard(page);
    expect(await notice.count()).toBe(0);
  });
});
