import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { horror } from "../../shared/games/horror/game.ts";
import { roomSquares } from "../../shared/games/horror/rules/board/placement.ts";
import { roomsOf } from "../../shared/games/horror/rules/board/rooms.ts";
import { nextIntent } from "../support/horror-player.ts";
import { matchAt } from "./board.ts";
import { button, describeInBrowser, endScreen, sitDown, startMatch } from "./harness.ts";
import { perform } from "./horror-driver.ts";
import { newPlayer, pick } from "./horror-match.ts";
import { openSection, paint } from "./workshop-driver.ts";

async function addCard(page: Page, section: string, noun: string, name: string): Promise<void> {
  await openSection(page, section);
  await button(page, `New ${noun}`).click();
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name }).waitFor();
}

async function addObjective(page: Page, kind: string): Promise<void> {
  await button(page, "Add objective").click();
  await page.getByRole("dialog").getByRole("button", { name: kind }).click();
}

describeInBrowser(
  "an author's journey",
  (site) => {
    test("a tile, a monster and a two-step mission are published, and finished with a friend who has only the link", async () => {
      const author = await newPlayer(site, 1);
      await author.goto("/");
      await author.getByRole("link", { name: "Make your own" }).click();
      await author.getByRole("link", { name: "Make a mission" }).click();

      await addCard(author, "Tiles", "tile", "Nursery");
      await paint(author, "Furniture", [0, 4], [1, 4]);
      await paint(author, "Wall", [2.5, 3.5], [4.5, 3.5]);
      await button(author, "Put on the map").click();

      await addCard(author, "Monsters", "monster", "Night nurse");
      await button(author, "Put it in this room").click();

      await openSection(author, "Mission");
      await author.getByRole("textbox", { name: "Name", exact: true }).fill("Night shift");
      await button(author, "Remove trigger 1").click();
      await button(author, "Remove objective 1").click();
      await addObjective(author, "Reach a room");
      await addObjective(author, "Kill monsters");
      await button(author, "Remove objective 3").click();

      await button(author, "Publish").click();
      await author.getByLabel("The pack's name").fill("The ward");
      await author.getByLabel("Your name").fill("Ada");
      await author.keyboard.press("Enter");
      const packLink = await author.getByLabel("Link to this version").inputValue();

      const friend = await newPlayer(site, 2);
      await friend.goto(packLink);
      await friend.getByText("Reach the Nursery. Kill a Night nurse.").waitFor();
      await button(friend, "Open a table").first().click();
      const link = await friend.getByLabel("Link to this table").inputValue();
      await pick(friend, "Mara Quill");
      await sitDown(author, link, "Ada");
      await pick(author, "Ines Okafor");
      await startMatch(friend);

      const match = matchAt(site, link, horror, perform);
      const pages = [friend, author];
      let table = await match.table();
      const nursery = roomSquares(table, roomsOf(table, "nursery")[0]);
      expect(table.content.tiles.nursery.plan.slice(8, 10)).toEqual(["+     +-+-+", "|D D . . z|"]);
      const played = new Set<number>();
      for (let seat = 0; !table.winner; seat = 1 - seat) {
        const intent = nextIntent({ ...table, unsearched: {} }, seat, () => 0.3, nursery);
        if (!intent) continue;
        await match.play(pages[seat], seat, horror.intent.parse(intent));
        played.add(seat);
        table = await match.table();
      }

      expect(played.size).toBe(2);
      expect(table.slain).toMatchObject({ nightNurse: 1 });
      for (const page of pages) await endScreen(page).getByText("2 of 2 made it").waitFor();
      await friend.goto(packLink);
      await friend.getByText("1 of 1 won").first().waitFor();
    });
  },
  { seed: "workshop" },
);
