import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Point } from "../../client/board/geometry.ts";
import { layoutFor } from "../../client/games/hive/layout.ts";
import { start } from "../../shared/engine/play.ts";
import { hive } from "../../shared/games/hive/game.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { times } from "../../shared/util/collections.ts";
import { ForcedDice, pick, seededRandom } from "../support/dice.ts";
import { gang, position as hivePosition } from "../support/hive.ts";
import { position as horrorPosition } from "../support/horror.ts";
import { drawnBoard } from "./board.ts";
import { button, describeInBrowser, LAPTOP, PHONE } from "./harness.ts";
import { rawInput } from "./raw-input.ts";
import { stageOf } from "./staged.ts";

const SEED = Number(process.env.GESTURE_SEED ?? 1);
/** A run goes on until its gestures have reached this many targets of each kind, and fails if they do not. */
const ENOUGH = { previews: 6, actions: 6 };
const MOST_GESTURES = 120;

const hiveStage = stageOf(hive, [gang("Rats"), gang("Cogs")]);
const horrorStage = stageOf(horror, [["mara", "ines"]]);

const STATION = `
  . . Z . Z
  . . . Z .
  I M . . Z
  . . . Z .
  . . Z . Z`;

const BOARDS = [
  {
    name: "Hinterhive",
    stage: hiveStage,
    scene: () =>
      hivePosition({
        a1: "leader @2",
        a2: "heavy @2",
        a3: "ganger @2",
        a4: "ganger @2",
        b1: "leader @2",
        b2: "heavy @2",
        b3: "ganger @2",
      }),
    targets: (table, viewport) => [
      ...layoutFor(table.ring, viewport).placementsOf(table).values(),
      ...[1, 3].map((at) => layoutFor(table.ring, viewport).signOf(at)),
    ],
    isSpent: (table) => !table.units.some(({ team, actions }) => team === 0 && actions > 0),
    preview: ".draft",
  },
  {
    name: "Survival Horror",
    stage: horrorStage,
    scene: () => horrorPosition(STATION),
    targets: (table) => [...Object.values(table.models), ...times(5, (y) => ({ x: 1, y }))],
    // With fewer AP, most targets can be out of reach.
    isSpent: (table) => table.turn?.model !== "mara" || table.turn.ap < 3,
    preview: ".tip-confirm",
  },
];

const atRest = (page: Page) => page.locator('.dock[aria-busy="false"]').waitFor();

/** Those of the board's points that are in view and under nothing else, as points of the page. */
async function exposed(page: Page, points: Point[]): Promise<Point[]> {
  const { left, top, x, y, scale } = await drawnBoard(page);
  const onPage = points.map((point) => ({ x: left + x + point.x * scale, y: top + y + point.y * scale }));
  return page.evaluate(
    (all) => all.filter((point) => document.elementFromPoint(point.x, point.y)?.tagName === "CANVAS"),
    onPage,
  );
}

