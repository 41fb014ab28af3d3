import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { freePort } from "./ports.ts";

/** A Redis server of the tests' own, on loopback. It saves nothing, so it starts again empty. */
export async function startRedis(program) {
  const port = await freePort();
  let child: ReturnType<typeof spawn> | undefined;

  function start() {
    child = spawn(program, ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", tmpdir()]);
    let printed = "";
    return new Promise((resolve, reject) => {
      child.once("close", () => reject(new Error(`Redis did not start:\n${printed}`)));
      child.stdout.on("data", (chunk) => {
        printed += chunk;
        if (printed.includes("Ready to accept connections")) resolve();
      });
    });
  }

  async function stop() {
    if (child.kill("SIGKILL")) await once(child, "close");
  }

  await start();
  const freeze = () => child.kill("SIGSTOP");
  return { url: `redis://127.0.0.1:${port}`, start, stop, freeze, remove: stop };
}
