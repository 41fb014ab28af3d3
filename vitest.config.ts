import icons from "unplugin-icons/vite";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [icons({ compiler: "raw" })],
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/report-skips.ts",
    // Limits for a test that hangs, not targets for speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
