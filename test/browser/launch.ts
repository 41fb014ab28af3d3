import { chromium } from "playwright-core";
import { PROGRAMS } from "../support/programs.ts";
import { startTestServer } from "../support/server.ts";
import buildClient from "./build-client.ts";
import { spaceOutClicks } from "./click-spacing.ts";

/** The built client, the real server and a browser, for a script outside the tests. `options` are the server's. */
export async function withSite(options, work) {
  const executablePath = PROGRAMS.chromium.found;
  if (!executablePath) throw new Error("No Chromium is on PATH, and CHROMIUM does not name one.");
  let client: string;
  const removeClient = await buildClient({ provide: (_, folder) => (client = folder) });
  const server = await startTestServer({ ...options, client });
  const browser = await chromium.launch({ executablePath, args: ["--no-proxy-server", "--disable-quic"] });
  try {
    const newPage = async (device) => {
      const page = await browser.newPage({ baseURL: server.origin, ...device });
      // tsx wraps inner functions in this, and it goes with those that are sent to the page.
      await page.addInitScript("window.__name = (named) => named");
      return spaceOutClicks(page);
    };
    return await work({ server, newPage });
  } finally {
    await browser.close();
    await server.stop();
    await removeClient();
  }
}
