import type { KnipConfig } from "knip";

export default {
  // What is run or loaded by its path, beside the scripts of package.json and the tests.
  entry: [
    "client/board/viewport/phaser.js",
    "examples/bot.js",
    "scripts/{balance-chart.ts,previews.ts,read-typescript.mjs}",
    "sdk/index.ts",
    "server/features/bots/worker.ts",
    "server/features/packs/reader-thread.ts",
    "server/store/migrations/*.ts",
    "test/bench/client/measures/*.ts",
    "test/bench/{peer/server,servers/floor}.ts",
    "test/package/consumer.mts",
    "test/server/fixtures-make.ts",
    "vite.{sdk,server}.config.ts",
  ],
  // Follows style sheets, to find the fonts that they use and the sheets that nothing does.
  compilers: { css: (text: string) => text.match(/(?<=@)import "[^"]+"/g)?.join("\n") ?? "" },
  // The benchmark installs its rival apart, on first use.
  ignoreDependencies: ["boardgame.io", "immer"],
  // A system program.
  ignoreBinaries: ["openssl"],
  treatConfigHintsAsErrors: true,
} satisfies KnipConfig;
