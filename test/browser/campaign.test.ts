import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { HERE_MS } from "../../server/features/campaigns/attendance.ts";
import { horrorCampaign } from "../../shared/games/horror/campaign/campaign.ts";
import { advanceOf, careerOf } from "../../shared/games/horror/campaign/careers.ts";
import { openRoads } from "../../shared/games/horror/campaign/route.ts";
import { campaigner, newCampaign, resignMission, startMission } from "../support/campaigns.ts";
import { FakeClock } from "../support/clock.ts";
import { DEFEAT, endMatch, VICTORY } from "../support/scripted-ending.ts";
import { newPlayer } from "../support/visitors.ts";
import { expectUsable } from "./accessible.ts";
import { button, describeInBrowser, endScreen, PHONE } from "./harness.ts";
import { visitAs } from "./sign-in.ts";

const clock = new FakeClock();

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const campaignLinks = (page: Page) => page.locator('a[href^="/n/"]');
const party = (page: Page) => page.getByRole("list", { name: "The party" });
const roads = (page: Page) => page.getByRole("region", { name: "Vote on the road" }).getByRole("button");
const atTable = (page: Page) => page.getByRole("log", { includeHidden: true }).waitFor({ state: "attached" });

/** Takes the last of the three, as the first is the default. Resolves with its name. */
async function takeAdvance(page: Page): Promise<string> {
  await page.getByRole("group", { name: "Choose an advance" }).getByRole("radio").last().check();
  const name = (await button(page, /^Take /).textContent()).replace("Take ", "");
  await button(page, /^Take /).click();
  await page.getByText(`New advance: ${name}.`).waitFor();
  return name;
}

