import { expect, test } from "vitest";
import { horror } from "../../shared/games/horror/game.ts";
import { hordeChoices } from "../../shared/games/horror/rules/horde/horde-seat.ts";
import { must } from "../../shared/util/collections.ts";
import { clickBoard, matchAt } from "./board.ts";
import {
  button,
  chooseMission,
  describeInBrowser,
  endScreen,
  hostTable,
  openSettings,
  sitDown,
  startMatch,
} from "./harness.ts";
import { command, perform } from "./horror-driver.ts";
import { newPlayer } from "./horror-match.ts";

const [HORDE, SURVIVORS] = [0, 1];

describeInBrowser(
  "the Horde's seat and the scenarios",
  (site) => {
    test("a player runs the Horde through a short night of Hold Out", async () => {
      const [ada, ben] = [await newPlayer(site, 1), await newPlayer(site, 2)];
      const link = await hostTable(ada, "Ada");
      await sitDown(ben, link, "Ben");
      await chooseMission(ada, "Hold Out");
      await openSettings(ada, ben);
      await ada.getByLabel("Difficulty").selectOption("Hard");
      await button(ada, "Short match").click();
      await ada.getByRole("switch", { name: "A player runs the Horde" }).click();
      await button(ada, "The Horde").click();
      await button(ben, /The Horde.*Taken by Ada/).waitFor();
      await ben.getByText(/Match length: \d+ rounds, about 20 minutes/).waitFor();
      expect(await ben.getByLabel("Difficulty").inputValue()).toBe("hard");
      await button(ben, "Mara Quill").click();
      await button(ben, "Teo Brandt").click();
      await button(ada, /Teo Brandt.*Taken by Ben/).waitFor();
      await startMatch(ada);
      await ada.getByText(/Kill them all: \d+ rounds to dawn/).waitFor();
      await ben.getByText(/Keep someone alive: \d+ rounds to dawn/).waitFor();
      await ben.keyboard.press("t");

      const [horde, survivors] = [matchAt(site, link, horror, command), matchAt(site, link, horror, perform)];
      const asText = matchAt(site, link, horror, (page) =>
        page.getByRole("region", { name: "Actions" }).getByRole("button").first().click(),
      );
      const tried = new Set<string>();
      for (let table = await horde.table(); !table.winner; table = await horde.table()) {
        const [choice] = hordeChoices(table);
        if (!choice) {
          await survivors.play(ben, SURVIVORS, { type: "endTurn", model: must(table.turn, "turn").model });
        } else if (tried.has("command") && !tried.has("text")) {
          await asText.play(ada, HORDE, choice.intent);
          tried.add("text");
        } else if (tried.has(choice.intent.type) || tried.has("text"))
          await horde.play(ada, HORDE, { type: "playRest" });
        else {
          await ben.getByText("Ada is choosing").waitFor();
          if (choice.intent.type === "spawn") {
            await ada.getByText("Place the reinforcements").waitFor();
            await clickBoard(ada, must(table.models.mara, "Mara"));
            await ada.getByRole("status").getByRole("button", { name: "rule 42" }).waitFor();
          }
          await horde.play(ada, HORDE, choice.intent);
          tried.add(choice.intent.type);
          // The rest of the night goes faster with no canvas to draw.
          if (choice.intent.type === "command") await ada.keyboard.press("t");
        }
      }

      expect([...tried]).toEqual(expect.arrayContaining(["spawn", "command", "text"]));
      const { summary } = must(horror.result(await horde.table()), "result");
      await endScreen(ben).getByText(summary).waitFor();
      await endScreen(ada)
        .getByText(/monsters, played by Ada/)
        .waitFor();
    });

    test("Last Seats counts the seats in the van", async () => {
      const page = await site.newVisitor();
      await hostTable(page, "Ada");
      await chooseMission(page, "Last Seats");
      for (const name of ["Mara Quill", "Ines Okafor", "Teo Brandt"]) await button(page, name).click();
      await startMatch(page);
      await page.getByRole("region", { name: "Objective" }).getByText("2 seats left").waitFor();
    });
  },
  { seed: "night-1" },
);
