import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { madeOnce, runFolder } from "./run-folder.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

async function bundle(outDir) {
  const { build } = await import("vite");
  await build({ configFile: join(ROOT, "vite.server.config.ts"), logLevel: "error", build: { outDir } });
}

/**
 * The real `holdout` command, as `npm run build` bundles it. `client` is the folder of a built
 * client. Its store is in a temporary folder unless `env` names another. `remove()` ends and deletes it all.
 */
export async function buildProgram({ client } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "holdout-program-"));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  mkdirSync(join(folder, "dist"));
  if (client) symlinkSync(client, join(folder, "dist/client"), "junction");
  const server = join(folder, "dist/server");
  if (runFolder()) cpSync(await madeOnce("server", bundle), server, { recursive: true });
  else await bundle(server);
  return new Program(folder);
}

class Program {
  #running = new Set();
  #isRemoved = false;

  constructor(folder) {
    this.folder = folder;
  }

  /** Resolves once the server listens. To start it again where it was, pass its `port` as `PORT`. */
  async serve(env) {
    const child = this.#spawn(["serve"], env);
    const closed = once(child, "close");
    let printed = "";
    const port = await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (chunk) => {
          printed += chunk;
          const address = /Local: +http:\/\/localhost:(\d+)\n/.exec(printed);
          if (address) resolve(Number(address[1]));
        });
      }
      closed.then(() => reject(new Error(`The server did not start:\n${printed}`)), reject);
    });
    return {
      port,
      origin: `http://127.0.0.1:${port}`,
      printed: () => printed,
      /** Resolves with the exit status and signal, once the process is gone. */
      kill(signal = "SIGKILL") {
        child.kill(signal);
        return closed;
      },
    };
  }

  /** Runs a command to its end, with `input` as its standard input. */
  async run(words, env, input) {
    const child = this.#spawn(words, env);
    child.stdin.end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, stdout, stderr };
  }

  async remove() {
    this.#isRemoved = true;
    await Promise.all([...this.#running].map((child) => child.kill("SIGKILL") && once(child, "close")));
    rmSync(this.folder, { recursive: true, force: true });
  }

  #spawn(words, env) {
    if (this.#isRemoved) throw new Error("The program has been removed");
    const child = spawn(process.execPath, [join(this.folder, "dist/server/cli.mjs"), ...words], {
      cwd: this.folder,
      env: {
        ...process.env,
        PORT: "0",
        // A store that the shell names is somebody's own.
        HOLDOUT_DATA: join(this.folder, "data"),
        DATABASE_URL: "",
        REDIS_URL: "",
        HOLDOUT_LIMIT_SCALE: "1000",
        HOLDOUT_PUSH_HOSTS: "push.invalid",
        INIT_CWD: this.folder,
        NODE_COMPILE_CACHE: join(runFolder() ?? this.folder, "compiled"),
        ...env,
      },
    });
    this.#running.add(child);
    child.once("exit", () => this.#running.delete(child));
    return child;
  }
}
