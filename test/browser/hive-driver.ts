import type { Page } from "playwright-core";
import { routeName, stackName, targetName, VERB_NAMES } from "../../client/games/hive/controls/labels.ts";
import { type Layout, layoutFor } from "../../client/games/hive/layout.ts";
import type { Intent, IntentOf } from "../../shared/games/hive/state/intents.ts";
import type { Table } from "../../shared/games/hive/state/table.ts";
import { districtName } from "../../shared/games/hive/state/units.ts";
import { must } from "../../shared/util/collections.ts";
import { clickBoard, drawnBoard, onScreen } from "./board.ts";
import { button, startMatch } from "./harness.ts";

/** The ring as this page lays it out. */
export async function layoutOn(page: Page, { ring }: Table): Promise<Layout> {
  return layoutFor(ring, await drawnBoard(page));
}

export async function clickUnit(page: Page, table: Table, id: string): Promise<void> {
  return clickBoard(page, must((await layoutOn(page, table)).placementsOf(table).get(id), `stand of ${id}`));
}

/** Plays an intent with the mouse. For any type but `act`, it confirms the default draft. */
export async function perform(page: Page, table: Table, intent: Intent): Promise<void> {
  if (intent.type === "pass") return button(page, "Pass the day").click();
  if (intent.type === "deploy") return clickBoard(page, (await layoutOn(page, table)).signOf(intent.at));
  if (intent.type === "waive") return button(page, "Waive the order").click();
  if (intent.type === "provoke") return doAny(page, VERB_NAMES.provoke);

  await clickUnit(page, table, intent.unit);
  if (intent.type !== "act") return doAny(page, VERB_NAMES[intent.type]);
  const [target] = intent.targets;
  if (target === undefined) {
    // A click on the district could send a plain Move at once, with no card to refine.
    await button(page, /^Move$/).click();
    await card(page)
      .getByLabel("District")
      .selectOption(districtName(table, must(intent.before.at(-1), "step")));
  } else await clickUnit(page, table, target);
  await refine(page, table, intent);
  await button(page, "Do it").click();
}

export async function tapDistrict(page: Page, table: Table, at: number): Promise<void> {
  const { x, y } = await onScreen(page, (await layoutOn(page, table)).signOf(at));
  await page.touchscreen.tap(x, y);
}

/** Does whatever the dock proposes for a verb, for a test that cannot see the table. */
export async function doAny(page: Page, verb: string): Promise<void> {
  await page.getByRole("button", { name: verb, exact: true }).click();
  await button(page, "Do it").click();
  await card(page).waitFor({ state: "detached" });
  await page.locator('.dock[aria-busy="false"]').waitFor();
}

/** Starts a match of two ready-made gangs and deploys them. Resolves with the pages in the order of play. */
export async function deployGangs(host: Page, guest: Page): Promise<[Page, Page]> {
  await button(host, "Slag Hounds").click();
  await button(guest, "Sump Rats").click();
  await startMatch(host);
  const hostFirst = (await host.getByRole("region", { name: "Turn" }).innerText()).match(/your turn/i);
  const order: [Page, Page] = hostFirst ? [host, guest] : [guest, host];
  for (const page of order) await doAny(page, "Deploy");
  return order;
}

export function card(page: Page) {
  return page.getByRole("region", { name: "Action" });
}

async function refine(page: Page, table: Table, act: IntentOf<"act">): Promise<void> {
  await card(page).waitFor();
  const stack = card(page)
    .locator(".draft-alternative")
    .getByText(must(stackName(table, act), "stack"), { exact: true });
  if (await stack.count()) await stack.click();
  const answers = [
    ...act.targets.slice(1).map((id, index) => [index ? "Third" : "Second", targetName(table, id)] as const),
    ["Route", routeName(table, act)] as const,
  ];
  for (const [question, label] of answers) {
    const choice = card(page).getByLabel(question);
    if (await choice.count()) await choice.selectOption({ label });
  }
}
