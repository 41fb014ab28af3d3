import { fileURLToPath } from "node:url";
import icons from "unplugin-icons/vite";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { compileRulebook } from "./client/features/rulebook/compile.ts";

/** Lets the client import a rulebook straight from `docs/`, so that there is only one text. */
const rulebooks: Plugin = {
  name: "rulebooks",
  transform: {
    filter: { id: /\.md$/ },
    handler: (source) => ({ code: `export default ${JSON.stringify(compileRulebook(source))}`, map: null }),
  },
};

/** The entry chunk's name holds a hash of its content, which includes the names of all the other files. */
const entryName = (files: Record<string, Rolldown.RenderedChunk | Rolldown.OutputAsset>) =>
  Object.values(files).find((file) => file.type === "chunk" && file.isEntry)?.fileName ?? "";

/** Writes one id into the client's code and into `build.json`, which the server serves: see `client/net/build.ts`. */
const buildId: Plugin = {
  name: "build-id",
  renderChunk: (code, _chunk, _options, { chunks }) => code.replace("%BUILD_ID%", entryName(chunks)),
  generateBundle(_options, bundle) {
    this.emitFile({
      type: "asset",
      fileName: "build.json",
      source: JSON.stringify({ id: entryName(bundle) }),
    });
  },
};

export default defineConfig({
  root: fileURLToPath(new URL("client", import.meta.url)),
  plugins: [icons({ compiler: "raw" }), rulebooks, buildId],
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
