import { chmodSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The folder that the processes of one test run share. A script that runs by itself has none. */
export const runFolder = () => process.env.HOLDOUT_TEST_FOLDER;

export default function makeRunFolder() {
  const folder = mkdtempSync(join(tmpdir(), "holdout-tests-"));
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o711);
  process.env.HOLDOUT_TEST_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}

/** The run's folder called `name`, which `fill` fills for the first test that asks. */
export async function madeOnce(name, fill) {
  const folder = join(runFolder(), name);
  if (existsSync(folder)) return folder;
  const draft = mkdtempSync(`${folder}-`);
  await fill(draft);
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another process may have got there first.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
