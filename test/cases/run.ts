import { resolve } from "node:path";
import { checkCases } from "./check.ts";

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("Name the files to check: npm run -s cases -- test/cases/*.jsonl");
  process.exit(2);
}

let total = 0;
let held = 0;
for (const file of files) {
  try {
    // npm runs scripts at the top of the package, wherever the command was typed.
    const checked = checkCases(resolve(process.env.INIT_CWD ?? ".", file));
    for (const mismatch of checked.mismatches) console.log(mismatch);
    total += checked.total;
    held += checked.total - checked.mismatches.length;
  } catch (error) {
    console.error(`Cannot read ${file}: ${error.message}`);
    process.exitCode = 1;
  }
}
console.log(`${held}/${total} cases hold`);
if (held < total) process.exitCode = 1;
