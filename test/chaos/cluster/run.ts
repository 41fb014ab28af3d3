import { sum } from "../../../shared/util/collections.ts";
import { tally } from "../tally.ts";
import { Cluster } from "./cluster.ts";
import { playThroughFaults } from "./play.ts";
import { findTwins } from "./twins.ts";

const LINES_OF_LOG = 15;

/** Runs a cluster through its faults, and prints the result. Resolves with whether it passed. */
export async function runCluster(program, options, interrupted) {
  const cluster = new Cluster(program);
  try {
    const { failure, twins, result } = await Promise.race([interrupted, measure(cluster, options)]);
    console.log(options.json ? JSON.stringify(result) : report(result));
    for (const { code, sign } of twins) console.error(`The match ${code} has a twin: ${sign}.`);
    if (failure)
      console.error(`The run was cut short. ${failure}\n${cluster.nodes.map(endOfLog).join("\n")}`);
    return !failure && result.lost + result.twice + result.twins === 0;
  } finally {
    await cluster.remove();
  }
}

async function measure(cluster, options) {
  const { nodes, seed } = options;
  await cluster.start(nodes);
  const { parties, tables, recoveries, failure } = await playThroughFaults(cluster, options);
  const twins = await findTwins(parties, cluster.location);
  const result = {
    nodes,
    seed,
    tables,
    matches: parties.filter(({ hasLeft }) => hasLeft).length,
    rated: parties.filter((party) => party.hasLeft && party.view.rated).length,
    resent: sum(parties.flatMap(({ visitors }) => visitors.map(({ resent }) => resent.size))),
    ...(await tally(parties, cluster.location)),
    twins: new Set(twins.map(({ code }) => code)).size,
    recoveries,
  };
  return { failure, twins, result };
}

function endOfLog({ id, printed }) {
  return `\nThe last lines from the node ${id}:\n${printed().trim().split("\n").slice(-LINES_OF_LOG).join("\n")}`;
}

function report(result) {
  const row = (name, ...cells) => name.padEnd(15) + cells.map((cell) => String(cell).padStart(15)).join("");
  const rows = Object.entries(result.recoveries).map(([name, { tables, queue }]) =>
    row(name, tables.length, ...spread(tables), ...spread(queue)),
  );
  return `Nodes:          ${result.nodes}
Seed:           ${result.seed}
Tables at once: ${result.tables}
Matches ended:  ${result.matches}, of which ${result.rated} rated
Sent again:     ${result.resent}
Acknowledged:   ${result.acknowledged}
Lost:           ${result.lost}
Applied twice:  ${result.twice}
Twin matches:   ${result.twins}

Seconds to recover
${row("Fault", "Times", "Tables, median", "Tables, worst", "Queue, median", "Queue, worst")}
${rows.join("\n")}`;
}

/** The median and the worst, in seconds. */
function spread(times) {
  if (times.length === 0) return ["-", "-"];
  const sorted = times.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  return [median, sorted.at(-1)].map((time) => (time / 1000).toFixed(1));
}
