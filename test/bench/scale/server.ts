import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "../../support/ports.ts";
import { HoldoutClients } from "../load/holdout.ts";

const PROBE = new URL("probe.mjs", import.meta.url);

// A busy server may close an idle connection just as it is used again. A browser then asks once more.
const fetchOnce = fetch;
globalThis.fetch = (...request) =>
  fetchOnce(...request).catch((error) =>
    ["UND_ERR_SOCKET", "ECONNRESET"].includes(error.cause?.code)
      ? fetchOnce(...request)
      : Promise.reject(error),
  );

/** It goes when the program is removed. */
export const newFolder = (program) => mkdtempSync(join(program.folder, "data-"));

/** Gives `task` a server in a process of its own, whose clock starts at `time` if there is one. */
export async function withServer(program, { folder = newFolder(program), time, env }, task) {
  const probePort = await freePort();
  const aheadMs = time === undefined ? 0 : time - Date.now();
  const began = performance.now();
  const server = await program.serve({
    HOLDOUT_DATA: folder,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --import ${PROBE}`,
    PROBE_PORT: String(probePort),
    PROBE_AHEAD_MS: aheadMs ? String(aheadMs) : "",
    ...env,
  });
  const startMs = performance.now() - began;
  const ask = async (path) => (await fetch(`http://127.0.0.1:${probePort}${path}`)).json();
  const clients = new HoldoutClients({ origin: server.origin, folder });
  try {
    const result = await task({
      origin: server.origin,
      clients,
      startMs,
      now: () => Date.now() + aheadMs,
      usage: () => ask("/"),
      /** Also gives the heap, after a full collection. That stalls the server, so it is for between timings. */
      memory: () => ask("/collect"),
    });
    const fault = /^.*"level":"(error|fatal)".*$/m.exec(server.printed());
    if (fault) throw new Error(`The server logged a fault: ${fault[0]}`);
    return result;
  } finally {
    clients.close();
    await server.kill();
  }
}
