import { availableParallelism } from "node:os";
import icons from "unplugin-icons/vite";
import { defineConfig } from "vitest/config";

const testsIn = (...folders: string[]) => folders.map((folder) => `test/${folder}/**/*.test.ts`);

const common = {
  // Limits for a test that hangs, not targets for speed.
  testTimeout: 300_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 60_000 } },
  // Loading the code takes longer than most files' tests, so a worker keeps it from file to file.
  isolate: false,
  restoreMocks: true,
};

export default defineConfig({
  test: {
    globalSetup: ["test/support/report-skips.ts", "test/support/run-folder.ts"],
    // Many tests spend much of their time waiting for another process.
    maxWorkers: availableParallelism() + 1,
    // They run in the order of their names, which leaves the shortest files to fill the end.
    projects: [
      {
        test: {
          ...common,
          name: "browser",
          include: testsIn("browser"),
          globalSetup: "test/browser/build-client.ts",
        },
      },
      {
        plugins: [icons({ compiler: "raw" })],
        // These replace globals and modules.
        test: { ...common, name: "client", include: testsIn("client"), isolate: true },
      },
      {
        test: {
          ...common,
          name: "server",
          include: testsIn("**"),
          exclude: [...testsIn("browser", "client", "shared"), "**/node_modules"],
        },
      },
      { test: { ...common, name: "shared", include: testsIn("shared") } },
    ],
  },
});
