import { fileURLToPath } from "node:url";
import icons from "unplugin-icons/vite";
import { defineConfig, type Plugin } from "vite";
import { compileRulebook } from "./client/features/rulebook/compile.ts";

/** Lets the client import a rulebook straight from `docs/`, so that there is only one text. */
const rulebooks: Plugin = {
  name: "rulebooks",
  transform: {
    filter: { id: /\.md$/ },
    handler: (source) => ({ code: `export default ${JSON.stringify(compileRulebook(source))}`, map: null }),
  },
};

export default defineConfig({
  root: fileURLToPath(new URL("client", import.meta.url)),
  plugins: [icons({ compiler: "raw" }), rulebooks],
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // As files, fonts and pictures are fetched only when used, and need no exception in a security policy.
    assetsInlineLimit: 0,
    // Phaser is one chunk of this size, fetched only for a board.
    chunkSizeWarningLimit: 1800,
  },
});
