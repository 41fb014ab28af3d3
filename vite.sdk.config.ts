import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** What `import "holdout"` gives. `tsconfig.sdk.json` makes its declarations. */
export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  publicDir: false,
  build: {
    ssr: "sdk/index.ts",
    outDir: "dist/sdk",
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: { output: { entryFileNames: "index.mjs" } },
  },
});
