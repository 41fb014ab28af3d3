/** A host for a server that nobody kills. */
export const steadyHost = (server) => ({ persist: (work) => work(server) });

/** Keeps one server going through any number of kills. */
export class Host {
  kills = 0;
  #program;
  #env;
  #life;

  constructor(program, env) {
    this.#program = program;
    this.#env = env;
    this.#life = this.#start();
  }

  /** The server that is running, or the one that is starting. */
  get life() {
    return this.#life;
  }

  async restart() {
    const life = await this.#life;
    life.isKilled = true;
    this.#life = life.kill().then(([status, signal]) => {
      life.end();
      if (signal !== "SIGKILL") throw new Error(`The server had exited with ${status}:\n${life.printed()}`);
      this.kills++;
      return this.#start();
    });
    await this.#life;
  }

  /** Does `work` again under each new server, until it gets through. Only a kill excuses a failure. */
  async persist(work) {
    for (;;) {
      const life = await this.#life;
      try {
        return await Promise.race([work(life), life.ended]);
      } catch (error) {
        if (!life.isKilled) throw new Error(`${error.message}\n${life.printed()}`, { cause: error });
      }
    }
  }

  async #start() {
    const life = await this.#program.serve(this.#env);
    life.ended = new Promise((_, reject) => {
      life.end = () => reject(new Error("The server was killed"));
    });
    life.ended.catch(() => {});
    return life;
  }
}
