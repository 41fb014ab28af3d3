/** Made by the plugin in `vite.config.ts`. */
declare module "*.md" {
  const rulebook: import("../../board/game-view.ts").Rulebook;
  export default rulebook;
}
