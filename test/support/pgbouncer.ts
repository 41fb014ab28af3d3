import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "./ports.ts";

/** PgBouncer on loopback, in front of the PostgreSQL server at `url`. `mode` is `session` or `transaction`. */
export async function startPgBouncer(program, url, mode) {
  const folder = mkdtempSync(join(tmpdir(), "holdout-pgbouncer-"));
  chmodSync(folder, 0o755);
  const port = await freePort();
  const { hostname, port: target, username } = new URL(url);
  const settings = join(folder, "pgbouncer.ini");
  writeFileSync(
    settings,
    `[databases]
* = host=${hostname} port=${target} user=${username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
; Each transaction gets another connection, so nothing can rely on a session by luck.
server_round_robin = 1
`,
  );
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ["--user", "nobody"] : [];
  const child = spawn(program, [...user, settings], { stdio: ["ignore", "ignore", "pipe"] });
  const closed = once(child, "close");
  let printed = "";
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => {
      printed += chunk;
      if (printed.includes("process up")) resolve();
    });
    closed.then(() => reject(new Error(`PgBouncer did not start:\n${printed}`)), reject);
  });
  return {
    url: Object.assign(new URL(url), { port }).href,
    async remove() {
      child.kill("SIGKILL");
      await closed;
      rmSync(folder, { recursive: true });
    },
  };
}
