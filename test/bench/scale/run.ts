import { Argument, program as command, InvalidArgumentError } from "commander";
import { buildProgram } from "../../support/process.ts";
import { hardware } from "../hardware.ts";
import { churn } from "./churn.ts";
import { crowd } from "./crowd.ts";
import { midnight } from "./midnight.ts";
import { neighbours } from "./neighbours.ts";

/** Each gives tables by name. */
const PARTS = {
  crowd: async (...given) => ({ crowd: { measured: await crowd(...given) } }),
  midnight,
  churn: async (...given) => ({ churn: await churn(...given) }),
  neighbours,
};

const between = (min, max) => (text) => {
  if (Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
};

const rounded = (value) => (Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
const tidy = (_, value) => (typeof value === "number" ? rounded(value) : value);

/** With the longer side down the page. */
function show(name, table) {
  const rows = JSON.parse(JSON.stringify(table, tidy));
  const keys = [...new Set(Object.values(rows).flatMap(Object.keys))];
  const across = (key) =>
    Object.entries(rows).flatMap(([row, cells]) => (key in cells ? [[row, cells[key]]] : []));
  const turned = Object.fromEntries(keys.map((key) => [key, Object.fromEntries(across(key))]));
  console.log(`\n${name}`);
  console.table(keys.length > Object.keys(rows).length ? turned : rows);
}

command
  .name("npm run bench:scale --")
  .description("Measures one server process with many matches: open, stored, come and gone, and costly.")
  .addArgument(new Argument("[parts...]", "which to run, if not all").choices(Object.keys(PARTS)))
  .option("--size <share>", "of the full numbers of matches", between(0.001, 2), 1)
  .option(
    "--seconds <n>",
    "to time the crowd (100) or a neighbour (15) for, or at most the midnight (60)",
    between(2, 100),
  )
  .option("--json", "print one object")
  .parse();

const options = command.opts();
const results = { hardware: hardware(), size: options.size };
if (!options.json) console.log(results.hardware);

const program = await buildProgram();
for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () => program.remove().then(() => process.exit(1)));
try {
  for (const part of command.args.length > 0 ? command.args : Object.keys(PARTS)) {
    const tables = await PARTS[part](program, options);
    Object.assign(results, tables);
    if (!options.json) for (const [name, table] of Object.entries(tables)) show(name, table);
  }
} finally {
  await program.remove();
}
if (options.json) console.log(JSON.stringify(results, tidy, 2));
