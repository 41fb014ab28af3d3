import type { Page } from "playwright-core";
import { middleOfSign, standsOf } from "../../client/hive/places.ts";
import { routeName, stackName, targetName } from "../../client/hive/play/labels.ts";
import { must } from "../../shared/collections.ts";
import type { Intent, IntentOf } from "../../shared/hive/intents.ts";
import type { Table } from "../../shared/hive/table.ts";
import { districtName } from "../../shared/hive/units.ts";
import { button } from "./harness.ts";
import { clickBoard, onScreen } from "./horror-hands.ts";

export function clickUnit(page: Page, table: Table, id: string): Promise<void> {
  return clickBoard(page, must(standsOf(table).get(id), `stand of ${id}`));
}

/** Does with the mouse what a player would do to deploy, Move, Attack or pass. */
export async function perform(page: Page, table: Table, intent: Intent): Promise<void> {
  if (intent.type === "pass") return button(page, "Pass the day").click();
  if (intent.type === "deploy") return clickBoard(page, middleOfSign(table.ring, intent.at));
  if (intent.type !== "act") throw new Error(`No hand for ${intent.type}`);

  await clickUnit(page, table, intent.unit);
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
  const { x, y } = await onScreen(page, middleOfSign(table.ring, at));
  await page.touchscreen.tap(x, y);
}

export function card(page: Page) {
  return page.getByRole("region", { name: "Action" });
}

async function refine(page: Page, table: Table, act: IntentOf<"act">): Promise<void> {
  await card(page).waitFor();
  const stack = card(page)
    .getByRole("button")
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
