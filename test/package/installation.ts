import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { IS_POSIX } from "../support/platform.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const SQLITE_BINARY = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";

/** A user's shell has none of this checkout's settings, and a store that ours names is somebody's own. */
const OURS = /^(HOLDOUT_|DATABASE_URL|REDIS_URL|INIT_CWD|NODE_|npm_(package|lifecycle|config_local_prefix))/;
const SHELL = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));

function npm(cwd, ...words) {
  const stdio = ["ignore", "pipe", "inherit"];
  // Not `npm` itself, which on Windows is a batch file that only a shell can run.
  const cli = process.env.npm_execpath ?? assert.fail("Run this with npm run test:package.");
  return execFileSync(process.execPath, [cli, ...words, "--loglevel=error"], {
    cwd,
    env: SHELL,
    stdio,
    encoding: "utf8",
  });
}

/** The tarball of this checkout, installed in an empty folder outside it. */
export class Installation {
  #scratch = mkdtempSync(join(tmpdir(), "holdout-package-"));
  #running = new Set();
  folder = join(this.#scratch, "project");
  package = join(this.folder, "node_modules/holdout");
  /** The program and its first arguments. On Windows, npm's launcher would need a shell. */
  command = IS_POSIX
    ? [join(this.folder, "node_modules/.bin/holdout")]
    : [process.execPath, join(this.package, "dist/server/cli.mjs")];

  install() {
    const tarball = npm(ROOT, "pack", "--pack-destination", this.#scratch).trim().split("\n").at(-1);
    mkdirSync(this.folder);
    writeFileSync(join(this.folder, "package.json"), "{}");
    npm(this.folder, "install", "--ignore-scripts", "--no-audit", "--no-fund", join("..", tarball));
    // Its script would fetch or compile this very file, which can take minutes.
    cpSync(join(ROOT, SQLITE_BINARY), join(this.folder, SQLITE_BINARY));
  }

  /** What a program prints. It throws if the program fails. */
  run([file, ...words], env) {
    const { status, error, stdout, stderr } = spawnSync(file, words, this.#options(env));
    if (status === 0) return stdout;
    throw new Error(`${[file, ...words].join(" ")} failed:\n${error ?? stdout + stderr}`);
  }

  /** Starts a program, and resolves once it has printed something. */
  async start([file, ...words], env) {
    const child = spawn(file, words, this.#options(env));
    this.#running.add(child);
    const printed = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"])
      child[stream].on("data", (chunk) => (printed[stream] += chunk));
    const ended = once(child, "close").then(([status]) => ({ status, ...printed }));
    const first = await Promise.race([once(child.stdout, "data"), ended]);
    if (!Array.isArray(first)) throw new Error(`${file} printed only:\n${printed.stderr}`);
    return { greeting: printed.stdout, ended, stop: () => child.kill() };
  }

  remove() {
    for (const child of this.#running) child.kill("SIGKILL");
    rmSync(this.#scratch, { recursive: true, force: true });
  }

  #options(env) {
    // A limit for a program that hangs, not a target for speed.
    return { cwd: this.folder, env: { ...SHELL, ...env }, encoding: "utf8", timeout: 300_000 };
  }
}
