import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { IS_POSIX } from "../../support/platform.ts";
import { buildProgram } from "../../support/process.ts";

const program = await buildProgram();
afterAll(() => program.remove());

async function failure(env) {
  const { status, stdout, stderr } = await program.run([], env);
  return { status, printed: stdout + stderr };
}

test("run from its source, it prints its addresses, answers there, and stops when asked", async () => {
  const env = { ...process.env, PORT: "0", HOLDOUT_DATA: join(program.folder, "data"), DATABASE_URL: "" };
  const child = spawn(process.execPath, ["--import", "tsx", "server/cli.ts"], { env });
  onTestFinished(() => child.kill("SIGKILL"));
  const printed = String((await once(child.stdout, "data"))[0]);
  const [, local] = /^Holdout is running\.\n {2}Local: +(\S+)\n {2}Network: .+\n( {2}Also: .+\n)*$/.exec(
    printed,
  );
  expect((await fetch(`${local}/healthz`)).status).toBe(200);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual(IS_POSIX ? [0, null] : [null, "SIGTERM"]);
});

test.each([
  ["missing", undefined, "has not been built"],
  ["unloadable", "Not a module.", "was built for another version of Node.js or another system"],
])("with SQLite's native module %s, commands that need it say what to run", async (_, binary, cause) => {
  const folder = realpathSync(mkdtempSync(join(program.folder, "install-")));
  cpSync(join(program.folder, "dist/server"), join(folder, "dist/server"), { recursive: true });
  const library = join(folder, "node_modules/better-sqlite3");
  for (const part of ["package.json", "lib"])
    cpSync(join("node_modules/better-sqlite3", part), join(library, part), { recursive: true });
  if (binary) {
    mkdirSync(join(library, "build"));
    writeFileSync(join(library, "build/better_sqlite3.node"), binary);
  }
  const env = {
    ...process.env,
    PORT: "0",
    HOLDOUT_DATA: join(folder, "data"),
    DATABASE_URL: "",
    REDIS_URL: "",
  };
  const run = (...words) =>
    spawnSync(process.execPath, [join(folder, "dist/server/cli.mjs"), ...words], { env, encoding: "utf8" });

  for (const words of [["serve"], ["backup", "copy.sqlite"], ["players", "Ann"]]) {
    expect(run(...words)).toMatchObject({
      status: 1,
      stderr: `SQLite's native module ${cause}: in ${folder}, run "npm pkg set allowScripts.better-sqlite3=true --json" and then "npm rebuild better-sqlite3 --ignore-scripts=false".\n`,
    });
  }
  expect(run("simulate", "--game", "hive", "--matches", "1").status).toBe(0);
});

test("a taken port gets one sentence", async () => {
  const holder = createServer().listen(0);
  onTestFinished(() => holder.close());
  await once(holder, "listening");
  const { port } = holder.address();
  expect(await failure({ PORT: String(port) })).toEqual({
    status: 1,
    printed: `Port ${port} is already in use: set PORT to another one.\n`,
  });
});

test("an address that this machine does not have gets one sentence", async () => {
  // Reserved for documentation. The server only tries to bind it.
  expect(await failure({ HOLDOUT_LISTEN: "203.0.113.9" })).toEqual({
    status: 1,
    printed: "HOLDOUT_LISTEN names 203.0.113.9, where this machine cannot listen (EADDRNOTAVAIL).\n",
  });
});

test.each(["eighty", "70000"])("PORT=%s gets one sentence", async (PORT) => {
  expect(await failure({ PORT })).toEqual({
    status: 1,
    printed: `PORT must be a whole number from 0 to 65535, but it is "${PORT}".\n`,
  });
});

test.each([
  [{ DATABASE_URL: "mysql://ann:secret@db/holdout" }, /^DATABASE_URL must start with postgres:\/\/\.\n$/],
  [
    { HOLDOUT_DATA: resolve("package.json") },
    /^The store in .*package\.json \(HOLDOUT_DATA\) cannot be opened: .+\.\n$/,
  ],
])("a store that cannot be used gets one sentence, and no password: %o", async (env, sentence) => {
  expect(await failure(env)).toEqual({ status: 1, printed: expect.stringMatching(sentence) });
});
