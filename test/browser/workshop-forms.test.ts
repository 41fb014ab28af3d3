import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { PACKS } from "../../shared/games/horror/packs/catalogue.ts";
import { keyedBy } from "../../shared/util/collections.ts";
import { leavesOf } from "../support/editor-controls.ts";
import { expectUsable } from "./accessible.ts";
import { button, describeInBrowser, LAPTOP, PHONE } from "./harness.ts";
import { openSection } from "./workshop-driver.ts";

const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };

async function pick(page: Page, menu: string, choice: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole("dialog").getByRole("button", { name: choice }).click();
}

const number = (page: Page, name: string) => page.getByRole("spinbutton", { name, exact: true });

/** The paths of the controls on the page as each of `buttons` is pressed in turn. */
function pathsShownBy(page: Page, buttons: string): Promise<string[]> {
  return page.evaluate(async (selector) => {
    const shown = () =>
      [...document.querySelectorAll("[data-path]:is(.form-field, .form-switch, fieldset)")].map(
        (field) => field.dataset.path,
      );
    const paths = shown();
    for (const each of document.querySelectorAll(selector)) {
      each.click();
      await new Promise((rendered) => setTimeout(rendered));
      paths.push(...shown());
    }
    return paths;
  }, buttons);
}

const SECTIONS = {
  survivors: "Survivors",
  monsters: "Monsters",
  items: "Items",
  decks: "Decks",
  events: "More cards",
  sites: "Sites",
  talents: "Talents",
  shapes: "Shape cards",
};

/** Tiles and maps are painted, the pack's name is in the header, and an objective's id is made for it. */
const ELSEWHERE = /^(name|tiles\..*|missions\.\w+\.(map\..*|objectives\.\d+\.id))$/;

describeInBrowser("the workshop's cards, missions and rules", (site) => {
  test("a monster is made and hunted in a mission, on a tablet", async () => {
    const page = await site.newVisitor(TABLET);
    await page.goto("/workshop?copy=starter");
    await openSection(page, "Monsters");
    await button(page, "New monster").click();
    await page.getByRole("dialog").getByLabel("Name").fill("Ghoul");
    await page.keyboard.press("Enter");
    await page.getByRole("radio", { name: "Hulk" }).check();
    await button(page, "Raise Wounds").dblclick();
    await pick(page, "Add a trait", "Bursts");
    const card = page.getByRole("figure", { name: "The card" });
    await expect.poll(() => card.textContent()).toMatch(/Ghoul.*3 wounds.*Bursts as it dies/);

    await number(page, "Dice").fill("9");
    await expect.poll(() => number(page, "Dice").getAttribute("aria-invalid")).toBe("true");
    await expectUsable(page);
    await number(page, "Dice").fill("2");

    await openSection(page, "Mission");
    await pick(page, "Add objective", "Kill monsters");
    await page.getByLabel("Monster", { exact: true }).selectOption("Ghoul");
    expect(await page.getByLabel("Players read").inputValue()).toBe("Kill a Ghoul");
    await page.getByLabel("Room to put it in").selectOption("Crime Lab");
    await button(page, "Put it in this room").click();
    await page
      .locator(".step-list[data-of=trigger]")
      .getByText("When the mission begins: spawn a Ghoul in the Crime Lab")
      .waitFor();
    await expectUsable(page);

    await button(page, /^2 When the mission begins/).click();
    await pick(page, "Add monster", "Zombie Hound");
    await button(page, "Raise the number of Zombie Hound").click();
    await button(page, /^2 When .* spawn a Ghoul and 2 Zombie Hounds in the Crime Lab/).waitFor();

    await button(page, "Move objective 2 up").press("Enter");
    const objectives = page.locator("[data-of=objective] .step-words");
    await expect
      .poll(() => objectives.allTextContents())
      .toEqual([
        "Kill a Ghoul ",
        expect.stringMatching(/^Find the Key card.*After 1$/),
        expect.stringMatching(/After 2$/),
      ]);
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Move objective 1 up");

    await button(page, "Change this mission's rules").click();
    await page.getByText("Costs of actions").click();
    await number(page, "Searching").fill("3");
    await page.getByText("Changed here from 1").waitFor();
    await page.getByRole("list", { name: "The whole pack" }).getByRole("button").first().click();
    await page.getByText("My mission: 3").waitFor();
    expect(await number(page, "Searching").inputValue()).toBe("1");
    await expectUsable(page);
    expect(await page.locator(".fault-count").count()).toBe(0);
  });

  test("every field that Nightfall uses has a control on the page", async () => {
    const pack = PACKS.nightfall;
    const leaves = leavesOf(pack).filter(({ path }) => !ELSEWHERE.test(path.join(".")));
    // One use of each field stands for the others.
    const samples = Object.values(keyedBy(leaves.toReversed(), ({ spec }) => spec.trail.join(".")));
    const idsIn = (part) =>
      new Set(samples.filter(({ path }) => path[0] === part).map(({ path }) => path[1]));

    const page = await site.newVisitor(LAPTOP);
    await page.goto("/workshop?copy=nightfall");
    const press = (control: Locator) => control.dispatchEvent("click");
    const open = (name: string) =>
      press(page.locator("nav[aria-label=Sections] button", { hasText: name }).first());
    const shown: string[] = [];
    for (const [part, title] of Object.entries(SECTIONS)) {
      await open(title);
      for (const id of idsIn(part)) {
        await press(page.locator(".card-list button").nth(Object.keys(pack[part]).indexOf(id)));
        const hasParts = samples.some(({ path }) => path.join(".").startsWith(`${part}.${id}.look.`));
        shown.push(...(await pathsShownBy(page, hasParts ? ".look-parts button" : ":not(*)")));
      }
    }
    await open("Rules");
    shown.push(...(await pathsShownBy(page, ".card-list button")));
    await open("Mission");
    for (const id of idsIn("missions")) {
      await press(page.getByLabel("choose or add a mission"));
      await press(
        page.locator("dialog .card-list li > :first-child").nth(Object.keys(pack.missions).indexOf(id)),
      );
      shown.push(...(await pathsShownBy(page, ".step-heading > button")));
    }

    // One picker edits all the entries of a look's list.
    const wanted = samples.map(({ path }) => path.join(".").replace(/(\.look\.\w+)\.\d$/, "$1"));
    expect(wanted.length).toBeGreaterThan(150);
    expect(wanted.filter((path) => !shown.includes(path))).toEqual([]);
  });
});
