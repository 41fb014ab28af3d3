import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { toFile } from "../../shared/engine/replay/file.ts";
import { readReplay } from "../../shared/engine/replay/read.ts";
import { hive } from "../../shared/games/hive/game.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { fixture } from "../shared/engine/replay/recordings.ts";
import { seededRandom } from "../support/dice.ts";
import { MATCHES, nextMove } from "../support/matches.ts";
import { startMatch } from "../support/visitors.ts";
import { button, describeInBrowser, endScreen } from "./harness.ts";

const scrubber = (page) => page.getByRole("slider", { name: "Moment" });
const isAt = (page, moment) =>
  expect.poll(async () => Number(await scrubber(page).inputValue())).toBe(moment);
const choose = (page, buffer) =>
  page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "match.json", mimeType: "application/json", buffer });

describeInBrowser("replays", (site) => {
  test("from the end screen's check to a moment's link, a download and the file opened again", async () => {
    const [{ lineups, options }] = MATCHES.hive.setUps;
    const { code, players } = await startMatch(site.server.origin, "hive", lineups, options);
    const page = await site.newVisitor();
    await page.goto(`/t/${code}`);
    await page.getByRole("log", { includeHidden: true }).waitFor({ state: "attached" });
    const random = seededRandom(1);
    while (!hive.result(players[0].table)) {
      const { seat, intent } = nextMove(hive, players[0].table, random);
      const { version } = await players[seat].play(intent);
      await Promise.all(players.map((player) => player.reach(version)));
    }
    const last = players[0].view.version;
    await Promise.all(players.map((player) => player.leave()));

    await endScreen(page).getByText("The dice check out").waitFor();
    await page.getByRole("link", { name: "Watch the replay" }).click();
    await button(page, "Step forward").click();
    await isAt(page, 2);
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowLeft");
    await isAt(page, last - 1);
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await isAt(page, last);
    await scrubber(page).fill("5");
    await page.keyboard.press("ArrowRight");
    await isAt(page, 6);

    await button(page, "Share").click();
    const link = await page.getByLabel("Link to this moment").inputValue();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    expect(download.suggestedFilename()).toBe(`holdout-hive-${code}.json`);
    const file = await readFile(await download.path());
    await page.goto(link);
    await isAt(page, 6);

    await page.goto("/replay");
    await choose(page, file);
    await button(page, "Dice checked").waitFor();
    expect(await scrubber(page).getAttribute("max")).toBe(`${last}`);
  });

  test("a cut file is refused, a changed die is shown, and a file that cannot be drawn says so", async () => {
    const page = await site.newVisitor();
    await page.goto("/replay");
    await choose(page, fixture("v1-horror").subarray(0, 9000));
    await page.getByText("match.json: That replay is cut off").waitFor();

    const file = JSON.parse(fixture("v1-horror"));
    file.actions.find(({ events }) => events[0]?.type === "shot").events[0].dice = [7, 7];
    await choose(page, Buffer.from(JSON.stringify(file)));
    await button(page, "To the end").click();
    await button(page, "Check failed").click();
    await page.getByText("(shot): it shows the dice as 7, 7").waitFor();

    // An old file's content is checked as it is upgraded, so this damage needs a current one.
    const current = toFile(readReplay(fixture("v1-horror"), [horror]).replay);
    const { tiles } = current.content;
    const content = { ...current.content, tiles: { ...tiles, frontHall: { ...tiles.frontHall, plan: 3 } } };
    site.allowErrors(/TypeError/);
    await page.goto("/replay");
    await choose(page, Buffer.from(JSON.stringify({ ...current, content })));
    await page.getByText("This replay cannot be drawn").waitFor();
  });
});
