import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { connect, hive, horror } from "../../sdk/index.ts";
import { startTestServer } from "../support/server.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

// Enough of the package for `import "holdout"` to find it, apart from `dist/`, which may be in use.
const folder = mkdtempSync(join(tmpdir(), "holdout-example-"));
for (const file of ["package.json", "examples/bot.js"]) cpSync(join(ROOT, file), join(folder, file));
symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
const outDir = join(folder, "dist/sdk");
await build({ configFile: join(ROOT, "vite.sdk.config.ts"), logLevel: "error", build: { outDir } });

const server = await startTestServer();
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

function runExample(link) {
  return new Promise((resolve) => {
    const bot = execFile(process.execPath, [join(folder, "examples/bot.js"), link], (_, stdout, stderr) =>
      resolve({ status: bot.exitCode, stdout, stderr }),
    );
    onTestFinished(() => bot.kill());
  });
}

test.each([
  { game: horror, options: { difficulty: "hard", tiles: 6 } },
  { game: horror, options: { scenario: "nightfall", difficulty: "hard", tiles: 6 } },
  { game: hive, options: { teams: 2, dayLimit: 3 } },
])("two of the example bot join by a link, and finish a match of $game.title", async ({ game, options }) => {
  const host = await connect(server.origin, { name: "Ann" });
  const link = await host.openTable(game, options);
  const visit = await host.join(link);
  onTestFinished(() => visit.leave());
  const movers = new Set();
  visit.on("action", ({ seat }) => seat !== undefined && movers.add(seat));

  const runs = Promise.all([runExample(link), runExample(link)]);
  const seated = visit.until(({ seats }) => seats.filter(({ ready }) => ready).length === 2);
  const [ends] = await Promise.all([runs, seated.then(() => visit.request("start"))]);

  const { summary } = await visit.until(() => visit.result);
  const stdout = `Seated at ${game.title}. The host can start.\n${summary}\n`;
  expect(ends).toEqual(Array(2).fill({ status: 0, stdout, stderr: "" }));
  expect(movers.size).toBe(2);
});

test("given a link to no table, it says so in a sentence", async () => {
  expect(await runExample(`${server.origin}/t/BCDFGHJK`)).toEqual({
    status: 1,
    stdout: "",
    stderr: "There is no table with that code.\n",
  });
});
