import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startMatch } from "../support/visitors.ts";

const ROOT = new URL("../../", import.meta.url);
const WITH_TSX = ["--import", pathToFileURL(createRequire(ROOT).resolve("tsx")).href];

const folder = mkdtempSync(join(tmpdir(), "holdout-dev-"));
let dev: ReturnType<typeof spawn>;
let closed: Promise<unknown>;
let game: string;
let monitor: string;

beforeAll(async () => {
  dev = spawn(process.execPath, [...WITH_TSX, "scripts/dev.ts"], {
    cwd: fileURLToPath(ROOT),
    env: {
      ...process.env,
      PORT: "0",
      HOLDOUT_DATA: folder,
      DATABASE_URL: "",
      REDIS_URL: "",
      HOLDOUT_PUSH_HOSTS: "push.invalid",
    },
  });
  closed = once(dev, "close");
  let printed = "";
  [, game, monitor] = await new Promise((resolve, reject) => {
    for (const stream of [dev.stdout, dev.stderr]) {
      stream.on("data", (chunk) => {
        printed += chunk;
        const found = /Local: +(\S+)\n.*Monitor: +(\S+)\n/s.exec(printed);
        if (found) resolve(found);
      });
    }
    closed.then(() => reject(new Error(`It did not start:\n${printed}`)), reject);
  });
});

afterAll(async () => {
  dev.kill("SIGKILL");
  await closed;
  rmSync(folder, { recursive: true });
});

/** Not `fetch`, which sets `Host` itself. */
async function statusOf(url, headers) {
  const [response] = await once(get(url, { headers }), "response");
  return response.resume().statusCode;
}

test("the monitor is bound to loopback, and shows the rooms, which players join as usual", async () => {
  expect(new URL(monitor).hostname).toBe("127.0.0.1");
  const { code, players } = await startMatch(game, "horror", [["mara"], ["teo"]]);
  const page = await fetch(monitor);
  const [, script] = /<script[^>]* src="(.+?)"/.exec(await page.text());
  expect(page.headers.get("x-frame-options")).toBe("SAMEORIGIN");
  expect(await statusOf(new URL(script, monitor), { "sec-fetch-site": "same-origin" })).toBe(200);
  const { rooms } = await (await fetch(`${monitor}api`)).json();
  expect(rooms).toMatchObject([{ roomId: code, clients: 2 }]);
  await Promise.all(players.map((player) => player.leave()));
});

test.each(["/monitor/api", "/colyseus/api", "/api", "/api/room?roomId=BBBBBBBB"])(
  "the game's port, which a tunnel would reach from loopback, has no monitor at %s",
  async (path) => {
    expect(await statusOf(game + path, { accept: "application/json" })).toBe(404);
  },
);

test.each([
  { host: "rebound.example" },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])("a foreign page's request is refused: %j", async (headers) => {
  expect(await statusOf(`${monitor}api`, headers)).toBe(403);
});

test("a .env file does not reach the environment by way of the monitor", async () => {
  writeFileSync(join(folder, ".env"), "HOLDOUT_FROM_DOTENV=1\n");
  const script = `
    const { serveMonitor } = await import("${new URL("scripts/monitor.ts", ROOT)}");
    await serveMonitor(0);
    console.log("value:", process.env.HOLDOUT_FROM_DOTENV);
    process.exit();`;
  const words = [...WITH_TSX, "--input-type=module", "--eval", script];
  const { stdout } = await promisify(execFile)(process.execPath, words, { cwd: folder });
  expect(stdout).toMatch(/\.env loaded.*value: undefined/s);
});
