import { availableParallelism } from "node:os";
import icons from "unplugin-icons/vite";
import { defineConfig } from "vitest/config";

const BROWSER_TESTS = "test/browser/**/*.test.ts";

// Limits for a test that hangs, not targets for speed.
const limits = { testTimeout: 300_000, hookTimeout: 300_000, expect: { poll: { timeout: 60_000 } } };

export default defineConfig({
  test: {
    globalSetup: "test/support/report-skips.ts",
    // The default keeps one core free, which on two cores doubles the wait.
    maxWorkers: availableParallelism(),
    projects: [
      {
        plugins: [icons({ compiler: "raw" })],
        test: { name: "node", include: ["test/**/*.test.ts"], exclude: [BROWSER_TESTS], ...limits },
      },
      {
        test: {
          name: "browser",
          include: [BROWSER_TESTS],
          globalSetup: "test/browser/build-client.ts",
          ...limits,
        },
      },
    ],
  },
});
