import { randomUUID } from "node:crypto";
import { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import { type Dialect, PostgresAdapter, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { log } from "../platform/log.ts";
import { StoreError } from "../platform/store-error.ts";
import { SECOND_MS } from "../platform/time/spans.ts";

/** For a connection or a statement. Two in a row still end before a client gives up on its request. */
const TIMEOUT_MS = 3 * SECOND_MS;

/**
 * A node that freezes in mid-write must not keep its locks from the one that takes over. The limit is set in
 * each transaction, because PgBouncer refuses it as a startup parameter.
 */
const BEGIN = "begin; set local idle_in_transaction_session_timeout = '5s'";

/** The SQLSTATEs for connections, resources, shutdowns, disk errors, read-only stores and idle transactions. */
const OUTAGE_CODES = /^((08|53|57|58)...|25006|25P03)$/;

export interface ConnectOptions {
  /** PostgreSQL only. Lets a statement run for as long as PostgreSQL is working on it, which no player could wait for. */
  readonly allowsLongQueries: boolean;
  readonly onOutage?: (error: StoreError) => void;
}

function settingsIn(url: string): URLSearchParams {
  return new URLSearchParams(url.split("?")[1]);
}

/** pg checks the certificate in every mode, unless it is asked to read `sslmode` as psql does. */
function withLibpqSslModes(url: string): string {
  const settings = settingsIn(url);
  const mode = settings.get("sslmode");
  // With no authority named, pg's own reading of `verify-ca` is the only one that works.
  const differs =
    mode === "prefer" || mode === "require" || (mode === "verify-ca" && settings.has("sslrootcert"));
  return differs && !settings.has("uselibpqcompat") ? `${url}&uselibpqcompat=true` : url;
}

/** Whoever knows pg's reading of `sslmode` would otherwise believe that the certificate is checked. */
export function warnIfUnverified(url: string): void {
  const mode = settingsIn(url).get("sslmode");
  if (mode === "prefer" || mode === "require") {
    log.warn(
      `With sslmode=${mode}, PostgreSQL's identity is not verified. Use sslmode=verify-full to verify it`,
    );
  }
}

/** Supplies its own socket through pg's `stream` option, as `end()` would wait on a silent server. */
class Connection extends pg.Client {
  readonly socket: Socket;
  /** A comment that starts each of its statements. Unlike a process id, it passes through PgBouncer. */
  readonly tag = `/* holdout ${randomUUID()} */`;
  /** Why it was lost, if it has been. */
  loss: unknown;

  constructor(config?: pg.ClientConfig) {
    const socket = new Socket();
    super({ ...config, stream: () => socket });
    this.socket = socket;
    this.on("error", (error) => {
      this.loss ??= error;
    });
  }
}

type Pooled = Connection & pg.PoolClient;

/** A pool that times out silent connections, and turns every failure into a `StoreError`. */
class WatchedPool {
  readonly #config: pg.ClientConfig;
  readonly #options: ConnectOptions;
  readonly #pool: pg.Pool;
  readonly #idle = new Set<Connection>();

  constructor(url: string, options: ConnectOptions) {
    const types = new pg.TypeOverrides();
    // Times and counts are bigints, which would arrive as strings.
    types.setTypeParser(pg.types.builtins.INT8, Number);
    this.#config = { connectionString: withLibpqSslModes(url), types, connectionTimeoutMillis: TIMEOUT_MS };
    this.#options = options;
    this.#pool = new pg.Pool({ ...this.#config, Client: Connection })
      // The pool drops an idle connection that fails, and nothing was waiting on it.
      .on("error", () => {})
      .on("acquire", (client) => this.#idle.delete(client as Pooled))
      .on("release", (_, client) => this.#idle.add(client as Pooled))
      .on("remove", (client) => this.#idle.delete(client as Pooled));
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = (await this.#pool
      .connect()
      .catch((error) => Promise.reject(this.#outage("disconnected", error)))) as Pooled;
    let inTransaction = false;
    const query = async (text: string, values: unknown[]) => {
      inTransaction ||= text === "begin";
      const commits = text === "commit" || (!inTransaction && /^(insert|update|delete)/.test(text));
      if (text === "commit" || text === "rollback") inTransaction = false;
      // Losing the connection has rolled it back, and the failure that matters has been thrown.
      if (text === "rollback" && client.loss) return { command: "ROLLBACK" };
      return this.#query(client, text === "begin" ? BEGIN : text, values, commits);
    };
    // The cast leaves out cursors, which nothing uses.
    return { query, release: client.release } as PostgresPoolClient;
  }

  async end(): Promise<void> {
    await this.#pool.end();
    // Each has sent its Terminate message. A silent server would never close them, and the process could not exit.
    for (const { socket } of this.#idle) socket.destroy();
  }

  async #query(client: Connection, text: string, values: unknown[], commits: boolean) {
    const stopWatching = this.#watch(client);
    try {
      const result = await client.query(`${client.tag} ${text}`, values);
      // Several statements give a result each.
      return [result].flat().at(-1);
    } catch (error) {
      const sqlState = (error instanceof pg.DatabaseError && error.code) || "";
      if (!client.loss) {
        if (!OUTAGE_CODES.test(sqlState)) throw new StoreError("query", error);
        // A connection to a standby, or one opened while the database was read-only, would stay useless.
        this.#discard(client, error as Error);
      }
      // A store that is full or read-only has answered, and so has not committed.
      const isRefused = /^(25|53)/.test(sqlState);
      throw this.#outage(commits && !isRefused ? "in-doubt" : "disconnected", client.loss);
    } finally {
      stopWatching();
    }
  }

  /** Discards the connection if its statement goes unanswered. Returns a function that stops watching. */
  #watch(client: Connection): () => void {
    let isAnswered = false;
    let hadStopped = false;
    const timer = setTimeout(async () => {
      // If it is this process that stalled, the answer is waiting to be read.
      await setImmediate();
      if (!isAnswered && this.#options.allowsLongQueries) {
        // It takes two checks, as a statement may have just ended with its answer still on the way.
        const hasStopped = !(await this.#isRunning(client));
        const isSilent = hasStopped && hadStopped;
        hadStopped = hasStopped;
        if (!isSilent) return isAnswered || timer.refresh();
      }
      if (!isAnswered) this.#discard(client, new Error("PostgreSQL did not answer in time"));
    }, TIMEOUT_MS);
    return () => {
      isAnswered = true;
      clearTimeout(timer);
    };
  }

  async #isRunning(client: Connection): Promise<boolean> {
    try {
      const { rowCount } = await this.#queryOutsidePool(
        `select from pg_stat_activity where usename = current_user and (state = 'disabled'
           or starts_with(query, $1) and state = 'active' and wait_event_type is distinct from 'Client')`,
        [client.tag],
      );
      return rowCount !== 0;
    } catch (error) {
      // A server that refuses one more connection is alive.
      return error instanceof pg.DatabaseError && error.code === "53300";
    }
  }

  /** Also closes the idle connections: they have probably failed too, and each would cost a timeout to find out. */
  #discard(failed: Connection, reason: Error): void {
    const clients = [failed, ...this.#idle];
    failed.loss = reason;
    for (const { socket } of clients) socket.destroy(reason);
    // PostgreSQL may not see the close, and would keep their locks or run their statements later.
    const tags = clients.map(({ tag }) => tag);
    this.#terminate(tags, { sparesIdle: true });
    // Idle ones only take up room. They go later, as PgBouncer may be handing them to the retries right now.
    setTimeout(() => this.#terminate(tags, { sparesIdle: false }), TIMEOUT_MS).unref();
  }

  /** A commit that waits for a standby is left alone: ending it would show a write that a failover could lose. */
  #terminate(tags: readonly string[], { sparesIdle }: { sparesIdle: boolean }): void {
    this.#queryOutsidePool(
      `select pg_terminate_backend(pid) from pg_stat_activity
         where query ^@ any($1) and wait_event is distinct from 'SyncRep' and not ($2 and state = 'idle')`,
      [tags, sparesIdle],
    ).catch(() => {});
  }

  async #queryOutsidePool(text: string, values: unknown[]): Promise<pg.QueryResult> {
    const client = new pg.Client({ ...this.#config, query_timeout: TIMEOUT_MS }).on("error", () => {});
    try {
      await client.connect();
      return await client.query(text, values);
    } finally {
      void client.end();
    }
  }

  #outage(kind: "disconnected" | "in-doubt", cause: unknown): StoreError {
    const error = new StoreError(kind, cause);
    this.#options.onOutage?.(error);
    return error;
  }
}

/**
 * Kysely's migration lock belongs to a session, which PgBouncer may hand to another client between transactions.
 * Every migration here runs in a transaction, so the lock can be that transaction's: see `upgradePostgres`.
 */
class UnlockedAdapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

class UnlockedDialect extends PostgresDialect {
  override createAdapter(): PostgresAdapter {
    return new UnlockedAdapter();
  }
}

export function postgresDialect(url: string, options: ConnectOptions): Dialect {
  return new UnlockedDialect({ pool: new WatchedPool(url, options) });
}
