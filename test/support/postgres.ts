import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { freePort } from "./ports.ts";

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** A PostgreSQL server of the tests' own, on loopback, in a temporary folder. */
export async function startPostgres(pgCtl) {
  const folder = mkdtempSync(join(tmpdir(), "holdout-postgres-"));
  const user = owner();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  const control = (...command) =>
    execFileSync(pgCtl, ["-D", folder, ...command], { ...user, cwd: folder, stdio: "ignore" });
  const controlInBackground = (...command) =>
    promisify(execFile)(pgCtl, ["-D", folder, ...command], { ...user, cwd: folder });
  const stopping = ["stop", "-m", "immediate"];
  const starting = ["start", "-w", "-l", join(folder, "log"), "-o", `-h 127.0.0.1 -p ${port} -k ''`];
  const start = () => control(...starting);
  const stop = () => control(...stopping);

  control("init", "-o", "--username=holdout --auth=trust --encoding=UTF8 --no-locale --no-sync");
  start();
  return {
    url: `postgres://holdout@127.0.0.1:${port}/postgres`,
    start,
    stop,
    /** Leaves the caller running meanwhile, so that writes are under way when it goes. */
    async crashFor(milliseconds) {
      await controlInBackground(...stopping);
      await delay(milliseconds);
      await controlInBackground(...starting);
    },
    remove() {
      if (existsSync(join(folder, "postmaster.pid"))) stop();
      rmSync(folder, { recursive: true });
    },
  };
}
