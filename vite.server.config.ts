import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** The `holdout` command as plain JavaScript, which needs only Node and the production dependencies. */
export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  publicDir: false,
  build: {
    ssr: true,
    outDir: "dist/server",
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: ["server/cli.ts", "server/features/bots/worker.ts", "server/features/packs/reader-thread.ts"],
      output: {
        entryFileNames: "[name].mjs",
        chunkFileNames: "[name]-[hash].mjs",
        banner: ({ fileName }) => (fileName === "cli.mjs" ? "#!/usr/bin/env node" : ""),
      },
    },
  },
  // These are hundreds of small files, which are slow to load one by one. Of openskill's 20 MB, little is used.
  ssr: { noExternal: ["kysely", "zod", "openskill", "ramda", "sort-unwind", "gaussian", /^@stdlib\//] },
});
