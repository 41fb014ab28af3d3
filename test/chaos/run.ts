import { randomBytes, randomInt } from "node:crypto";
import { join } from "node:path";
import { program as command, InvalidArgumentError, Option } from "commander";
import { buildProgram } from "../support/process.ts";
import { envOf, query } from "../support/stores.ts";
import { playThroughKills } from "./chaos.ts";
import { FAULTS } from "./cluster/faults.ts";
import { runCluster } from "./cluster/run.ts";
import { tally } from "./tally.ts";

function wholeNumber(text) {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

const ofCluster = (flags, description) => new Option(flags, description).implies({ cluster: true });

const {
  json,
  kills,
  seed = randomInt(1e6),
  cluster,
  ...plan
} = command
  .name("npm run -s chaos --")
  .description("Play matches while killing the server. With DATABASE_URL, on a new database beside that one.")
  .option("--kills <count>", "how many times to kill it", wholeNumber, 50)
  .option("--seed <number>", "for the players' choices and the turns between kills", wholeNumber)
  .option("--json", "print one object: kills, acknowledged, lost, twice")
  .addOption(
    new Option("--cluster", "put a cluster of its own through every kind of fault instead").conflicts(
      "kills",
    ),
  )
  .addOption(ofCluster("--nodes <count>", "of the cluster").choices(["2", "3"]).default("3"))
  .addOption(
    ofCluster("--rounds <count>", "how many times to have each fault").argParser(wholeNumber).default(3),
  )
  .addOption(
    ofCluster("--faults <names...>", "which to have")
      .choices(Object.keys(FAULTS))
      .default(Object.keys(FAULTS), "all"),
  )
  .parse()
  .opts();

/** A store that the environment names may be in use, so the run gets one of its own. */
async function withNewStore(program, work) {
  const url = process.env.DATABASE_URL?.trim();
  if (!url) return work({ folder: join(program.folder, "data") });
  const name = `holdout_chaos_${randomBytes(6).toString("hex")}`;
  await query(url, `create database ${name}`).catch((error) => {
    throw new Error(`Cannot make a database for the run at DATABASE_URL: ${error.message || error.code}.`);
  });
  try {
    return await work({ url: Object.assign(new URL(url), { pathname: name }).href });
  } finally {
    await query(url, `drop database ${name} with (force)`);
  }
}

function report({ parties, ...counts }, location) {
  if (json) return JSON.stringify(counts);
  const resent = parties.flatMap(({ commands }) => commands).filter(({ sent }) => sent > 1);
  return `Store:          ${location.url ? "PostgreSQL" : "SQLite"}
Seed:           ${seed}
Kills:          ${counts.kills}
Matches ended:  ${parties.length}
Sent again:     ${resent.length}
Acknowledged:   ${counts.acknowledged}
Lost:           ${counts.lost}
Applied twice:  ${counts.twice}`;
}

// The client library warns of each connection that a kill cuts short.
console.warn = () => {};

const interrupted = new Promise((_, reject) => {
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => reject(new Error("Interrupted.")));
});
interrupted.catch(() => {});

function runSingleProcess(program) {
  return withNewStore(program, async (location) => {
    const run = await Promise.race([
      interrupted,
      playThroughKills(program, envOf(location), { kills, seed }),
    ]);
    const counts = await tally(run.parties, location);
    console.log(report({ ...run, ...counts }, location));
    return counts.lost === 0 && counts.twice === 0;
  });
}

const program = await buildProgram();
try {
  const options = { ...plan, nodes: Number(plan.nodes), json, seed };
  const hasPassed = await (cluster ? runCluster(program, options, interrupted) : runSingleProcess(program));
  if (!hasPassed) process.exitCode = 1;
} catch (error) {
  console.error(error.message.trim());
  process.exitCode = 1;
}
await program.remove();
// After a failure, the other tables are still waiting for a server.
process.exit();
