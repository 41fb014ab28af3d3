import { setTimeout as delay } from "node:timers/promises";
import { FAULTS } from "./faults.ts";
import { Load } from "./load.ts";
import { recordOwners, unrated } from "./twins.ts";

/** A limit for a cluster that never recovers, not a target. */
const STUCK_MS = 120_000;
const MAX_GAP_MS = 1_000;
const POLL_MS = 100;

/**
 * Plays matches through rounds of faults, and then to their ends. Gives the parties, the milliseconds that each
 * recovery took by kind of fault, and the `failure` that cut the run short, if one did.
 */
export async function playThroughFaults(cluster, { faults, rounds, seed }) {
  await recordOwners(cluster.location);
  const load = new Load(cluster.origin, seed);
  const recoveries = Object.fromEntries(faults.map((name) => [name, { tables: [], queue: [] }]));

  async function step(what, work) {
    const stuck = delay(STUCK_MS, undefined, { ref: false }).then(() => {
      throw new Error(`It was not over after ${STUCK_MS / 1000} s.`);
    });
    await Promise.race([work, load.failed, stuck]).catch((error) => {
      throw new Error(`${what}: ${error.message}\n${load.describe()}`);
    });
  }

  async function injectFault(name) {
    const { tables, queue } = recoveries[name];
    const recovery = (since = performance.now()) => {
      const note = (times) => () => times.push(Math.round(performance.now() - since));
      return Promise.all([load.everyLanePlays().then(note(tables)), load.queuePairs().then(note(queue))]);
    };
    await delay(Math.random() * MAX_GAP_MS);
    await FAULTS[name]({ cluster, load, recovery });
    await cluster.ready();
    await load.everyLanePlays();
  }

  async function allRated() {
    while ((await unrated(cluster.location)).length > 0) await delay(POLL_MS);
  }

  const run = { parties: load.parties, tables: load.size, recoveries };
  try {
    await step("Before any fault", load.everyLanePlays());
    for (let round = 1; round <= rounds; round++) {
      for (const name of faults) await step(`Round ${round}, ${name}`, injectFault(name));
    }
    await step("Playing the matches out", load.end());
    await step("Waiting for the ratings", allRated());
    return run;
  } catch (error) {
    // An action acknowledged after the store has been read would count as lost.
    load.halt();
    return { ...run, failure: error.message };
  }
}
