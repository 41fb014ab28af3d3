import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import buildClient from "../../browser/build-client.ts";
import { buildProgram } from "../../support/process.ts";
import { PROGRAMS } from "../../support/programs.ts";
import { startTestServer } from "../../support/server.ts";
import { startLink } from "./link.ts";

/** Chromium treats loopback as secure, and asks it for Brotli. By this name it is plain HTTP, as on a home network. */
const HOSTNAME = "holdout.test";
const FLAGS = ["--no-proxy-server", "--disable-quic", `--host-resolver-rules=MAP ${HOSTNAME} 127.0.0.1`];

/** Builds the client and the `holdout` command, and starts a browser. Whatever `work` starts is ended after it. */
export async function withBuiltSite(work) {
  const executablePath = PROGRAMS.chromium.found;
  if (!executablePath) throw new Error("No Chromium is on PATH, and CHROMIUM does not name one.");
  let client: string;
  const removeClient = await buildClient({ provide: (_, folder) => (client = folder) });
  const program = await buildProgram({ client });
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const links = [];

  /**
   * Starts `holdout serve` on a store of its own. `stage` first fills that store through a server in this
   * process, which is started with the other options, such as a `seed`. What it resolves with is `staged`.
   */
  async function serve({ env, stage, ...options } = {}) {
    const folder = mkdtempSync(join(program.folder, "data-"));
    const staging = stage && (await startTestServer({ ...options, location: { folder } }));
    const staged = await stage?.(staging).finally(() => staging.stop());
    return { ...(await program.serve({ HOLDOUT_DATA: folder, ...env })), staged };
  }

  /** A page with an empty cache, and its own link to the server. See `startLink` for `speed`. */
  async function newPage(server, device, speed) {
    const link = await startLink(server.port, speed);
    links.push(link);
    const page = await browser.newPage({ baseURL: `http://${HOSTNAME}:${link.port}`, ...device });
    // tsx wraps inner functions in this, and it goes with those that are sent to the page.
    await page.addInitScript("window.__name = (named) => named");
    return { page, link };
  }

  try {
    return await work({ serve, newPage });
  } finally {
    await browser.close();
    for (const link of links) link.close();
    await program.remove();
    await removeClient();
  }
}
