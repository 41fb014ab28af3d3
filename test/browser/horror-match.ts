import type { BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import { horror } from "../../shared/games/horror/game.ts";
import type { Intent } from "../../shared/games/horror/state/intents.ts";
import type { Table } from "../../shared/games/horror/state/table.ts";
import { must } from "../../shared/util/collections.ts";
import { nextIntent } from "../support/horror-player.ts";
import { matchAt } from "./board.ts";
import { button, hostTable, LAPTOP, type Site, startMatch } from "./harness.ts";

/** What a test must have played, with any input device, before it only ends turns. */
const ESSENTIALS = [["step"], ["door"], ["layTile"], ["shoot", "attack"]];

/** A player's browser adds a random value to the seed. This makes it the same on every run. */
export async function newPlayer(site: Site, number: number, device: BrowserContextOptions = LAPTOP) {
  const page = await site.newVisitor(device);
  await page.addInitScript((first) => {
    let calls = 0;
    crypto.getRandomValues = (bytes) => Object.assign(bytes, [first, calls >> 8, calls++ & 255]);
  }, number);
  return page;
}

/** The same choice on every run. It searches nothing, so there is only ever one gun to shoot with. */
export function choose(table: Table, seat: number): Intent {
  return horror.intent.parse(nextIntent({ ...table, unsearched: {} }, seat, () => 0.3));
}

export async function pick(page: Page, survivor: string): Promise<void> {
  await button(page, survivor).click();
  await page.getByRole("button", { name: survivor, pressed: true }).waitFor();
}

/** `prepare` runs just before the match starts. */
export async function playAlone(site: Site, perform, device?: BrowserContextOptions, prepare?) {
  const page = await newPlayer(site, 1, device);
  const link = await hostTable(page, "Ada");
  await prepare?.(page);
  await pick(page, "Mara Quill");
  await pick(page, "Ines Okafor");
  await startMatch(page);
  return { page, match: matchAt(site, link, horror, perform) };
}

/** Explores and fights, and then ends turns until the Horde has won. `onFight` runs before the first blow. */
export async function playOut(match, pageOf: (seat: number) => Page, onFight?: () => Promise<void>) {
  const done = new Set<string>();
  const missing = () => ESSENTIALS.filter((types) => !types.some((type) => done.has(type)));
  for (let table = await match.table(); !table.winner; table = await match.table()) {
    const seat = must(horror.seatsToAct(table)[0], "seat to act");
    const intent = missing().length > 0 ? choose(table, seat) : { type: "endTurn", model: table.turn.model };
    if (intent.type === "shoot" || intent.type === "attack") await onFight?.();
    await match.play(pageOf(seat), seat, intent);
    done.add(intent.type);
  }
  expect(missing()).toEqual([]);
}
