import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** The `holdout` command as plain JavaScript, which needs only Node and the production dependencies. */
export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  publicDir: false,
  build: {
    ssr: "server/cli.ts",
    outDir: "dist/server",
    target: "node20",
    rolldownOptions: {
      output: {
        entryFileNames: "cli.mjs",
        chunkFileNames: "[name]-[hash].mjs",
        banner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
      },
    },
  },
  // These are hundreds of small files, which are slow to load one by one.
  ssr: { noExternal: ["kysely", "zod"] },
});
