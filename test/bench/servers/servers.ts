import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { FloorClients } from "../load/floor.ts";
import { HoldoutClients } from "../load/holdout.ts";
import { PeerClients } from "../load/peer.ts";
import { installPeer } from "../peer/install.ts";
import { FASTEST } from "../peer/settings.ts";
import { CACHE } from "../recordings.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Bundled as Holdout is, so that the rules are the same code and no loader stands in the way. */
async function bundle(program, source) {
  const outDir = join(program.folder, "dist/rival");
  const configFile = here("../../../vite.server.config.ts");
  await build({ configFile, logLevel: "error", build: { ssr: here(source), outDir } });
  return join(outDir, `${basename(source, ".ts")}.mjs`);
}

const SERVERS = {
  holdout: async (program) => ({
    command: [join(program.folder, "dist/server/cli.mjs"), "serve"],
    // All the load comes from one address, and much faster than a person plays.
    env: { HOLDOUT_LIMIT_SCALE: "1000", HOLDOUT_PUSH_HOSTS: "push.invalid", PORT: "0" },
    Clients: HoldoutClients,
  }),
  peer: async (program, settings = FASTEST) => ({
    command: [await bundle(program, "../peer/server.ts")],
    env: {
      PEER_MANIFEST: installPeer(),
      PEER_SETTINGS: JSON.stringify(settings),
      NODE_ENV: settings.production ? "production" : "development",
    },
    Clients: PeerClients,
  }),
  peerDeltas: (program) => SERVERS.peer(program, { ...FASTEST, deltaState: true }),
  floor: async (program) => ({ command: [await bundle(program, "floor.ts")], Clients: FloorClients }),
};

export const SERVER_NAMES = Object.keys(SERVERS);

/**
 * Runs `use` on a fresh server in a process of its own, and ends it. `use` gets its `clients`, and `ask`,
 * which puts a question to `probe.mjs`.
 */
export async function withServer(program, name, use, settings) {
  const { command, env, Clients } = await SERVERS[name](program, settings);
  // Not the system's temporary folder, which may be in memory, where a durable write is free.
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, "store-"));
  const child = fork(command[0], command.slice(1), {
    execArgv: ["--import", new URL("probe.mjs", import.meta.url).href],
    env: { NODE_ENV: "production", HOLDOUT_DATA: folder, ...env },
    silent: true,
  });
  const closed = once(child, "close");
  let printed = "";
  const listening = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        printed += chunk;
        const port = /Local: +http:\/\/localhost:(\d+)\n/.exec(printed)?.[1];
        if (port) resolve(`http://127.0.0.1:${port}`);
      });
    }
  });
  async function ask(question) {
    child.send(question);
    return (await once(child, "message"))[0];
  }

  let clients: { close(): void } | undefined;
  try {
    const used = listening.then((origin) => {
      clients = new Clients({ origin, folder });
      return use({ clients, ask });
    });
    return await Promise.race([used, closed.then(() => Promise.reject(new Error("It stopped")))]);
  } catch (cause) {
    throw new Error(`The run on ${name} failed. The server printed:\n${printed}`, { cause });
  } finally {
    child.kill("SIGKILL");
    await closed;
    clients?.close();
    rmSync(folder, { recursive: true });
  }
}
