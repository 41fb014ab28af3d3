import { expect, test } from "vitest";
import { DAY_MS, SECOND_MS } from "../../server/platform/time/spans.ts";
import { Seeker } from "../server/features/queue/seeker.ts";
import { newPlayers, takeTurn } from "../server/features/ratings/tables.ts";
import { FakeClock } from "../support/clock.ts";
import { gang } from "../support/hive.ts";
import { startMatch, Visitor } from "../support/visitors.ts";
import { button, describeInBrowser, LAPTOP, PHONE } from "./harness.ts";
import { visitAs } from "./sign-in.ts";

/** Years ahead of the browser's clock. */
const clock = new FakeClock("2099-03-01T12:00Z");

describeInBrowser(
  "countdowns",
  (site) => {
    test("My matches names the day, and counts down by the server's clock", async () => {
      const gangs = [gang("Rats"), gang("Cogs")];
      const { players } = await startMatch(site.server.origin, "hive", gangs, { pace: "daily" });
      while (players[0].table.day === 0) await takeTurn(players);
      const page = await visitAs(site, players[0].player, "/");
      await page.getByText(/Day 1 ends at .*, in\s12\sh\s0\smin/).waitFor();
      await clock.advanceBy(DAY_MS * 0.75);
      await page.reload();
      await page.getByText(/Day 2 ends at .*, in\s18\sh\s0\smin/).waitFor();
    });

    test("a paused clock shows what was left, and a player with no reserve shows a turn's time", async () => {
      const settings = { clock: "turn", turnSeconds: 45, reserveSeconds: 0 };
      const { code, players } = await startMatch(
        site.server.origin,
        "horror",
        [["mara"], ["teo"]],
        {},
        settings,
      );
      await clock.advanceBy(35 * SECOND_MS);
      for (const player of players) await player.request("pause", { on: true });
      await clock.advanceBy(DAY_MS);
      const [spectator] = await newPlayers(site.server, "Cy");
      const page = await visitAs(site, spectator, `/t/${code}`, LAPTOP);
      await page.getByText("The match is paused.").waitFor();
      const clocks = page.getByRole("list", { name: "Clocks" }).getByRole("listitem");
      expect((await clocks.allTextContents()).map((text) => text.trim())).toEqual([
        "Player 0 0:10",
        "Player 1 0:45 a turn",
      ]);
      expect(await clocks.first().getAttribute("data-urgent")).toBe("false");
    });

    test("the dock asks for no move during a pause, and nothing speaks of the pause after it", async () => {
      const { code, players } = await startMatch(site.server.origin, "horror", [["mara"], ["teo"]]);
      const page = await visitAs(site, players[0].player, `/t/${code}`, LAPTOP);
      await button(page, "End turn").waitFor();

      // The click is still on its way when the pause begins.
      const network = await page.evaluateHandle(() => {
        const { send } = WebSocket.prototype;
        const { promise, resolve } = Promise.withResolvers();
        WebSocket.prototype.send = function (bytes) {
          const copy = bytes.slice(0);
          promise.then(() => send.call(this, copy));
        };
        return { deliver: resolve };
      });
      await button(page, "End turn").click();
      for (const player of players) await player.request("pause", { on: true });
      await network.evaluate(({ deliver }) => deliver());
      await page.getByText("Play goes on once the match is resumed.").waitFor();
      await page.getByText("Paused", { exact: true }).first().waitFor();
      expect(await button(page, "End turn").count()).toBe(0);
      expect(await page.getByRole("region", { name: "Actions" }).count()).toBe(0);
      const refusal = page.getByText("Any player can resume it");
      await refusal.waitFor();
      await players[1].request("pause", { on: false });
      await page.getByText("Pick one of the actions in the list.").waitFor();
      expect(await refusal.count()).toBe(0);
    });

    test("a queue's table counts down to its abort, then to its start, which takes the gang on screen", async () => {
      const [ada, ben] = await newPlayers(site.server, "Ada", "Ben");
      const page = await visitAs(site, ada, "/");
      await button(page, /Hinterhive duel/).click();
      const seeker = await Seeker.open(site.server.origin, "/queues/duel/join", ben);
      await seeker.answer("accept");
      await button(page, "Accept").click();
      await page.getByText(/^Aborted in 0:(30|[0-2]\d) unless everyone arrives$/).waitFor();
      await button(page, "Sump Rats").click();
      const { x, width } = await button(page, "Not ready").boundingBox();
      expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width);

      await button(page, /^Edit$/).click();
      const rival = await Visitor.join(site.server.origin, (await seeker.reach("matched")).table, ben);
      await rival.sit(gang("Cogs"));
      await page.getByText("Starts within").waitFor();
      await page.getByLabel("Gang name").fill("Half Done");
      await clock.advanceTo(rival.view.startsAt - 2 * SECOND_MS);
      // The page learns the injected clock's time as it joins.
      await page.reload();
      await rival.reach(1);
      expect(rival.view.table.teams.map(({ name }) => name)).toContain("Half Done");
    });
  },
  { clock },
);
