import { execFile, execFileSync } from "node:child_process";
import { chownSync, cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { freePort } from "./ports.ts";
import { madeOnce, runFolder } from "./run-folder.ts";

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: id("-u"), gid: id("-g") };
}

function handOver(folder, { uid, gid }) {
  if (!uid) return;
  for (const path of ["", ...readdirSync(folder, { recursive: true })])
    chownSync(join(folder, path), uid, gid);
}

/** A test run makes the empty files once, and copies them. */
async function initialise(pgCtl, folder, user) {
  const options = "--username=holdout --auth=trust --encoding=UTF8 --no-locale --no-sync";
  function fill(cwd) {
    handOver(cwd, user);
    execFileSync(pgCtl, ["-D", cwd, "init", "-o", options], { ...user, cwd, stdio: "ignore" });
  }
  if (!runFolder()) return fill(folder);
  cpSync(await madeOnce("postgres", fill), folder, { recursive: true });
  handOver(folder, user);
}

/** A PostgreSQL server of the tests' own, on loopback, in a temporary folder. */
export async function startPostgres(pgCtl) {
  const folder = mkdtempSync(join(tmpdir(), "holdout-postgres-"));
  const user = owner();
  await initialise(pgCtl, folder, user);
  const port = await freePort();
  const control = (...command) =>
    execFileSync(pgCtl, ["-D", folder, ...command], { ...user, cwd: folder, stdio: "ignore" });
  const controlInBackground = (...command) =>
    promisify(execFile)(pgCtl, ["-D", folder, ...command], { ...user, cwd: folder });
  const stopping = ["stop", "-m", "immediate"];
  // Syncing guards against a loss of power, which no test brings about.
  const options = `-h 127.0.0.1 -p ${port} -k '' -c fsync=${runFolder() ? "off" : "on"}`;
  const starting = ["start", "-w", "-l", join(folder, "log"), "-o", options];
  const start = () => control(...starting);
  const stop = () => control(...stopping);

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
