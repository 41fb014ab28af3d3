import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import icons from "unplugin-icons/vite";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { compileRulebook } from "./client/features/rulebook/compile.ts";
import { must } from "./shared/util/collections.ts";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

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

/** Phaser's source tests these with `typeof`, and leaves it to the bundler to answer. */
const PHASER_FLAGS = {
  "typeof CANVAS_RENDERER": "true",
  "typeof WEBGL_RENDERER": "true",
  "typeof WEBGL_DEBUG": "false",
  "typeof FEATURE_SOUND": "false",
  "typeof PLUGIN_CAMERA3D": "false",
  "typeof PLUGIN_FBINSTANT": "false",
};

/** Builds Phaser from its source, which its package ships but does not export, with only the parts that we list. */
const phaserParts: Plugin = {
  name: "phaser-parts",
  config: () => ({
    resolve: {
      alias: [
        { find: /^phaser$/, replacement: at("client/board/viewport/phaser.js") },
        { find: "phaser/src", replacement: at("node_modules/phaser/src") },
      ],
    },
    define: PHASER_FLAGS,
    // The development server bundles dependencies apart.
    optimizeDeps: { rolldownOptions: { transform: { define: PHASER_FLAGS } } },
  }),
};

/** The scripts and style sheets that these source files need before they can run. */
function filesFor(chunks: Rolldown.OutputChunk[], ...sources: string[]): string[] {
  const holding = (source: string) =>
    chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)));
  const reached = new Set(sources.map((source) => must(holding(source), `chunk of ${source}`)));
  for (const { imports } of reached) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) reached.add(chunk);
  }
  return [...reached].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ]);
}

/** At a low priority, so that the page's own script and its join go first. */
function preloadTag(file: string): string {
  const kind = file.endsWith(".css") ? 'rel="preload" as="style"' : 'rel="modulepreload"';
  return `<link ${kind} crossorigin fetchpriority="low" href="/${file}">`;
}

/**
 * Writes `preloads/GAME.html`, the tags that `server/http/pages.ts` adds to the page of a match of that game.
 * Phaser is left to the page's script, which knows whether the player wants the board as text.
 */
const preloads: Plugin = {
  name: "preloads",
  // After Vite has settled which style sheets go with each chunk.
  enforce: "post",
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const inPage = filesFor(chunks, "/client/main.tsx");
    for (const id of chunks.flatMap(({ moduleIds }) => moduleIds)) {
      const game = /\/client\/games\/([^/]+)\/view\.tsx$/.exec(id)?.[1];
      if (!game) continue;
      const files = filesFor(chunks, "/client/features/match/match.tsx", id);
      const tags = files.filter((file) => !inPage.includes(file)).map(preloadTag);
      this.emitFile({ type: "asset", fileName: `preloads/${game}.html`, source: tags.join("\n") });
    }
  },
};

/** Writes a gzip and a Brotli copy beside each text asset, for `server/http/pages.ts`. Plain HTTP gets no Brotli. */
const compressed: Plugin = {
  name: "compressed",
  async writeBundle({ dir = "" }, bundle) {
    const texts = Object.keys(bundle).filter((file) => /^assets\/.+\.(js|css|svg)$/.test(file));
    await Promise.all(
      texts.map(async (file) => {
        const path = join(dir, file);
        const text = await readFile(path);
        await writeFile(`${path}.gz`, await promisify(gzip)(text, { level: 9 }));
        await writeFile(`${path}.br`, await promisify(brotliCompress)(text));
      }),
    );
  },
};

/** Several of a game's pages may share an icon, which no other page should have to fetch. */
function areInOneGame(importers: readonly string[]): boolean {
  const games = new Set(importers.map((id) => /client[\\/]games[\\/](\w+)[\\/]/.exec(id)?.[1]));
  return games.size === 1 && !games.has(undefined);
}

/**
 * Left alone, what pages share is split into some forty small files. Plain HTTP fetches six at a time, so they
 * would keep a join waiting. A module goes, with its imports, to the first group that takes it.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "index", tags: ["$initial"] },
  {
    name: (id, graph) => (areInOneGame(graph.getModuleInfo(id)?.importers ?? []) ? null : "ui"),
    test: /client[\\/](ui|features[\\/](profile|push))[\\/]|use-campaign|~icons/,
    minShareCount: 2,
  },
  // Only the pages that open a file need its tables of encodings, which the board's group would otherwise take.
  {
    name: "files",
    test: /chardet|shared[\\/](util[\\/](decode|json-syntax)|engine[\\/](pack-file|replay[\\/]read))/,
    includeDependenciesRecursively: false,
  },
  { name: "connection", test: /@colyseus|sdk[\\/]connection/ },
  {
    name: "board",
    // A story is told only once a match is over, and a match at a table is not a local one.
    test: /client[\\/](board(?![\\/](story|local))|features[\\/](chat|log|replay))[\\/]|paced-match|shared[\\/](engine|protocol|util)|zod/,
    minShareCount: 2,
  },
];

export default defineConfig({
  root: at("client"),
  plugins: [icons({ compiler: "raw" }), rulebooks, phaserParts, buildId, preloads, compressed],
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // As files, fonts and pictures are fetched only when used, and need no exception in a security policy.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
    // Phaser is one chunk of this size, fetched only for a board.
    chunkSizeWarningLimit: 900,
  },
});