describeInBrowser(
  "a campaign",
  (site) => {
    async function newPhone() {
      const page = await site.newVisitor(PHONE);
      await page.addInitScript(() => localStorage.setItem("holdout.textBoard", "true"));
      return page;
    }

    test("two players finish a mission and choose, and after a restart one goes on alone", async () => {
      const [ada, ben] = [await newPhone(), await newPhone()];
      await ada.goto("/");
      await link(ada, "Start a campaign").click();
      await ada.getByLabel("Your name").fill("Ada");
      await expectUsable(ada);
      await button(ada, "Create the campaign").click();
      const address = await ada.getByLabel("Link to this campaign").inputValue();
      const read = () => campaigner(site.server.origin, address.split("/").at(-1)).read();

      await ben.goto(address);
      await ben.getByLabel("Your name").fill("Ben");
      await button(ben, "Join the campaign").click();
      await ben.getByRole("region", { name: "Choose your survivor" }).getByRole("button").last().click();
      await button(ben, /Yours$/).waitFor();
      await button(ben, "Ready to start").click();
      await ben.getByText("Waiting for Ada.").waitFor();
      await ada.getByText("Ben is ready.").waitFor();
      await button(ada, "Start the mission").click();
      await Promise.all([ada, ben].map(atTable));

      await endMatch(site.server, (await read()).match, [VICTORY]);
      for (const page of [ada, ben]) {
        await endScreen(page).waitFor();
        expect(await button(page, "Rematch").count()).toBe(0);
        await link(page, "Back to the campaign").click();
      }
      const advances = [await takeAdvance(ada), await takeAdvance(ben)];
      await ben.getByRole("group", { name: "Keep one piece of gear" }).getByRole("button").last().click();
      for (const page of [ben, ada]) await roads(page).last().click();
      await roads(ada).getByText("Chosen by Ada and Ben").waitFor();
      await party(ada).getByText("Gear:").waitFor();
      await expectUsable(ada);
      const chosen = (await read()).state;

      await ben.goto("/credits");
      site.allowErrors(/ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE/);
      await site.restartServer(() => clock.skipTo(clock.now() + HERE_MS));
      await ada.goto("/");
      await link(ada, /Mission 2 of 5 is next/).click();
      await party(ada).getByText("Away", { exact: true }).waitFor();
      await ada.getByText("A bot will play for Ben.").waitFor();
      await link(ada, "Choose").click();
      await button(ada, "Start the mission").click();
      await button(ada, "Keep choosing").click();
      expect((await read()).match).toBeUndefined();
      await button(ada, "Start the mission").click();
      await button(ada, "Choose for me").click();
      await atTable(ada);

      const { state, match } = await read();
      expect(state.road).toBe(openRoads(chosen.chapters).at(-1));
      expect(state.party[1]).toEqual(chosen.party[1]);
      expect(
        state.party.map(({ survivor }) => advanceOf(careerOf(state, survivor).advances[0]).name),
      ).toEqual(advances);
      const { seats } = await site.server.store.matches.load(match);
      expect(seats.map(({ name, bot }) => [name, Boolean(bot)])).toEqual([
        ["Ada", false],
        ["Ben", true],
      ]);

      await ben.goto(address);
      await link(ben, "Go to the mission").click();
      await button(ben, "Take my seat back").waitFor({ state: "attached" });
    });

    test("a player on an end screen is waited for, and is led to a mission that starts meanwhile", async () => {
      const { members } = await newCampaign(site.server.origin, ["Ann", "Bo"]);
      const [ann, bo] = members;
      const match = await startMission(members);
      await endMatch(site.server, match, [DEFEAT]);
      clock.skipTo(clock.now() + HERE_MS);
      const page = await visitAs(site, ann.player, `/t/${match}`);
      await link(page, "Back to the campaign").waitFor();
      await expect.poll(async () => (await bo.read()).members[0].isHere).toBe(true);
      expect((await bo.ready()).match).toBeUndefined();

      const next = (await ann.ready()).match;
      await link(page, /The next mission has begun/).click();
      await page.waitForURL(`/t/${next}`);
      await button(page, /^Table$/).click();
      await link(page, "See the campaign").click();
      await link(page, "Go to the mission").waitFor();
    });

    test("a player who has switched to another tab is still here", async () => {
      const { code, members } = await newCampaign(site.server.origin, ["Ann", "Bo"]);
      const [ann, bo] = members;
      const page = await visitAs(site, ann.player, `/n/${code}`);
      await party(page).waitFor();
      await page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      });
      const visit = () => page.waitForResponse(/\/visit$/);
      await visit();
      clock.skipTo(clock.now() + HERE_MS);
      await visit();
      expect((await bo.ready()).match).toBeUndefined();
    });

    test("a member who has resigned can have a bot stand in, and a spectator has no way to the campaign", async () => {
      const { members } = await newCampaign(site.server.origin, ["Ann", "Bo"]);
      const match = await startMission(members);
      await resignMission(members.slice(0, 1), match);
      const page = await visitAs(site, members[0].player, `/t/${match}`);
      await campaignLinks(page).waitFor({ state: "attached" });
      await button(page, "Let a bot stand in").waitFor();

      const spectator = await visitAs(site, await newPlayer(site.server.origin, "Cy"), "/");
      await Promise.all([spectator.waitForResponse(/\/campaign$/), spectator.goto(page.url())]);
      await button(spectator, /^Table$/).click();
      await button(spectator, "Ask to play").waitFor();
      expect(await campaignLinks(spectator).count()).toBe(0);
    });

    test("anyone with the link reads the ending and the story, with its dead", async () => {
      const { code, members } = await newCampaign(site.server.origin, ["Ann", "Bo"]);
      const [ann] = members;
      const [{ survivor }] = (await ann.read()).state.party;
      await endMatch(site.server, await startMission(members), [
        { type: "died", model: survivor, killer: survivor },
        DEFEAT,
      ]);
      while ((await ann.read()).progress.phase !== "ended")
        await endMatch(site.server, await startMission(members), [VICTORY]);
      const story = horrorCampaign.story((await ann.read()).state);

      const page = await newPhone();
      await page.goto(`/n/${code}`);
      await page.getByRole("heading", { level: 2, name: story.at(-1).heading }).waitFor();
      await page.getByRole("list", { name: "The dead" }).getByText("Died in").waitFor();
      expect(await link(page, /^Replay/).count()).toBe(story.length - 1);
      expect(await button(page, "Join the campaign").count()).toBe(0);
      await expectUsable(page);

      await button(page, "Share the story").click();
      const text = await page.getByLabel("The story as text").inputValue();
      expect(story.flatMap(({ sentences }) => sentences).filter((each) => !text.includes(each))).toEqual([]);
      expect(await page.getByLabel("Link to the story").inputValue()).toBe(page.url());
    });

    test("its last player is told that leaving deletes it, and its link then says so", async () => {
      site.allowErrors(/status of 404/);
      const page = await newPhone();
      await page.goto("/missions");
      await link(page, "Start a campaign").click();
      await page.getByLabel("Your name").fill("Ada");
      await button(page, "Create the campaign").click();
      await button(page, "Leave the campaign").click();
      const address = page.url();
      await page.getByText("You are its last player").waitFor();
      await page.getByRole("dialog").getByRole("button", { name: "Leave the campaign" }).click();
      await page.getByLabel("Table code or link").fill(address);
      await button(page, /^Join$/).click();
      await page.getByRole("heading", { name: "Campaign not found" }).waitFor();
    });
  },
  { clock },
);
