import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { type Dialect, PostgresAdapter, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { log } from "../platform/log.ts";
import { SECOND_MS } from "../platform/time/spans.ts";
import { InDoubt, Outage } from "./errors.ts";

/** For a connection or a statement. Two in a row still end before a client gives up on its request. */
const TIMEOUT_MS = 3 * SECOND_MS;

/**
 * A node that freezes in mid-write must not keep its locks from the one that takes over. The limit is set in
 * each transaction, because PgBouncer refuses it as a startup parameter.
 */
const BEGIN = "begin; set local idle_in_transaction_session_timeout = '5s'";

/** The SQLSTATEs for connections, resources, shutdowns, disk errors, read-only stores and idle transactions. */
const OUTAGE_CODES = /^((08|53|57|58)...|25006|25P03)$/;

export interface PostgresOptions {
  /** Lets a statement run for as long as PostgreSQL is working on it, which no player could wait for. */
  readonly allowsLongQueries: boolean;
  readonly onOutage?: (error: unknown) => void;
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

/** A pool that notices connections which have gone silent, and reports every loss of the store as `Outage`. */
class WatchedPool {
  readonly #config: pg.ClientConfig;
  readonly #options: PostgresOptions;
  readonly #pool: pg.Pool;
  readonly #idle = new Set<pg.Client>();
  /** A comment that starts each of a connection's statements. Unlike a process id, it passes through PgBouncer. */
  readonly #tags = new WeakMap<pg.Client, string>();
  readonly #losses = new WeakMap<pg.Client, Error>();

  constructor(url: string, options: PostgresOptions) {
    const types = new pg.TypeOverrides();
    // Times and counts are bigints, which would arrive as strings.
    types.setTypeParser(pg.types.builtins.INT8, Number);
    this.#config = { connectionString: withLibpqSslModes(url), types, connectionTimeoutMillis: TIMEOUT_MS };
    this.#options = options;
    this.#pool = new pg.Pool(this.#config)
      // The pool drops an idle connection that fails, and nothing was waiting on it.
      .on("error", () => {})
      .on("connect", (client) => {
        this.#tags.set(client, `/* holdout ${randomUUID()} */`);
        client.on("error", (error) => this.#losses.has(client) || this.#losses.set(client, error));
      })
      .on("acquire", (client) => this.#idle.delete(client))
      .on("release", (_, client) => this.#idle.add(client))
      .on("remove", (client) => {
        this.#idle.delete(client);
      });
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.#pool.connect().catch((error) => Promise.reject(this.#outage(error)));
    let inTransaction = false;
    const query = async (text: string, values: unknown[]) => {
      inTransaction ||= text === "begin";
      const commits = text === "commit" || (!inTransaction && /^(insert|update|delete)/.test(text));
      if (text === "commit" || text === "rollback") inTransaction = false;
      // Losing the connection has rolled it back, and the failure that matters has been thrown.
      if (text === "rollback" && this.#losses.has(client)) return { command: "ROLLBACK" };
      return this.#query(client, text === "begin" ? BEGIN : text, values, commits);
    };
    // The cast leaves out cursors, which nothing uses.
    return { query, release: client.release } as PostgresPoolClient;
  }

  async end(): Promise<void> {
    // A silent connection would never answer the goodbye, and must not keep the process alive.
    for (const client of this.#idle) client.connection.stream.once("finish", () => this.#close(client));
    await this.#pool.end();
  }

  async #query(client: pg.Client, text: string, values: unknown[], commits: boolean) {
    const stopWatching = this.#watch(client);
    try {
      const result = await client.query(`${this.#tags.get(client)} ${text}`, values);
      // Several statements give a result each.
      return [result].flat().at(-1);
    } catch (error) {
      const loss = this.#losses.get(client);
      if (!loss && !(error instanceof pg.DatabaseError && OUTAGE_CODES.test(error.code ?? ""))) throw error;
      // A connection to a standby, or one opened while the database was read-only, would stay useless.
      if (!loss) this.#discard(client, error as Error);
      const outage = this.#outage(loss ?? error);
      // A store that is full or read-only has answered, and so has not committed.
      const isRefused = error instanceof pg.DatabaseError && /^(25|53)/.test(error.code ?? "");
      throw commits && !isRefused
        ? new InDoubt("The store did not answer a commit", { cause: outage })
        : outage;
    } finally {
      stopWatching();
    }
  }

  /** Discards the connection if its statement goes unanswered. Returns the way to stop watching. */
  #watch(client: pg.Client): () => void {
    let isAnswered = false;
    let hadStopped = false;
    const timer = setTimeout(async () => {
      // If it is this process that stalled, the answer is waiting to be read.
      await setImmediate();
      if (!isAnswered && this.#options.allowsLongQueries) {
        // It takes two looks, as a statement may have just ended with its answer still on the way.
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

  async #isRunning(client: pg.Client): Promise<boolean> {
    try {
      const { rowCount } = await this.#queryAside(
        `select from pg_stat_activity where usename = current_user and (state = 'disabled'
           or starts_with(query, $1) and state = 'active' and wait_event_type is distinct from 'Client')`,
        [this.#tags.get(client)],
      );
      return rowCount !== 0;
    } catch (error) {
      // A server that refuses one more connection is alive.
      return error instanceof pg.DatabaseError && error.code === "53300";
    }
  }

  /** The idle connections go too: they share its fate, and each would cost a timeout to find out. */
  #discard(failed: pg.Client, reason: Error): void {
    const clients = [failed, ...this.#idle];
    this.#losses.set(failed, reason);
    for (const client of clients) this.#close(client, reason);
    // PostgreSQL may not see the close, and would keep their locks or run their statements later.
    const tags = clients.map((client) => this.#tags.get(client));
    this.#terminate(tags, { sparesIdle: true });
    // Idle ones only take up room. They go later, as PgBouncer may be handing them to the retries right now.
    setTimeout(() => this.#terminate(tags, { sparesIdle: false }), TIMEOUT_MS).unref();
  }

  /** A commit that waits for a standby is left alone: ending it would show a write that a failover could lose. */
  #terminate(tags: readonly (string | undefined)[], { sparesIdle }: { sparesIdle: boolean }): void {
    this.#queryAside(
      `select pg_terminate_backend(pid) from pg_stat_activity
         where query ^@ any($1) and wait_event is distinct from 'SyncRep' and not ($2 and state = 'idle')`,
      [tags, sparesIdle],
    ).catch(() => {});
  }

  #close(client: pg.Client, reason?: Error): void {
    client.connection.stream.destroy(reason);
  }

  /** Runs a statement on a new connection, outside the pool. */
  async #queryAside(text: string, values: unknown[]): Promise<pg.QueryResult> {
    const client = new pg.Client({ ...this.#config, query_timeout: TIMEOUT_MS }).on("error", () => {});
    try {
      await client.connect();
      return await client.query(text, values);
    } finally {
      void client.end();
    }
  }

  #outage(cause: unknown): Outage {
    const outage = new Outage("PostgreSQL is unavailable", { cause });
    this.#options.onOutage?.(outage);
    return outage;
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

export function postgresDialect(url: string, options: PostgresOptions): Dialect {
  return Object.assign(new PostgresDialect({ pool: new WatchedPool(url, options) }), {
    createAdapter: () => new UnlockedAdapter(),
  });
}
