import type { Page } from "playwright-core";
import { PHONE, type Site } from "./harness.ts";

/** Stores a player's token in the page's browser, from its next load on. */
export async function signIn(page: Page, { token }): Promise<void> {
  await page.addInitScript((mine) => {
    // Only once, so that a page can forget it.
    if (!localStorage.signedIn) Object.assign(localStorage, { "holdout.token": mine, signedIn: true });
  }, token);
}

/** Opens a page as such a player, with the text board, which costs nothing to draw. */
export async function visitAs(site: Site, player, path: string, device = PHONE): Promise<Page> {
  const page = await site.newVisitor(device);
  await signIn(page, player);
  await page.addInitScript(() => localStorage.setItem("holdout.textBoard", "true"));
  await page.goto(path);
  return page;
}
