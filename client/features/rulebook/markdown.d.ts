/** Made by the plugin in `vite.config.ts`. */
declare module "*.md" {
  const rulebook: import("./compile.ts").Rulebook;
  export default rulebook;
}
