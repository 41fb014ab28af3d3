import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker } from "@colyseus/core";
import express from "express";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { sum } from "../../shared/util/collections.ts";
import { storedBytes } from "../features/packs/store.ts";
import { readiness } from "../http/health.ts";
import { listen } from "../http/server.ts";
import { type Match, statusOf } from "../match/model/match.ts";
import type { ListenAddress } from "../platform/config.ts";
import { linesLogged, log } from "../platform/log.ts";
import type { Feature, Services } from "../services.ts";

/** Metrics that are computed at each scrape. */
function measureState(services: Services, registers: Registry[]): void {
  const check = readiness(services);
  function gauge(name: string, help: string, read: () => number): void {
    const metric: Gauge = new Gauge({ name, help, registers, collect: () => metric.set(read()) });
  }
  gauge("holdout_rooms", "Rooms open on this process.", () => matchMaker.stats.local.roomCount);
  gauge("holdout_sockets", "Connections to this process's rooms.", () => matchMaker.stats.local.ccu);
  new Gauge({
    name: "holdout_ready",
    help: "1 for each check of /readyz that passes, and 0 for each that fails.",
    labelNames: ["check"],
    registers,
    async collect() {
      for (const [name, passes] of Object.entries(await check())) this.set({ check: name }, Number(passes));
    },
  });
  new Gauge({
    name: "holdout_pack_bytes",
    help: "The size of the players' packs in the store.",
    registers,
    async collect() {
      // While the store is down, the last value stands: holdout_ready reports the outage.
      if (services.store.health.isUsable)
        await storedBytes(services.store.db).then(
          (bytes) => this.set(bytes),
          () => {},
        );
    },
  });
  new Counter({
    name: "holdout_log_lines_total",
    help: "Lines logged. Each fault of the server's own is one at the level error.",
    labelNames: ["level"],
    registers,
    collect() {
      this.reset();
      for (const [level, lines] of Object.entries(linesLogged)) this.inc({ level }, lines);
    },
  });
}

function timeoutsIn({ seats }: Match): number {
  return sum(seats.map(({ timeouts }) => timeouts));
}

function countPlay({ games, matches }: Services, registers: Registry[]): void {
  function byGame(name: string, help: string) {
    const counter = new Counter({ name, help, labelNames: ["game"], registers });
    for (const { id } of games) counter.inc({ game: id }, 0);
    return counter;
  }
  const actions = byGame("holdout_actions_total", "Actions stored.");
  const timeouts = byGame("holdout_timeouts_total", "Turns that ran out of time.");
  const started = byGame("holdout_matches_started_total", "Matches started.");
  const finished = byGame("holdout_matches_finished_total", "Matches that came to an end.");

  matches.on("change", ({ match, action }, before) => {
    if (!action) return;
    const labels = { game: match.game.id };
    actions.inc(labels);
    // It may take several actions to end one turn.
    if (action.kind === "timeout" && timeoutsIn(match) > timeoutsIn(before)) timeouts.inc(labels);
    if (!before.table) started.inc(labels);
    if (statusOf(match) === "over") finished.inc(labels);
  });
}

/** On a listener of their own, so that no proxy in front of the players' port can expose them. */
export async function startMetrics(services: Services, { host, port }: ListenAddress): Promise<Feature> {
  const register = new Registry();
  const http = createServer(
    express()
      .disable("x-powered-by")
      .get("/metrics", async (_, response) => {
        response.setHeader("Content-Type", register.contentType).end(await register.metrics());
      }),
  );
  await listen(http, { port, host }, { port: "HOLDOUT_METRICS", host: "HOLDOUT_METRICS" });

  collectDefaultMetrics({ register });
  measureState(services, [register]);
  countPlay(services, [register]);
  log.info({ host, port: (http.address() as AddressInfo).port }, "Serving metrics");

  return {
    async stop() {
      const closed = once(http.close(), "close");
      http.closeAllConnections();
      await closed;
    },
  };
}
