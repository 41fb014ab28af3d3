/** Stands in for a `Supervisor` where nobody kills the server. */
export const unsupervised = (server) => ({ withServer: (work) => work(server) });

/** Runs one server process, and starts another after each kill. */
export class Supervisor {
  kills = 0;
  #program;
  #env;
  #server;

  constructor(program, env) {
    this.#program = program;
    this.#env = env;
    this.#server = this.#start();
  }

  /** The server that is running, or the one that is starting. */
  get server() {
    return this.#server;
  }

  async restart() {
    const server = await this.#server;
    server.isKilled = true;
    this.#server = server.kill().then(([status, signal]) => {
      server.end();
      if (signal !== "SIGKILL") throw new Error(`The server had exited with ${status}:\n${server.printed()}`);
      this.kills++;
      return this.#start();
    });
    await this.#server;
  }

  /** Runs `work`, and retries it on the next server if this one is killed. Any other failure is thrown. */
  async withServer(work) {
    for (;;) {
      const server = await this.#server;
      try {
        return await Promise.race([work(server), server.ended]);
      } catch (error) {
        if (!server.isKilled) throw new Error(`${error.message}\n${server.printed()}`, { cause: error });
      }
    }
  }

  async #start() {
    const server = await this.#program.serve(this.#env);
    server.ended = new Promise((_, reject) => {
      server.end = () => reject(new Error("The server was killed"));
    });
    server.ended.catch(() => {});
    return server;
  }
}
