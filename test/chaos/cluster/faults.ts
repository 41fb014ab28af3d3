import { setTimeout as delay } from "node:timers/promises";
import { LEASE_MS } from "../../../server/cluster/membership.ts";
import { minBy } from "../../../shared/util/collections.ts";

const OUTAGE_MS = 1_000;
const POLL_MS = 100;

const partiesOn = (node, load) => load.inPlay.filter((party) => party.node === node.id);
const busiest = (nodes, load) => minBy(nodes, (node) => -partiesOn(node, load).length);

/** Drops all traffic between one node and a service, until play has gone on without that node. */
const split =
  (service) =>
  async ({ cluster, load, recovery }) => {
    const node = busiest(cluster.nodes, load);
    const since = performance.now();
    node.links[service].cut();
    // A room plays on for a while without Redis, so only play after the node has given up its rooms counts.
    await untilUnready(node);
    while (partiesOn(node, load).length > 0) await delay(POLL_MS);
    await recovery(since);
    node.links[service].heal();
  };

async function untilUnready({ origin }) {
  while ((await fetch(`${origin}/readyz`)).ok) await delay(POLL_MS);
}

/**
 * Each injects a fault and then repairs it. `recovery(since)` resolves once play has gone on, and notes how long
 * that took from `since`, which is now unless it is given.
 */
export const FAULTS = {
  /** It is replaced only afterwards, so the others must take its tables. */
  async kill({ cluster, load, recovery }) {
    const node = busiest(cluster.nodes, load);
    const since = performance.now();
    await node.kill();
    await recovery(since);
    await cluster.replace(node);
  },

  /**
   * A spectator has each of its rooms opened on another node, where nobody plays. So when it wakes, the intents
   * in its sockets are for the very versions that are in the store, and only the revision check can stop them.
   */
  async freeze({ cluster, load, recovery }) {
    const node = busiest(cluster.nodes, load);
    const parties = partiesOn(node, load);
    node.kill("SIGSTOP");
    const recovered = recovery();
    recovered.catch(() => {});
    await delay(LEASE_MS);
    const { origin } = cluster.nodes.find((other) => other !== node);
    const spectators = parties.map((party) => party.newPage(origin, {}));
    await Promise.all(spectators.map((page) => page.until(() => true)));
    node.kill("SIGCONT");
    await recovered;
    for (const page of spectators) page.leave();
  },

  /** It wakes only once its players have given up on it and played on. */
  async hang({ cluster, load, recovery }) {
    const node = busiest(cluster.nodes, load);
    node.kill("SIGSTOP");
    await recovery();
    node.kill("SIGCONT");
  },

  async redis({ cluster, recovery }) {
    await cluster.redis.stop();
    await delay(OUTAGE_MS);
    await cluster.launch(cluster.redis.start);
    await recovery();
  },

  async postgres({ cluster, recovery }) {
    await cluster.launch(() => cluster.postgres.crashFor(OUTAGE_MS));
    await recovery();
  },

  "redis-split": split("redis"),

  "postgres-split": split("postgres"),

  /** As after a failover: the open connections go silent for good, and new ones work. */
  async "postgres-silent"({ cluster, recovery }) {
    for (const { links } of cluster.nodes) links.postgres.silence();
    await recovery();
  },

  async upgrade({ cluster, load, recovery }) {
    const old = new Set(cluster.nodes);
    while (old.size > 0) {
      const node = busiest([...old], load);
      old.delete(node);
      const since = performance.now();
      const [status, signal] = await node.kill("SIGTERM");
      if (status !== 0) throw new Error(`On SIGTERM, a node ended with ${status ?? signal}.`);
      await Promise.all([recovery(since), cluster.replace(node)]);
    }
  },
};
