import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { buildProgram } from "../support/process.ts";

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
  expect(await once(child, "exit")).toEqual([0, null]);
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
