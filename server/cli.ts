import { program } from "commander";
import manifest from "../package.json" with { type: "json" };
import { DEFAULT_BOT_LEVEL } from "../shared/engine/bot.ts";
import { exitOnOperatorError } from "./platform/errors.ts";
import { CLIENT_FOLDER } from "./platform/paths.ts";

const SETTINGS = `
Settings are environment variables. The usual ones:
  PORT                the port to listen on (default: 2567)
  HOLDOUT_LISTEN      the IP address to listen on (default: every one)
  HOLDOUT_PUBLIC_URL  what shared links start with, such as https://play.example.org
  HOLDOUT_DATA        the folder that keeps players and matches (default: ./data)
  DATABASE_URL        postgres://..., to keep them in PostgreSQL instead`;

program
  .name("holdout")
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText("after", SETTINGS)
  .enablePositionalOptions();

// Each command loads its own code, so that a small one does not wait for the server's.
program
  .command("serve")
  .description("serve the games and their pages (the default)")
  .addHelpText("after", SETTINGS)
  .action(async () => {
    const [{ serve }, { builtPages }] = await Promise.all([import("./serve.ts"), import("./http/pages.ts")]);
    await serve(builtPages(CLIENT_FOLDER));
  });

program
  .command("gang")
  .description("read a typed Hinterhive gang list, and print it in the clean form")
  .argument("<file>", "the list, or - for standard input")
  .action(async (file: string) => (await import("./ops/commands/gang.ts")).printGang(file));

program
  .command("verify")
  .description("check every roll and draw in a replay file against the hash published at its start")
  .argument("<file>", "the replay, or - for standard input")
  .action(async (file: string) => (await import("./ops/commands/verify.ts")).verifyFile(file));

program
  .command("backup")
  .description("copy the SQLite store safely, while the server runs or not")
  .argument("<file>", "where to put the copy")
  .action(async (file: string) => (await import("./ops/commands/backup.ts")).backUp(file));

program
  .command("restore")
  .description("restore a backup and give its unfinished tables new dice, while no server runs")
  .argument(
    "[file]",
    "a SQLite backup to put in HOLDOUT_DATA. Leave it out if the store is in place, as after pg_restore",
  )
  .action(async (file?: string) => (await import("./ops/commands/restore.ts")).restore(file));

program
  .command("migrate")
  .description("copy the SQLite store in HOLDOUT_DATA into the empty PostgreSQL database at DATABASE_URL")
  .action(async () => (await import("./ops/commands/migrate.ts")).moveToPostgres());

program
  .command("players")
  .description("list players with their ids, by name or by table")
  .argument("<text...>", "part of a name, or a table's code or link")
  .allowUnknownOption()
  .action(async (text: string[]) => (await import("./ops/commands/players.ts")).findPlayers(text.join(" ")));

program
  .command("packs")
  .description("list the packs that players have published, with their ids")
  .argument("[text...]", "part of a pack's or an author's name, or a pack's link")
  .allowUnknownOption()
  .action(async (text: string[]) => (await import("./ops/commands/packs.ts")).findPacks(text.join(" ")));

const remove = program
  .command("remove")
  .description("remove a player, a match, a campaign or a pack, while the server runs or not");

remove
  .command("player")
  .description("delete a profile: its matches are resigned, and its name is taken off them")
  .argument("<id>", "the player's id, or a link to their profile")
  // An id may begin with a dash.
  .allowUnknownOption()
  .action(async (id: string) => (await import("./ops/commands/remove.ts")).removePlayer(id));

remove
  .command("match")
  .description("delete a table at any stage, with its actions and chat")
  .argument("<code>", "the table's code or link")
  .action(async (code: string) => (await import("./ops/commands/remove.ts")).removeMatch(code));

remove
  .command("campaign")
  .description("delete a campaign, with all its tables")
  .argument("<code>", "the campaign's code or link")
  .action(async (code: string) => (await import("./ops/commands/remove.ts")).removeCampaign(code));

remove
  .command("pack")
  .description("unpublish a version of a pack, so that nobody can publish it again unchanged")
  .argument("<id>", "the version's id or link")
  .action(async (id: string) => (await import("./ops/commands/remove.ts")).removePack(id));

const pack = program
  .command("pack")
  .description("export or check a pack of Survival Horror's cards and missions");

pack
  .command("export")
  .description("print one of our own packs, to start from")
  .argument("<id>", "classic or nightfall")
  .action(async (id: string) => (await import("./ops/commands/pack.ts")).exportPack(id));

pack
  .command("check")
  .description("say where and what is wrong with a pack, and exit 1 if it cannot be played")
  .argument("<file>", "the pack, or - for standard input")
  .action(async (file: string) => (await import("./ops/commands/pack.ts")).checkPack(file));

pack
  .command("schema")
  .description("print the JSON Schema of a pack, for a text editor")
  .action(async () => (await import("./ops/commands/pack.ts")).printSchema());

program
  .command("simulate")
  .description("play matches between bots, and count how they end")
  .option("--game <id>", "which game, such as horror or hive")
  .option("--pack <file>", "play from a pack's file, which needs no --game")
  .option("--matches <count>", "how many to play", "100")
  .option("--seed <text>", "the same seed gives the same result", "1")
  .option("--seats <count>", "how many bots play (default: 3 survivors, or 2 teams)")
  .option(
    "--scenario <id>",
    "of Survival Horror: a mission, such as nightfall (default: escape, or a pack's first)",
  )
  .option("--difficulty <level>", "of Survival Horror: easy, normal or hard")
  .option("--option <name=value...>", "any of the game's table options")
  .option("--bots <names>", "by seat, with commas; they move on one seat each match", DEFAULT_BOT_LEVEL)
  .option("--lineups <names>", "survivors or ready-made gangs for the first seats (default: drawn)")
  .option("--campaign", "play whole campaigns, which --matches then counts")
  .option("--threads <count>", "how many matches to play at once (default: one a core)")
  .option("--json", "print one JSON object")
  .action(async (flags) => (await import("./ops/commands/simulate.ts")).simulate(flags));

// As Commander's default command, `serve` would take a mistyped command for an argument of its own.
const words = process.argv.slice(2);
await program.parseAsync(words.length > 0 ? words : ["serve"], { from: "user" }).catch(exitOnOperatorError);
