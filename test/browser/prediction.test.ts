import { expect, test } from "vitest";
import { play } from "../../server/match/model/playing.ts";
import { hive } from "../../shared/games/hive/game.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { gang, position as hivePosition } from "../support/hive.ts";
import { position as horrorPosition } from "../support/horror.ts";
import { clickBoard } from "./board.ts";
import { button, describeInBrowser, endScreen, LAPTOP, PHONE } from "./harness.ts";
import { clickUnit, layoutOn } from "./hive-driver.ts";
import { delayIntents } from "./slow-link.ts";
import { stageOf } from "./staged.ts";

const horrorStage = stageOf(horror, [["mara", "ines"]]);
const hiveStage = stageOf(hive, [gang("Rats"), gang("Cogs")]);

describeInBrowser(
  "on a slow link",
  (site) => {
    test("moves and an undo show before the server has any, and are then stored in order", async () => {
      const scene = horrorPosition("M . . . I");
      const { page, actions, table } = await horrorStage.open(site, scene);
      const deliver = await delayIntents(page);
      const left = () => page.locator(".dock-left").innerText();

      await clickBoard(page, { x: 1, y: 0 });
      await expect.poll(left).toContain("5");
      await clickBoard(page, { x: 2, y: 0 });
      await expect.poll(left).toContain("4");
      await button(page, "Undo").click();
      await expect.poll(left).toContain("5");
      await button(page, "End turn").click();
      await page.locator(".dock-turn", { hasText: "Ines" }).waitFor();
      expect(await actions()).toHaveLength(1);

      await deliver();
      expect(await actions()).toHaveLength(5);
      expect(await table()).toMatchObject({ models: { mara: { x: 1 } }, turn: { model: "ines" } });
      expect(await page.locator(".toast").count()).toBe(0);
    });

    test.for([
      ["shot", "M . Z . I"],
      ["blow", "M Z . . I"],
    ])("a %s winds up, and its dice wait for the server", async ([name, drawing]) => {
      const items = name === "blow" ? { mara: [] } : undefined;
      const scene = horrorPosition(drawing, { items });
      const { page, actions } = await horrorStage.open(site, scene, undefined, PHONE);
      const deliver = await delayIntents(page);
      const zombie = { x: drawing.indexOf("Z") / 2, y: 0 };
      const picture = () => page.locator(".viewport-canvas canvas").screenshot();
      const atRest = await picture();

      await clickBoard(page, zombie);
      await page.mouse.move(0, 0);
      await expect.poll(async () => atRest.equals(await picture())).toBe(false);
      await clickBoard(page, zombie);
      expect(await page.locator(".tray").count()).toBe(0);

      await deliver();
      await page.locator(".tray").waitFor();
      expect(await actions()).toHaveLength(2);
    });

    test("a walk is shown as far as the blow at its end", async () => {
      const { page, actions } = await horrorStage.open(
        site,
        horrorPosition("M . . Z I", { items: { mara: [] } }),
      );
      const deliver = await delayIntents(page);

      await clickBoard(page, { x: 3, y: 0 });
      await expect.poll(() => page.locator(".dock-left").innerText()).toContain("4");
      expect(await page.locator(".tray").count()).toBe(0);

      await deliver();
      await page.locator(".tray").waitFor();
      expect(await actions()).toHaveLength(2);
    });

    test("a winning Attack winds up, and the ending waits for the server", async () => {
      const scene = hivePosition({ a1: "ganger @2", b1: "ganger @2 1h" });
      const { page } = await hiveStage.open(site, scene, undefined, PHONE);
      const deliver = await delayIntents(page);

      await clickUnit(page, scene.table, "b1");
      await page.locator(".draft").waitFor();
      await clickUnit(page, scene.table, "b1");
      await page.locator('.dock[aria-busy="true"]').waitFor();
      expect(await page.locator(".dock-turn").innerText()).toContain("a1");

      await deliver();
      await endScreen(page).waitFor();
    });

    test.for([
      ["laptop", LAPTOP],
      ["phone", PHONE],
    ])(
      "on a %s, a move that another player's overtakes is taken back, with the reason",
      async ([, device]) => {
        const scene = hivePosition(
          { a1: "leader @2", a2: "heavy @2", b1: "leader @5", m: "monster @5" },
          { pace: "live" },
        );
        const { page, table } = await hiveStage.open(site, scene, undefined, device);
        const deliver = await delayIntents(page);
        const turn = page.locator(".dock-turn .eyebrow");
        const before = await table();

        const sign = (await layoutOn(page, before)).signOf(1);
        await clickBoard(page, sign);
        if (await page.locator(".draft").isVisible()) await clickBoard(page, sign);
        await expect.poll(() => turn.textContent()).not.toBe("Your turn");
        expect(await table()).toEqual(before);

        const provoke = hive.legalIntents(before, 1).find(({ type }) => type === "provoke");
        await site.server.services.matches.change(parseCode(page.url()), (match) => play(match, 1, provoke));
        await deliver();
        await page
          .getByRole("alert")
          .getByText("Player 1 acted first, so your last move was not made.")
          .waitFor();
        expect(await turn.textContent()).toBe("Your turn");
        expect((await table()).units[0]).toEqual(before.units[0]);
      },
    );
  },
  { games: [...horrorStage.games, ...hiveStage.games] },
);
