import { expect, onTestFinished, test } from "vitest";
import { COUNTS, RATES } from "../../server/platform/limits/values.ts";
import { times } from "../../shared/util/collections.ts";
import { FakeClock } from "../support/clock.ts";
import { call, newPlayer, newTable } from "../support/visitors.ts";
import { Wire } from "../support/wire.ts";
import { button, describeInBrowser, hostTable } from "./harness.ts";

const clock = new FakeClock();

describeInBrowser(
  "limits",
  (site) => {
    test("a spectator too many is told so, while the seated player comes back in", async () => {
      site.allowErrors(/status of 409/);
      // The server's own test fills a table to the real limit.
      const { spectatorsPerMatch } = COUNTS;
      onTestFinished(() => void Object.assign(COUNTS, { spectatorsPerMatch }));
      COUNTS.spectatorsPerMatch = 3;
      const host = await site.newVisitor();
      const { pathname } = new URL(await hostTable(host, "Ada"));
      const code = pathname.split("/").at(-1);
      const crowd = await Wire.crowd(site.server.origin, code, COUNTS.spectatorsPerMatch);

      const late = await site.newVisitor();
      await late.goto(pathname);
      await late
        .getByRole("alert")
        .getByText(`This table has ${COUNTS.spectatorsPerMatch} spectators`)
        .waitFor();
      await host.reload();
      await button(host, "Stand up").waitFor();

      await crowd.pop().leave();
      await button(late, "Try again").click();
      await button(late, "Sit down").waitFor();
      await Promise.all(crowd.map((wire) => wire.leave()));
    });

    test("after too many wrong codes a page says how long to wait, and then comes in by itself", async () => {
      site.allowErrors(/status of 429/);
      const { origin } = site.server;
      const code = await newTable(origin, await newPlayer(origin, "Ada"), "horror");
      for (let guess = 0; guess < RATES.guesses.most; guess++)
        await call(origin, "POST", "/tables/BBBBBBBB/join");
      const page = await site.newVisitor();
      await page.goto(`/t/${code}`);
      await page.getByText("too many wrong codes from your network. Try again in 10 minutes").waitFor();
      await clock.advanceBy(RATES.guesses.spanMs);
      await button(page, "Sit down").waitFor();
    });

    test("the home page says when there are too many new players, or too many lobbies open", async () => {
      site.allowErrors(/status of 429/);
      const { origin } = site.server;
      for (let made = 0; made < RATES.players.most; made++) await newPlayer(origin, "Ada");
      const follow = () => fetch(`${origin}/api/lobby`, { headers: { accept: "text/event-stream" } });
      const streams = await Promise.all(times(COUNTS.lobbiesPerAddress, follow));

      const page = await site.newVisitor();
      await page.goto("/");
      await button(page, "Host a table of Hinterhive").click();
      await page.getByLabel("Your name").fill("Bo");
      await button(page, "Create a table").click();
      await page.getByText(/too many new players from your network\. Try again in \d+ minutes/).waitFor();
      const crowded = page.getByText("Too many pages on your network are following the lobby");
      await crowded.waitFor();
      await Promise.all(streams.map(({ body }) => body.cancel()));
      await crowded.waitFor({ state: "detached" });
    });

    test("a script that is written into a page does not run", async () => {
      site.allowErrors(/Content Security Policy/);
      const page = await site.newVisitor();
      await page.goto("/");
      await page.evaluate(() => {
        document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      });
      await expect.poll(() => site.violations.length).toBe(1);
      expect(site.violations.pop()).toMatch(/^script-src-elem blocked inline/);
      expect(await page.evaluate(() => window.ran)).toBeUndefined();
    });
  },
  { clock, env: { HOLDOUT_LIMIT_SCALE: "1" } },
);
