// Loaded into the server ahead of the program, to set its clock and to tell what it uses.
import { createServer } from "node:http";
import { constants, PerformanceObserver } from "node:perf_hooks";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { isMainThread } from "node:worker_threads";

const { PROBE_PORT, PROBE_AHEAD_MS } = process.env;

if (PROBE_AHEAD_MS) {
  const [now, ahead] = [Date.now, Number(PROBE_AHEAD_MS)];
  Date.now = () => now() + ahead;
}

if (isMainThread) {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  let majorCollections = 0;
  new PerformanceObserver((list) => {
    for (const { detail } of list.getEntries())
      if (detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR) majorCollections++;
  }).observe({ type: "gc" });
  createServer((request, response) => {
    const { user, system } = process.cpuUsage();
    const usage = {
      cpuMs: (user + system) / 1000,
      rssMb: process.memoryUsage.rss() / 1e6,
      peakRssMb: (process.resourceUsage().maxRSS * 1024) / 1e6,
      majorCollections,
    };
    if (request.url === "/collect") {
      collect();
      usage.heapMb = process.memoryUsage().heapUsed / 1e6;
    }
    response.setHeader("Connection", "close").end(JSON.stringify(usage));
  })
    .listen(Number(PROBE_PORT), "127.0.0.1")
    .unref();
}
