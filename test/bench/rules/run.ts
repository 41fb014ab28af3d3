import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { sum, times } from "../../../shared/util/collections.ts";
import { WORST_CASES } from "../../shared/games/horror/generated/worst-cases.ts";
import { buildProgram } from "../../support/process.ts";
import { hardware } from "../hardware.ts";
import { botsOf, GAME_IDS, recordings } from "../recordings.ts";
import { measureHorde } from "./horde.ts";
import { cpuUs, median, replay } from "./matches.ts";
import { measureWorstCase } from "./worst-packs.ts";

const { quick } = parseArgs({ options: { quick: { type: "boolean", default: false } } }).values;

const WARM_UPS = 5;
const SAMPLES = 9;
/** A sample has at least this many actions, so that a short match is played several times. */
const ACTIONS = quick ? 2_000 : 10_000;
const SIMULATED = quick ? 10 : 100;

/** What the server asks once an action is decided. It asks most of it more than once. */
function askAbout(game, { events, table }, lineups) {
  game.undoable(events);
  for (let again = 0; again < 3; again++) {
    game.result(table);
    game.seatsToAct(table);
    game.turnOf(table);
    game.midnight(table);
  }
  lineups.forEach((lineup, seat) => {
    game.isOut(table, seat);
    game.claims(lineup);
  });
}

function actionUs(id) {
  const { game } = botsOf(id);
  const matches = recordings(quick ? 3 : 10, [id]);
  const actions = sum(matches.map(({ moves }) => moves.length));
  const rounds = Math.ceil(ACTIONS / actions);
  const playAll = () => {
    for (const match of matches) replay(game, match, (act) => askAbout(game, act(), match.lineups));
  };
  return times(WARM_UPS + SAMPLES, () => cpuUs(() => times(rounds, playAll)) / (rounds * actions)).slice(
    WARM_UPS,
  );
}

/** The whole command, start-up included. */
function simulatedPerSecond({ folder }, id) {
  const command = [
    join(folder, "dist/server/cli.mjs"),
    "simulate",
    "--game",
    id,
    "--matches",
    `${SIMULATED}`,
  ];
  const began = performance.now();
  execFileSync(process.execPath, command);
  return (1000 * SIMULATED) / (performance.now() - began);
}

function spread(samples) {
  const [least, middle, most] = [Math.min(...samples), median(samples), Math.max(...samples)];
  return `${middle.toFixed(1)} (${least.toFixed(1)} to ${most.toFixed(1)})`;
}

console.log(hardware());
for (const id of GAME_IDS) console.log(`Rules' CPU an action, ${id}: ${spread(actionUs(id))} µs`);

const horde = await measureHorde({ quick });
const of = (key, unit = 1) => spread(horde.samples.map((sample) => sample[key] / unit));
console.log(`The Horde's turn, usual: ${of("usualUs", 1000)} ms
The Horde's turn, tenfold: ${of("tenfoldUs", 1000)} ms
hordeTenfold: ${of("ratio")}
Of ${horde.turns} Horde's turns in ${horde.matches} matches: mean ${horde.meanMs.toFixed(2)} ms, slowest ${horde.slowestMs.toFixed(2)} ms`);

for (const [name, worstCase] of Object.entries(WORST_CASES)) {
  const { actionMs, botMs, events } = measureWorstCase(worstCase);
  console.log(`Worst pack, ${name}: an action ${actionMs} ms and ${events} events, a bot ${botMs} ms`);
}

const program = await buildProgram();
try {
  for (const id of GAME_IDS) {
    const rate = simulatedPerSecond(program, id).toFixed(1);
    console.log(
      `Simulated matches a second, ${id}: ${rate} (${SIMULATED} on ${availableParallelism()} threads)`,
    );
  }
} finally {
  await program.remove();
}
