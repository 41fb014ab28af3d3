// Each file of `measures/` has a default export that is given the site, and resolves with the lines to print.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";
import { Argument, program } from "commander";
import { withBuiltSite } from "./site.ts";

const NAMES = readdirSync(new URL("measures", import.meta.url)).map((file) => basename(file, ".ts"));

await program
  .name("npm run -s bench:client --")
  .description("Drives the built `holdout serve` in headless Chromium.")
  .addArgument(new Argument("[measure...]", "all of them by default").choices(NAMES))
  .action((names) =>
    withBuiltSite(async (site) => {
      console.log(`${cpus().length} x ${cpus()[0].model}`);
      for (const name of names.length > 0 ? names : NAMES) {
        const { default: measure } = await import(`./measures/${name}.ts`);
        console.log((await measure(site)).join("\n"));
      }
    }),
  )
  .parseAsync();
