import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../shared/games/registry.ts";
import { PROGRAMS } from "../support/programs.ts";
import { startProxy } from "../support/proxy.ts";
import { newPlayer, newTable } from "../support/visitors.ts";
import { button, describeInBrowser, PHONE } from "./harness.ts";

const assetsIn = (html: string) => html.match(/\/assets\/[^"]+/g);

describeInBrowser("a first load", (site) => {
  const linkTo = async (game) =>
    `/t/${await newTable(site.server.origin, await newPlayer(site.server.origin, "Ada"), game)}`;
  const htmlAt = async (path) => (await fetch(site.server.origin + path)).text();

  async function expectCompressedAt(origin) {
    const types = { js: /^text\/javascript; charset=utf-8$/i, css: /^text\/css; charset=utf-8$/i };
    const encodings = { "gzip, deflate, br": "br", "gzip, deflate": "gzip", identity: null };
    for (const path of assetsIn(await htmlAt("/"))) {
      for (const [accepted, encoding] of Object.entries(encodings)) {
        const response = await fetch(origin + path, { headers: { "accept-encoding": accepted } });
        expect(response.headers.get("content-encoding")).toBe(encoding);
        expect(Object.fromEntries(response.headers)).toMatchObject({
          "content-type": expect.stringMatching(types[path.split(".").at(-1)]),
          "cache-control": "public, max-age=31536000, immutable",
          vary: expect.stringContaining("Accept-Encoding"),
        });
        expect(await response.text()).toBe(readFileSync(join(site.client, path), "utf8"));
      }
    }
  }

  test("assets come in the best encoding that a browser takes", () => expectCompressedAt(site.server.origin));

  test.runIf(PROGRAMS.nginx.found)("and do so through the proxy", async () => {
    const proxy = await startProxy(PROGRAMS.nginx.found, [site.server.port]);
    onTestFinished(() => proxy.remove());
    await expectCompressedAt(proxy.origin);
  });

  test.each([
    [404, { method: "POST" }],
    [412, { headers: { "if-match": '"other"' } }],
  ])("an asset's refusal with %i is not labelled as the asset", async (status, request) => {
    const [path] = assetsIn(await htmlAt("/"));
    const response = await fetch(site.server.origin + path, request);
    expect([response.status, response.headers.get("content-type")]).toEqual([
      status,
      "application/json; charset=utf-8",
    ]);
    expect(await response.json()).toHaveProperty("code");
  });

  test.each(GAMES)(
    "a page of $title names its files, and fetches Phaser before the start",
    async ({ id }) => {
      const [link, page] = [await linkTo(id), await site.newVisitor(PHONE)];
      const paths: string[] = [];
      page.on("request", (request) => paths.push(new URL(request.url()).pathname));
      await page.goto(link);
      await button(page, "Sit down").waitFor();

      const named = assetsIn(await htmlAt(link));
      const unnamed = () => paths.filter((path) => /\.(js|css)$/.test(path) && !named.includes(path));
      await expect.poll(unnamed).toContainEqual(expect.stringMatching(/^\/assets\/renderer-/));
      // The other is the encoder of the invitation's QR code.
      expect(unnamed().length).toBeLessThanOrEqual(2);
      expect(paths.filter((path) => named.includes(path)).sort()).toEqual(named.sort());
      expect(paths.filter((path) => path.endsWith("/join"))).toHaveLength(1);
    },
  );

  test("a page reserves its connection while its code loads, and again if that takes too long", async () => {
    const [link, page] = [await linkTo("hive"), await site.newVisitor(PHONE)];
    let joins = 0;
    page.on("request", (request) => request.url().endsWith("/join") && joins++);
    const checked = page.waitForResponse("/build.json");
    await page.route("/assets/match-*.js", async (route) => {
      await checked;
      await page.evaluate(() => {
        const { now } = Date;
        Date.now = () => now() + 15_000;
      });
      await route.continue();
    });
    await page.goto(link, { waitUntil: "commit" });
    await button(page, "Sit down").waitFor();
    expect(joins).toBe(2);
  });
});
