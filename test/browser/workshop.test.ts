import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { copyOfPack } from "../../client/games/horror/editor/origins/copies.ts";
import { faultsIn } from "../../shared/games/horror/validation/faults.ts";
import { withValueAt } from "../../shared/util/paths.ts";
import { call, newPlayer } from "../support/visitors.ts";
import { expectUsable } from "./accessible.ts";
import { button, describeInBrowser, LAPTOP, PHONE } from "./harness.ts";
import { signIn } from "./sign-in.ts";
import { openSection } from "./workshop-driver.ts";

const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };

const MISSION = ["missions", "myMission"];
const MISTAKES = [
  [["survivors", "mara", "startsWith"], ["gone"]],
  [["monsters", "zombie", "wounds"], 999],
  [["items", "handgun", "gun", "range"], -1],
  [["decks", "items"], []],
  [["events", "alarm", "effects"], [{ type: "spawn", monsters: ["gone"] }]],
  [["tiles", "exit", "plan", 1], "|! . . . z|"],
  [["tiles", "crimeLab", "holds"], "gone"],
  [["rules", "dread", "monster"], "gone"],
  [[...MISSION, "map", "layout", 3], { card: "gone", cell: { x: 0, y: 0 }, turns: 0 }],
  [[...MISSION, "objectives"], []],
  [[...MISSION, "endings", "victory"], ""],
];

const nameField = (page: Page) => page.getByRole("main").getByRole("textbox", { name: "Name", exact: true });

const focusedPath = (page: Page) =>
  page.evaluate(() => document.activeElement.closest("[data-path]")?.dataset.path ?? "");

/** A page uploads at once when it is back online, which spares a test the usual delay. */
async function syncNow(page: Page): Promise<void> {
  await page.evaluate(() => dispatchEvent(new Event("online")));
}

