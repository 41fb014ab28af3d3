import { isDeepStrictEqual } from "node:util";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { hordeActorOf, hordeOffers } from "../../client/games/horror/controls/horde.ts";
import { toolsOf } from "../../client/games/horror/controls/horde-threat.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { actingOf } from "../../shared/games/horror/rules/turns.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { mergePatch } from "../../shared/util/merge-patch.ts";
import { newPlayer as newIdentity, Visitor } from "../support/visitors.ts";
import { expectAccessible } from "./accessible.ts";
import { clickBoard, matchAt, onScreen } from "./board.ts";
import {
  button,
  describeInBrowser,
  endScreen,
  hostAsOffered,
  LAPTOP,
  openSettings,
  startMatch,
} from "./harness.ts";
import { newPlayer, pick } from "./horror-match.ts";

const HORDE = 0;

/** Seven rounds with Threat to spare, whatever the pack's own numbers are. */
const BRIEF_NIGHT = {
  mission: { triggers: [] },
  monsters: { zombie: { ap: 3, dice: 1 }, shape: { conceals: ["twoZombies", "zombie"] } },
  shapes: { twoZombies: { threat: 3 } },
  rules: {
    threat: { perDread: 1, reach: 50, placeShape: 4, jamDoor: 2, cutLights: 2 },
    dread: { perRound: 5, risesEvery: 100, arrivalEvery: 10, eventEvery: 100, overrunAt: 35 },
  },
};

const inDock = (page: Page, name: string) => page.locator(".dock").getByRole("button", { name });

/** Each makes an offer of the Horde's, which is one of a tool's if there is a `tool`. */
const INPUTS = {
  async mouse(page: Page, { offer, tool }) {
    await inDock(page, (tool ?? offer).label).click();
    if (tool) await clickBoard(page, offer.square);
  },
  async touch(page: Page, { offer, tool }) {
    await inDock(page, tool.label).tap();
    const { x, y } = await onScreen(page, offer.square);
    await page.touchscreen.tap(x, y);
    await page.getByRole("tooltip").getByText(`${offer.threat} Threat`).waitFor();
    await page.touchscreen.tap(x, y);
  },
  /** The cursor starts on the tool's first offer. */
  async keyboard(page: Page, { tool }) {
    await inDock(page, tool.label).press("Enter");
    await page.locator(".viewport-cursor").waitFor();
    await page.keyboard.press("Enter");
  },
  async text(page: Page, { offer }) {
    await page.keyboard.press("t");
    await page.getByText(/The Horde has \d+ Threat/).waitFor();
    await expectAccessible(page);
    await page.getByRole("region", { name: "Actions" }).getByRole("button", { name: offer.label }).click();
    await page.keyboard.press("t");
  },
};

const kindOf = ({ type, card, to }) => `${type}${card || to ? " chosen" : ""}`;

/** Each is tried once, with that input, as soon as it is offered. */
const WISHES = {
  "reveal chosen": INPUTS.text,
  "choosePrey chosen": INPUTS.mouse,
  choosePrey: INPUTS.mouse,
  reveal: INPUTS.mouse,
  cutLights: INPUTS.touch,
  jamDoor: INPUTS.keyboard,
  placeShape: INPUTS.mouse,
  endPlotting: INPUTS.mouse,
};

function choicesOn(table) {
  return [
    ...hordeOffers(hordeActorOf(table, HORDE)).map((offer) => ({ offer })),
    ...toolsOf(table).flatMap((tool) => tool.offers.map((offer) => ({ offer, tool }))),
  ];
}

describeInBrowser(
  "the Horde's seat in Nightfall",
  (site) => {
    test("a player spends Threat and names victims, by each kind of input, to the end screen", async () => {
      const page = await newPlayer(site, 1, { ...LAPTOP, hasTouch: true });
      const link = await hostAsOffered(page, "Ada");
      await openSettings(page);
      await button(page, "Short match").click();
      await page.getByRole("switch", { name: "A player runs the Horde" }).click();
      await pick(page, "The Horde");
      const { origin } = site.server;
      const ben = await Visitor.join(origin, parseCode(link), await newIdentity(origin, "Ben"));
      await ben.sit(["mara", "omar", "rosa"]);
      await startMatch(page);

      const left = new Map(Object.entries(WISHES));
      const match = matchAt(site, link, horror, async (_, table, intent) => {
        const choice = choicesOn(table).find(({ offer }) => isDeepStrictEqual(offer.intent, intent));
        await (choice ? WISHES[kindOf(intent)](page, choice) : inDock(page, "Play the rest for me").click());
      });
      for (let table = await match.table(); !table.winner; table = await match.table()) {
        if (!hordeActorOf(table, HORDE)) {
          await ben.reach((await site.server.store.matches.load(parseCode(link))).version);
          await ben.play({ type: "endTurn", model: actingOf(table)[0].id });
          continue;
        }
        const offered = choicesOn(table).map(({ offer }) => offer.intent);
        const [wish] = [...left.keys()].flatMap((kind) =>
          offered.filter((intent) => kindOf(intent) === kind),
        );
        // Playing the rest would pass over the choices that are still wanted.
        const plain = left.size > 0 ? offered[0] : { type: "playRest" };
        await match.play(page, HORDE, wish ?? plain);
        if (wish) left.delete(kindOf(wish));
      }

      expect([...left.keys()]).toEqual([]);
      await endScreen(page)
        .getByText(horror.result(await match.table()).summary)
        .waitFor();
      await endScreen(page)
        .getByText(/monsters?, played by Ada/)
        .waitFor();
      await endScreen(page).getByRole("list", { name: "Objectives" }).getByText("Not met").first().waitFor();
    });
  },
  {
    seed: "night-1",
    games: [{ ...horror, content: (options) => mergePatch(horror.content(options), BRIEF_NIGHT) }],
  },
);
