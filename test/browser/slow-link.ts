import type { Page } from "playwright-core";
import { drawnBoard } from "./board.ts";

/**
 * Holds the page's intents back until the function that it resolves with is called, which waits for the answers.
 * Pings still pass, so the page keeps its connection however slow the test is.
 */
export async function delayIntents(page: Page) {
  await drawnBoard(page);
  await page.evaluate(() => {
    const released = new Promise((resolve) => (window.releaseIntents = resolve));
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = async function (frame) {
      // The sender reuses its buffer.
      const copy = Uint8Array.from(frame);
      if (new TextDecoder().decode(copy).includes("intent")) await released;
      if (this.readyState === WebSocket.OPEN) send.call(this, copy);
    };
  });
  return async () => {
    await page.evaluate("releaseIntents()");
    await page.locator('.dock[aria-busy="false"]').waitFor();
  };
}

/** Delays all that the page sends over a socket, in order, from its next load on. */
export async function addLatency(page: Page, milliseconds: number): Promise<void> {
  await page.addInitScript((delay) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
      // The sender reuses its buffer.
      const copy = Uint8Array.from(frame);
      setTimeout(() => this.readyState === WebSocket.OPEN && send.call(this, copy), delay);
    };
  }, milliseconds);
}