describeInBrowser("the workshop", (site) => {
  async function startDraft(page: Page): Promise<Page> {
    await page.goto("/workshop?copy=starter");
    await nameField(page).waitFor();
    return page;
  }

  test("its code is fetched only when it is opened, and Back makes no second draft", async () => {
    const page = await site.newVisitor();
    const scripts: string[] = [];
    page.on(
      "request",
      (request) => request.url().endsWith(".js") && scripts.push(new URL(request.url()).pathname),
    );
    const hasFetched = (words) =>
      scripts.some((path) => readFileSync(site.client + path, "utf8").includes(words));
    const fetched = () =>
      ["Start from one of ours", "Nothing brings this", "holdout.workshop"].map(hasFetched);

    await page.goto("/");
    await page.getByRole("link", { name: "Choose a mission" }).click();
    await page.getByRole("link", { name: "Edit a copy of Hold Out" }).waitFor();
    expect(fetched()).toEqual([false, false, false]);
    await page.getByRole("link", { name: "Edit a copy of Hold Out" }).click();
    await expect.poll(() => nameField(page).inputValue()).toBe("Hold Out");
    expect(fetched()).toEqual([true, true, true]);

    await page.goBack();
    await page.getByRole("link", { name: "the workshop" }).click();
    await expect.poll(() => page.getByRole("link", { name: "Hold Out copy" }).count()).toBe(1);
  });

  test("typing is one step, undo goes to what changed, and a reload and a second tab lose nothing", async () => {
    const page = await startDraft(await site.newVisitor());
    await nameField(page).press("End");
    await page.keyboard.type(" again");
    await page.keyboard.press("Control+z");
    await expect.poll(() => nameField(page).inputValue()).toBe("My mission");
    await openSection(page, "Monsters");
    await page.keyboard.press("Control+Shift+z");
    await expect.poll(() => nameField(page).inputValue()).toBe("My mission again");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await nameField(other).fill("From the other tab");
    await expect.poll(() => nameField(page).inputValue()).toBe("From the other tab");
    await other.close();
    await nameField(page).fill("Last");
    await page.reload();
    expect(await nameField(page).inputValue()).toBe("Last");
  });

  test("a removed card says where it was used, its faults stop publishing, and undo outlives a reload", async () => {
    const page = await startDraft(await site.newVisitor());
    await openSection(page, "Items");
    await page.getByRole("list", { name: "Your items" }).getByRole("button", { name: "Key card" }).click();
    await button(page, "Remove this item").click();
    await page.getByRole("dialog").getByRole("button", { name: "Tiles › Crime Lab › Holds" }).waitFor();
    await button(page, "Remove it").click();

    await button(page, "Publish").click();
    await page.getByRole("dialog", { name: "Faults" }).getByRole("button", { name: "Objective 1" }).click();
    await expect.poll(() => focusedPath(page)).toBe("missions.myMission.objectives.0.item");
    await page.waitForFunction(() => history.state?.steps?.length === 2);
    await page.reload();
    await button(page, "Undo").click();
    await button(page, "No faults").waitFor();
  });

  test("faults follow the typing even if their worker does not load", async () => {
    const page = await site.newVisitor();
    const refused: string[] = [];
    await page.context().route("**/assets/check-worker-*.js", (route) => {
      refused.push(route.request().url());
      return route.abort();
    });
    await startDraft(page);
    await nameField(page).fill("");
    await page.getByRole("button", { name: "1 fault", exact: true }).waitFor();
    expect(refused).toHaveLength(1);
  });

  test("a file with a fault opens as a new draft, and one that is no pack says why", async () => {
    const page = await startDraft(await site.newVisitor());
    await nameField(page).fill("");
    await button(page, "name and file").click();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download the file").click(),
    ]);
    expect(file.suggestedFilename()).toBe("my-pack.json");

    await page.goto("/workshop");
    const chooser = page.locator("input[type=file]");
    await chooser.setInputFiles({ name: "cut.json", mimeType: "application/json", buffer: Buffer.from("{") });
    await page.getByRole("alert").getByText("cut.json: Line 1, column 2").waitFor();
    await chooser.setInputFiles(await file.path());
    await button(page, /^1 fault$/).waitFor();
    await page.getByRole("link", { name: "Workshop" }).click();
    await expect.poll(() => page.getByRole("link", { name: "My pack" }).count()).toBe(2);
    await button(page, "Delete My pack").first().click();
    await button(page, "Delete it").click();
    await expect.poll(() => page.getByRole("link", { name: "My pack" }).count()).toBe(1);
  });

  test("every section opens on a file that is wrong throughout, and each fault leads to its field", async () => {
    const page = await site.newVisitor({ ...PHONE, viewport: { width: 1180, height: 820 } });
    const pack = MISTAKES.reduce(
      (whole, [path, value]) => withValueAt(whole, path, value),
      copyOfPack("starter"),
    );
    await page.goto("/workshop");
    await page.locator("input[type=file]").setInputFiles({
      name: "wrong.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify(pack)),
    });
    const listed = page.getByRole("dialog", { name: "Faults" }).getByRole("listitem").getByRole("button");
    for (const [index, { path }] of faultsIn(pack).entries()) {
      await button(page, /^\d+ faults$/).press("Enter");
      await listed.nth(index).press("Enter");
      // The field of a list's entry, or of a plan's row, may be the whole list.
      const field = path.filter((key, depth) => depth < path.length - 1 || typeof key !== "number");
      await expect.poll(() => focusedPath(page)).toContain(field.join("."));
    }
    for (const title of ["Map", "Rules", "Try it", "Mission"]) await openSection(page, title);
    await expectUsable(page);
  });

  test("with storage blocked it says so, and the draft outlives a reload by its profile", async () => {
    const page = await site.newVisitor();
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      }),
    );
    await startDraft(page);
    await page
      .getByRole("alert")
      .filter({ hasText: "storage is full or blocked" })
      .getByRole("button", { name: "Download" })
      .waitFor();
    await nameField(page).fill("Kept");
    await syncNow(page);
    await page.getByText("Saved to your profile").waitFor({ state: "attached" });
    await page.reload();
    expect(await nameField(page).inputValue()).toBe("Kept");
  });

  test("a draft follows its player to another device, and goes with their profile", async () => {
    const player = await newPlayer(site.server.origin, "Ada");
    const [laptop, phone] = [await site.newVisitor(LAPTOP), await site.newVisitor(PHONE)];
    for (const page of [laptop, phone]) await signIn(page, player);
    await startDraft(laptop);
    await laptop.getByText("Saved to your profile").waitFor({ state: "attached" });
    await phone.goto("/workshop");
    await phone.getByRole("link", { name: "My pack" }).waitFor();
    await expectUsable(phone);

    await call(site.server.origin, "DELETE", "/me", player);
    await phone.reload();
    await phone.getByText("Your profile has been deleted").waitFor();
    expect(
      await phone.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("workshop"))),
    ).toEqual([]);
  });

  test.each([
    ["a tablet", TABLET],
    ["a phone", PHONE],
  ])("the shell and its dialogs suit a finger and a screen reader on %s", async (_, device) => {
    const page = await startDraft(await site.newVisitor(device));
    await openSection(page, "Decks");
    await expectUsable(page);
    for (const name of device === PHONE ? ["choose or add a mission", "Remove this deck", "No faults"] : []) {
      await button(page, name).tap();
      await page.getByRole("dialog").waitFor();
      await expectUsable(page);
      await page.keyboard.press("Escape");
    }
  });
});
