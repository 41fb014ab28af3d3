import { fileURLToPath } from "node:url";
import { program } from "commander";
import manifest from "../package.json" with { type: "json" };
import { reportHostError } from "./host-error.ts";

program.name("holdout").description(manifest.description).version(manifest.version);

// Each command loads its own code, so that a small one does not wait for the server's.
program
  .command("serve", { isDefault: true })
  .description("serve the client and the rooms on PORT")
  .action(async () => {
    const [{ serve }, { builtPages }] = await Promise.all([import("./serve.ts"), import("./http/pages.ts")]);
    await serve(builtPages(fileURLToPath(new URL("../dist/client", import.meta.url))));
  });

program
  .command("gang")
  .description("read a typed Hinterhive gang list, and print it in the clean form")
  .argument("<file>", "the list, or - for standard input")
  .action(async (file: string) => (await import("./commands/gang.ts")).printGang(file));

program
  .command("verify")
  .description("check every roll and draw in a replay file against the hash published at its start")
  .argument("<file>", "the replay, or - for standard input")
  .action(async (file: string) => (await import("./commands/verify.ts")).verifyFile(file));

program
  .command("backup")
  .description("copy the SQLite store safely, while the server runs or not")
  .argument("<file>", "where to put the copy")
  .action(async (file: string) => (await import("./commands/backup.ts")).backUp(file));

await program.parseAsync().catch(reportHostError);