async function middleOf(locator): Promise<Point> {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describeInBrowser(
  "one gesture is one action",
  (site) => {
    async function open(stage, scene, kind) {
      const match = await stage.open(site, scene, undefined, kind === "mouse" ? LAPTOP : PHONE);
      await drawnBoard(match.page);
      const input = await rawInput(match.page, kind);
      /**
       * Gives the actions that were stored, as one list for each press that stored any: a walk is stored step by
       * step. The server has answered each press before the next.
       */
      async function press(point: Point, ...repeats: { at?: Point; gapMs: number; clickCount?: number }[]) {
        const stored = [];
        for (const { at = point, gapMs, clickCount } of [{}, ...repeats]) {
          const before = (await match.actions()).length;
          await input.press(at, gapMs, clickCount);
          await atRest(match.page);
          stored.push((await match.actions()).slice(before));
        }
        return stored.filter(({ length }) => length > 0);
      }
      return { ...match, input, press };
    }

    const runs = BOARDS.flatMap((board) => ["touch", "mouse"].map((kind) => ({ ...board, kind })));
    test.for(runs)("at random on the board of $name, by $kind", async (board) => {
      const random = seededRandom(SEED);
      const between = (least: number, most: number) => least + random() * (most - least);
      const near = ({ x, y }: Point, by: number) => ({ x: x + between(-by, by), y: y + between(-by, by) });
      const isTouch = board.kind === "touch";
      const reached = { previews: isTouch ? 0 : ENOUGH.previews, actions: 0 };
      let match = await open(board.stage, board.scene(), board.kind);

      for (let count = 0; reached.previews < ENOUGH.previews || reached.actions < ENOUGH.actions; count++) {
        const message = `gesture ${count} of seed ${SEED}, having reached ${JSON.stringify(reached)}`;
        expect(count, message).toBeLessThan(MOST_GESTURES);
        if (board.isSpent(await match.table())) {
          await match.page.context().close();
          match = await open(board.stage, board.scene(), board.kind);
        }
        const { page, input, press } = match;
        await page.keyboard.press("Escape");
        const middle = await middleOf(page.locator(".viewport-canvas canvas"));
        if (random() < 0.4) await input.drag(middle, { x: middle.x + 12, y: middle.y + between(-90, 90) });
        if (random() < 0.2) await input.zoom(middle, between(0.75, 1.3));

        const targets = await exposed(page, board.targets(await match.table(), await drawnBoard(page)));
        if (targets.length === 0) {
          await input.press(await middleOf(button(page, "Recentre")));
          continue;
        }
        const point = near(pick(targets, random), 3);
        if (isTouch && random() < 0.5) {
          expect(await press(point), message).toEqual([]);
          const previews = await page.locator(board.preview).count();
          reached.previews += previews;
          // After a preview it is the first half of a double tap that acts, and the second is left over.
          if (previews === 0) continue;
        }
        const second = { at: near(point, 3), gapMs: between(40, 400), clickCount: pick([1, 2], random) };
        const actions = (await press(point, second)).length;
        expect(actions, message).toBeLessThanOrEqual(1);
        if (actions === 0) continue;
        reached.actions++;
        const leftovers = page.locator('.dock-advice.warning, .toast, .dock-actions [aria-pressed="true"]');
        expect(await leftovers.allInnerTexts(), message).toEqual([]);
      }
    });

    test.for(["mouse", "touch"])("on the dock's buttons, by %s", async (kind) => {
      const begun = start(horror, horror.content({}), [["mara", "ines"]], new ForcedDice([]));
      const { page, press, table } = await open(horrorStage, { ...begun, staging: begun.events }, kind);
      const again = { gapMs: 350 };
      const twice = async (name) => {
        await button(page, name).scrollIntoViewIfNeeded();
        return press(await middleOf(button(page, name)), again);
      };
      const [byTheDoor] = await exposed(page, [{ x: 2, y: 0 }]);
      expect(await press(byTheDoor, again)).toHaveLength(1);
      expect(await twice(/Open door/)).toHaveLength(1);
      expect(await twice("Lay tile")).toHaveLength(1);
      expect(await twice("End turn")).toHaveLength(1);
      expect((await table()).turn.model).toBe("ines");
    });

    test("a quick second click elsewhere counts, and a held key does not", async () => {
      const { page, press, table, actions } = await open(horrorStage, horrorPosition("M . . . I"), "mouse");
      const [square] = await exposed(page, [{ x: 1, y: 0 }]);
      const endTurn = await middleOf(button(page, "End turn"));
      expect(await press(square, { at: endTurn, gapMs: 60 })).toHaveLength(2);

      const before = (await actions()).length;
      await button(page, "End turn").focus();
      for (const _ of times(3, String)) {
        await page.keyboard.down("Enter");
        await atRest(page);
      }
      expect(await actions()).toHaveLength(before + 1);
      expect((await table()).turn.model).toBe("mara");
    });

    test("a pen is a finger: its first tap previews, and its second acts", async () => {
      const { page, press } = await open(horrorStage, horrorPosition("M . Z . I"), "pen");
      const [zombie] = await exposed(page, [{ x: 2, y: 0 }]);
      expect(await press(zombie)).toEqual([]);
      expect(await press(zombie)).toHaveLength(1);
    });

    test("a tap does not press what appears under the finger", async () => {
      const { page, input } = await open(horrorStage, horrorPosition("M . . . I"), "touch");
      const [square] = await exposed(page, [{ x: 2, y: 0 }]);
      await page.evaluate(() => {
        const trap = Object.assign(document.createElement("button"), { textContent: "Pressed 0" });
        trap.style.cssText = "position: fixed; inset: 0; width: 100%; z-index: 99";
        trap.addEventListener("click", () => trap.append("1"));
        addEventListener("pointerup", () => document.body.append(trap), { once: true });
      });
      await input.press(square);
      await input.press(square);
      await expect.poll(() => button(page, "Pressed").textContent()).toBe("Pressed 01");
    });

    test("sound plays where, as in Safari, only a gesture's handler may start it", async () => {
      const { page, press } = await open(horrorStage, horrorPosition("M . Z . I"), "touch");
      await page.evaluate(() => {
        window.AudioContext = class extends AudioContext {
          allowed = false;
          get state() {
            return this.allowed ? "running" : "suspended";
          }
          async resume() {
            this.allowed ||= ["click", "keydown", "touchend"].includes(window.event?.type);
          }
          createBufferSource() {
            window.heard ||= this.allowed;
            return super.createBufferSource();
          }
        };
      });
      const [zombie] = await exposed(page, [{ x: 2, y: 0 }]);
      expect(await press(zombie, { gapMs: 200 })).toHaveLength(1);
      await page.waitForFunction(() => window.heard);
    });

    test("a long press shows a card where the browser fires no contextmenu, and is no tap", async () => {
      const { page, input, actions } = await open(horrorStage, horrorPosition("M . Z . I"), "touch");
      await page.evaluate(() => addEventListener("contextmenu", (event) => event.stopPropagation(), true));
      const [zombie] = await exposed(page, [{ x: 2, y: 0 }]);
      const before = await actions();
      await input.down(zombie);
      await page.locator(".sheet-card", { hasText: "Zombie" }).waitFor({ state: "attached" });
      await input.up(zombie);
      expect(await page.locator(".tip-confirm").count()).toBe(0);
      expect(await actions()).toEqual(before);
    });
  },
  { games: [...hiveStage.games, ...horrorStage.games] },
);
