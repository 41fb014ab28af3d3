import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { describeWith } from "../support/needs.ts";
import { startTestServer } from "../support/server.ts";
import { spaceOutClicks } from "./click-spacing.ts";

/** Not localhost, so that the page is no secure context, as for a friend on the same network. */
export const HOSTNAME = "holdout.test";

const CHROMIUM_FLAGS = [
  `--host-resolver-rules=MAP ${HOSTNAME} 127.0.0.1`,
  "--no-proxy-server",
  "--disable-quic",
];
/** With no graphics card, WebGL costs more than the rest of a test. Phaser then draws on a plain canvas. */
const WITHOUT_WEBGL = ["--disable-gpu", "--disable-software-rasterizer", "--disable-webgl"];

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1440, height: 900 } };
/** A small viewport with reduced motion, because these browsers render in software. */
export const LAPTOP: BrowserContextOptions = {
  viewport: { width: 960, height: 600 },
  reducedMotion: "reduce",
};
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
};

export interface Site {
  readonly server: Awaited<ReturnType<typeof startTestServer>>;
  /** The folder of the built client. */
  readonly client: string;
  /** Breaches of the content policy. Any that are left here fail the test. */
  readonly violations: string[];
  /** A blank page in a browser of its own, closed after the test. Addresses may be relative. */
  newVisitor(device?: BrowserContextOptions): Promise<Page>;
  /** Stops the server, runs `meanwhile`, and starts another on the same port and store. */
  restartServer(meanwhile?: () => unknown): Promise<void>;
  /** Lets this test provoke errors of one kind. Any other console error fails it. */
  allowErrors(pattern: RegExp): void;
}

/**
 * A suite that runs against the built client and the real server. One to a file, since Colyseus allows one
 * server at a time. `options` are those of `startTestServer`, with `webgl` and the `program` to launch.
 */
export function describeInBrowser(
  name: string,
  suite: (site: Site) => void,
  { webgl = false, program = "chromium", ...options } = {},
) {
  describeWith(program, name, (executablePath: string) => {
    let server: Site["server"];
    const client = inject("client");
    let browser: Browser;
    const errors: string[] = [];
    const violations: string[] = [];
    const allowed: RegExp[] = [];

    const undo: (() => Promise<void>)[] = [];
    let settings: object;
    beforeAll(async () => {
      const folder = await mkdtemp(join(tmpdir(), "holdout-data-"));
      undo.unshift(() => rm(folder, { recursive: true }));
      settings = { location: { folder }, ...options, client };
      server = await startTestServer(settings);
      undo.unshift(() => server.stop());
      browser = await chromium.launch({
        executablePath,
        args: [...CHROMIUM_FLAGS, ...(webgl ? [] : WITHOUT_WEBGL)],
      });
      undo.unshift(() => browser.close());
    });
    afterAll(async () => {
      for (const step of undo) await step();
    });

    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      const expected = allowed.splice(0);
      expect.soft(violations.splice(0), "breaches of the content policy").toEqual([]);
      expect(errors.splice(0).filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual(
        [],
      );
    });

    suite({
      get server() {
        return server;
      },
      client,
      violations,
      async newVisitor(device = LAPTOP) {
        const context = await browser.newContext({ baseURL: `http://${HOSTNAME}:${server.port}`, ...device });
        // For a page that hangs: a busy machine that draws in software can outlast the default.
        context.setDefaultTimeout(90_000);
        context.on("weberror", (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
        context.on("console", (message) => {
          if (message.type() === "error") errors.push(`${message.text()} at ${message.location().url}`);
        });
        // A script that catches what the policy forbids leaves nothing in the console.
        await context.exposeFunction("reportViolation", (violation) => violations.push(violation));
        await context.addInitScript(() =>
          addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) =>
            reportViolation(`${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`),
          ),
        );
        context.on("request", (request) => {
          const { protocol, hostname } = new URL(request.url());
          if (protocol.startsWith("http") && hostname !== HOSTNAME) errors.push(`A request to ${hostname}`);
        });
        return spaceOutClicks(await context.newPage());
      },
      async restartServer(meanwhile) {
        await server.stop();
        await meanwhile?.();
        server = await startTestServer({ ...settings, port: server.port });
      },
      allowErrors: (pattern) => allowed.push(pattern),
    });
  });
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name });
}

/** The rows of the list of players, before the start. */
export function seats(page: Page): Locator {
  return page.getByRole("list", { name: "Players" }).getByRole("listitem");
}

async function unfold(page: Page, title: string): Promise<void> {
  const summary = page.locator("summary").filter({ has: page.getByText(title, { exact: true }) });
  if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.press("Enter");
}

/** Unfolds the options and the table's settings, before the start. */
export async function openSettings(...pages: Page[]): Promise<void> {
  for (const page of pages) await unfold(page, "Settings");
}

export async function chooseMission(host: Page, name: string): Promise<void> {
  await unfold(host, "Change the mission");
  await host.getByRole("radio", { name, exact: true }).check();
}

/** From the home page to a seat at a new table, with the options that it offers. Resolves with the link for friends. */
export async function hostAsOffered(
  page: Page,
  name: string,
  gameTitle = "Survival Horror",
): Promise<string> {
  await page.goto("/");
  await button(page, `Host a table of ${gameTitle}`).click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Create a table").click();
  await button(page, "Stand up").waitFor();
  return page.getByLabel("Link to this table").inputValue();
}

/** The same, but Survival Horror is set to Classic's Escape, in which one seat acts at a time. */
export async function hostTable(page: Page, name: string, gameTitle = "Survival Horror"): Promise<string> {
  const link = await hostAsOffered(page, name, gameTitle);
  if (gameTitle === "Survival Horror") await chooseMission(page, "Escape");
  return link;
}

/** Follows a link to a table, before or after its start, and does not sit. */
export async function watch(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await page.getByRole("main").waitFor();
}

export async function sitDown(page: Page, link: string, name: string): Promise<void> {
  await watch(page, link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit down").click();
  await button(page, "Stand up").waitFor();
}

/** Waits for every seat to have chosen, starts, and resolves once the host's page shows the match. */
export async function startMatch(host: Page): Promise<void> {
  await button(host, "Start the match").click();
  await host.getByRole("log", { includeHidden: true }).waitFor({ state: "attached" });
}

export function endScreen(page: Page): Locator {
  return page.getByRole("dialog", { name: "The match is over" });
}
