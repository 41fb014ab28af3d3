// Builds `dist/`, unless it was built from these very sources. Plain JavaScript, as npm runs it on installing.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const CONFIGS = ["vite.config.ts", "vite.server.config.ts", "vite.sdk.config.ts"];
const FOLDERS = ["client", "docs", "sdk", "server", "shared"];
const SETTINGS = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "tsconfig.sdk.json",
  "scripts/build.mjs",
];
const STAMP = "dist/.sources";

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
}

function hashOfSources() {
  const hash = createHash("sha256");
  for (const file of [...CONFIGS, ...SETTINGS, ...FOLDERS.flatMap(filesIn).sort()]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function tsc(...words) {
  return execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...words], { encoding: "utf8" });
}

/** The compiler declares every module of the rules, and only some can be reached from the exports. */
function declareTypes() {
  tsc("--project", "tsconfig.sdk.json");
  const listed = tsc("--ignoreConfig", "--listFilesOnly", "dist/types/sdk/index.d.ts");
  const reached = new Set(listed.split(/\r?\n/).map((file) => resolve(file)));
  for (const file of filesIn("dist/types")) if (!reached.has(resolve(file))) rmSync(file);
}

// `npm ci --omit=dev` runs this too, and has nothing to build with.
if (!existsSync("node_modules/vite")) process.exit();

const sources = hashOfSources();
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== sources) {
  console.error("Building...");
  // What ships must not depend on the shell that built it.
  process.env.NODE_ENV = "production";
  const { build } = await import("vite");
  rmSync("dist", { recursive: true, force: true });
  for (const configFile of CONFIGS) await build({ configFile, logLevel: "warn" });
  chmodSync("dist/server/cli.mjs", 0o755);
  writeFileSync(
    "dist/pack.schema.json",
    execFileSync(process.execPath, ["dist/server/cli.mjs", "pack", "schema"]),
  );
  declareTypes();
  writeFileSync(STAMP, sources);
}
