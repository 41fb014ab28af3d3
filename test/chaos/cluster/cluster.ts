import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { times } from "../../../shared/util/collections.ts";
import { startPostgres } from "../../support/postgres.ts";
import { PROGRAMS } from "../../support/programs.ts";
import { startProxy } from "../../support/proxy.ts";
import { startRedis } from "../../support/redis.ts";
import { startTcpProxy } from "../../support/tcp-proxy.ts";
import { post, retry } from "./http.ts";

const NEEDS = { redis: "Redis (redis-server)", postgres: "PostgreSQL (pg_ctl)", nginx: "nginx" };
const POLL_MS = 50;

/** Redis, PostgreSQL, nodes and the proxy, all on loopback. */
export class Cluster {
  nodes = [];
  #links = [];
  #program;
  #starting = Promise.resolve();
  #isRemoved = false;

  constructor(program) {
    const missing = Object.keys(NEEDS).filter((name) => !PROGRAMS[name].found);
    if (missing.length > 0) {
      throw new Error(
        `--cluster needs these installed, on PATH: ${missing.map((name) => NEEDS[name]).join(", ")}.`,
      );
    }
    this.#program = program;
  }

  get origin() {
    return this.proxy.origin;
  }

  get location() {
    return { url: this.postgres.url };
  }

  async start(size) {
    // Players fetch the page before each join, but nothing here runs it.
    const client = join(this.#program.folder, "dist/client");
    mkdirSync(client);
    writeFileSync(join(client, "index.html"), "<!doctype html><title>Holdout</title>");

    await this.launch(async () => {
      this.redis = await startRedis(PROGRAMS.redis.found);
      this.postgres = await startPostgres(PROGRAMS.postgres.found);
    });
    this.nodes = await Promise.all(times(size, async () => this.#serve(0, await this.#openLinks())));
    await this.launch(async () => {
      const ports = this.nodes.map(({ port }) => port);
      this.proxy = await startProxy(PROGRAMS.nginx.found, ports);
    });
  }

  /** Starts a service in such a way that `remove` cannot miss it. */
  launch(start) {
    if (this.#isRemoved) throw new Error("The cluster has been removed");
    this.#starting = start();
    return this.#starting;
  }

  async replace(node) {
    this.nodes[this.nodes.indexOf(node)] = await this.#serve(node.port, node.links);
  }

  async ready() {
    await Promise.all(this.nodes.map(untilReady));
  }

  /** Removing the program ends the nodes. */
  async remove() {
    this.#isRemoved = true;
    await this.#starting.catch(() => {});
    await Promise.all([this.proxy, this.redis, this.postgres].map(async (each) => each?.remove()));
    await Promise.all(this.#links.map((link) => link.close()));
  }

  /** One node's own TCP proxies to Redis and PostgreSQL, which a fault can cut. */
  async #openLinks() {
    const [redis, postgres] = await Promise.all(
      [this.redis, this.postgres].map(({ url }) => startTcpProxy(url)),
    );
    this.#links.push(redis, postgres);
    return { redis, postgres };
  }

  async #serve(port, links) {
    const node = await this.#program.serve({
      PORT: String(port),
      DATABASE_URL: links.postgres.url,
      REDIS_URL: links.redis.url,
      HOLDOUT_TRUST_PROXY: "loopback",
      HOLDOUT_NODE_ADDRESS: "",
      HOLDOUT_METRICS: "",
    });
    await untilReady(node);
    return Object.assign(node, { links, id: await idOf(node) });
  }
}

async function untilReady({ origin, printed }) {
  const gone = () => Promise.reject(new Error(`A node has stopped by itself:\n${printed()}`));
  while (!(await fetch(`${origin}/readyz`).catch(gone)).ok) await delay(POLL_MS);
}

/** A room opens on the node that is asked first, and a reservation names its room's node. */
async function idOf({ origin }) {
  const { token } = await retry(() => post(origin, "/players", { body: { name: "Probe" } }));
  const { code } = await retry(() => post(origin, "/tables", { token, body: { game: "horror" } }));
  return (await retry(() => post(origin, `/tables/${code}/join`, { token }))).processId;
}
