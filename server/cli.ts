import { fileURLToPath } from "node:url";
import { program } from "commander";
import manifest from "../package.json" with { type: "json" };
import { reportHostError } from "./host-error.ts";
import { builtPages } from "./http/pages.ts";
import { serve } from "./serve.ts";

program.name("holdout").description(manifest.description).version(manifest.version);

program
  .command("serve", { isDefault: true })
  .description("serve the client and the rooms on PORT")
  .action(() => serve(builtPages(fileURLToPath(new URL("../dist/client", import.meta.url)))));

await program.parseAsync().catch(reportHostError);
