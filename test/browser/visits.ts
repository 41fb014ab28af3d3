import type { BrowserContextOptions, Page } from "playwright-core";
import { PHONE, type Site } from "./harness.ts";

export const UPRIGHT: BrowserContextOptions = { ...PHONE, reducedMotion: "reduce" };

/** Opens a page as a player whom the server knows, with the text board, which costs nothing to draw. */
export async function visitAs(site: Site, { token }, path: string, device = UPRIGHT): Promise<Page> {
  const page = await site.newVisitor(device);
  await page.addInitScript((mine) => {
    localStorage.setItem("holdout.token", mine);
    localStorage.setItem("holdout.textBoard", "true");
  }, token);
  await page.goto(path);
  return page;
}
