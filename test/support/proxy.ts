import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { readText } from "./platform.ts";
import { freePort } from "./ports.ts";

const DEPLOY = fileURLToPath(new URL("../../deploy", import.meta.url));
const deployed = (name) => readText(join(DEPLOY, name));

/** The first node's lines in compose's list, once for each port. */
function nodesAt(ports) {
  const lines = deployed("nodes.conf").match(/^server node-a:.*\n/gm);
  return lines.flatMap((line) => ports.map((port) => line.replace(/node-a:\d+/, `127.0.0.1:${port}`)));
}

function readEntry(line) {
  const { status, nodes, ...entry } = JSON.parse(line);
  const tried = [...nodes.matchAll(/:(\d+)/g)].map(([, port]) => Number(port));
  return { ...entry, status: Number(status), tried, node: tried.at(-1) };
}

/**
 * nginx on loopback, running the file that compose mounts, in front of the nodes on `nodePorts`. With
 * `certificates`, a folder that holds fullchain.pem and privkey.pem, it speaks HTTPS.
 */
export async function startProxy(nginx, nodePorts, { certificates } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "holdout-proxy-"));
  const at = (name) => join(folder, name);
  // Started by root, its workers run as nobody.
  chmodSync(folder, 0o755);
  const port = await freePort();
  const listen = deployed(certificates ? "listen-https.conf" : "listen.conf");
  symlinkSync(join(DEPLOY, "nginx.conf"), at("nginx.conf"));
  writeFileSync(at("listen.conf"), listen.replace("listen 8080", `listen 127.0.0.1:${port}`));
  writeFileSync(at("nodes.conf"), nodesAt(nodePorts).join(""));
  if (certificates) symlinkSync(certificates, at("certificates"));

  // Files, as nginx cannot open /dev/stdout when that is one of Node's pipes.
  const logs = ["access.log", "error.log"].map((name) => openSync(at(name), "a"));
  const child = spawn(nginx, ["-p", folder, "-e", "stderr", "-c", at("nginx.conf")], {
    stdio: ["ignore", ...logs],
  });
  for (const log of logs) closeSync(log);
  const closed = once(child, "close");
  const stop = () => child.kill();
  process.once("exit", stop);
  const read = (name) => readFileSync(at(name), "utf8");

  // It writes this file once it listens.
  while (!existsSync(at("nginx.pid"))) {
    if (child.exitCode !== null) throw new Error(`nginx did not start:\n${read("error.log")}`);
    await setTimeout(10);
  }
  return {
    port,
    origin: `${certificates ? "https" : "http"}://127.0.0.1:${port}`,
    /**
     * `{ method, path, status, tried, node }` for each request that has ended, so a socket (status 101) is
     * there once it has closed. `tried` lists the ports of nodes, and `node` is the last of them.
     */
    accessLog: () => read("access.log").split("\n").slice(0, -1).map(readEntry),
    printed: () => read("access.log") + read("error.log"),
    /** Changes the list of nodes, as `nginx -s reload` does. Open sockets stay where they are. */
    async reload(ports) {
      // The old workers close their idle connections as they stop taking requests.
      const idle = connect(port, "127.0.0.1");
      idle.write("GET /healthz HTTP/1.1\r\nHost: proxy\r\n\r\n");
      await once(idle, "data");
      writeFileSync(at("nodes.conf"), nodesAt(ports).join(""));
      child.kill("SIGHUP");
      await once(idle.resume(), "close");
    },
    async remove() {
      process.off("exit", stop);
      stop();
      await closed;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
