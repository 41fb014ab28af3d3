import icons from "unplugin-icons/vite";
import { defineConfig } from "vite";

export default defineConfig({
  root: "client",
  plugins: [icons({ compiler: "raw" })],
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    // Phaser is one chunk of this size, fetched only for a board.
    chunkSizeWarningLimit: 1800,
  },
});
