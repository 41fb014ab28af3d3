import { randomInt } from "node:crypto";
import { program as command, InvalidArgumentError } from "commander";
import { buildProgram } from "../support/process.ts";
import { barrage } from "./barrage.ts";

function wholeNumber(text) {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

const {
  count,
  heap,
  seed = randomInt(1e6),
} = command
  .name("npm run -s barrage --")
  .description("Start a server, and send it malformed, oversized and out-of-turn messages and requests.")
  .option("--count <number>", "how many to send", wholeNumber, 100_000)
  .option("--seed <number>", "for choosing them", wholeNumber)
  .option("--heap <megabytes>", "the server's --max-old-space-size", wholeNumber, 128)
  .parse()
  .opts();

console.log(`Seed ${seed}, with a heap of ${heap} MB`);
const program = await buildProgram();
const { sent, kinds, notRefused, changed, errorsLogged, movesBeside } = await barrage(program, {
  count,
  seed,
  heapMb: heap,
}).finally(() => program.remove());

console.table(kinds);
for (const fault of notRefused.slice(0, 10)) console.log(JSON.stringify(fault));
for (const line of errorsLogged.slice(0, 10)) console.log(line);
console.log(`Sent: ${sent}
Not refused: ${notRefused.length}
Matches changed: ${changed}
Errors logged: ${errorsLogged.length}
Moves played beside them: ${movesBeside}`);
process.exitCode = notRefused.length + changed + errorsLogged.length > 0 ? 1 : 0;
