import { expect, test } from "vitest";
import { SECOND_MS } from "../../server/platform/time/spans.ts";
import { Seeker } from "../server/features/queue/seeker.ts";
import { newPlayers, queueMatch } from "../server/features/ratings/tables.ts";
import { FakeClock } from "../support/clock.ts";
import { button, describeInBrowser, endScreen } from "./harness.ts";
import { visitAs } from "./sign-in.ts";

const clock = new FakeClock();

describeInBrowser(
  "aborted matches",
  (site) => {
    test("a no-show sends the other back to the front of the queue, and a second abort earns a wait", async () => {
      const [ada, ben] = await newPlayers(site.server, "Ada", "Ben");
      const page = await visitAs(site, ada, "/");
      await button(page, /Hinterhive duel/).click();
      const noShow = await Seeker.open(site.server.origin, "/queues/duel/join", ben);
      await noShow.answer("accept");
      await button(page, "Accept").click();
      await page.getByText("Waiting for Ben to arrive.").waitFor();
      await clock.advanceBy(45 * SECOND_MS);
      await page.getByText("Ben did not come to the table. You are at the front of the queue.").waitFor();

      const { code } = await queueMatch(site.server, [ada, ben], { played: false });
      const leaver = await visitAs(site, ben, `/t/${code}`);
      await button(leaver, /^\s*Table$/).click();
      await button(leaver, "Resign").click();
      const question = leaver.getByRole("dialog", { name: "Resign the match?" });
      expect(await question.innerText()).toContain("the match is aborted");
      await question.getByRole("button", { name: "Resign" }).click();
      expect(await endScreen(leaver).innerText()).toContain("You left before playing.");

      site.allowErrors(/409.*queues/);
      await endScreen(leaver).getByRole("link", { name: "Home page" }).click();
      await leaver.getByRole("list", { name: "My matches" }).getByText("Aborted").first().waitFor();
      await button(leaver, /Hinterhive duel/).click();
      expect(await leaver.getByRole("timer").innerText()).toMatch(/queue again in \d+ seconds/);
    });
  },
  { clock },
);
