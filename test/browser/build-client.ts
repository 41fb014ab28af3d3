import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** One build for all the browser tests, apart from `dist/`, which a running server may be using. */
export default async function buildClient({ provide }) {
  const outDir = await mkdtemp(join(tmpdir(), "holdout-client-"));
  const configFile = fileURLToPath(new URL("../../vite.config.ts", import.meta.url));
  await build({ configFile, logLevel: "error", build: { outDir, reportCompressedSize: false } });
  provide("client", outDir);
  return () => rm(outDir, { recursive: true });
}
